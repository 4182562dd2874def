package scene

func drawSea(p pen) {
	shore := []float64{560, 1230, 640, 1060, 800, 930, 1010, 860, 1150, 760, 1330, 690, 1620, 655}
	ground(p.at(-120, -22, 1), 0xfbe6b4, 520, 1260, 610, 1060, 790, 915, 1060, 862, 1250, 772, 1450, 700, 1760, 668)
	ground(p.at(-9, -9, 1), white, shore...)
	for i := range 6 {
		depth := float64(i)
		ground(p.at(depth*46, depth*62, 1), ink(0x62d6e0).mixed(0x2371cc, depth/5), shore...)
	}
	for _, at := range [][2]float64{
		{1240, 790}, {1560, 800}, {1010, 915}, {1330, 905}, {850, 975}, {1130, 1010}, {1560, 1010},
		{700, 1090}, {1010, 1090}, {1420, 1180}, {900, 1180}, {1230, 1170}, {1380, 790},
	} {
		for _, x := range []float64{-22, 0, 22} {
			p.line(white.faded(0.7), 3.5, arc(at[0]+x, at[1], 11, 8, 10, 170)...)
		}
	}
	lighthouse(p.at(1480, 745, 1))
	boat(p.at(1305, 752, 0.62), purple, yellow)
	boat(p.at(1135, 945, 1.05).turned(-4), red, orange)
	boat(p.at(1530, 925, 0.8).turned(5), yellow, pink)
	whale(p.at(1345, 1055, 1))
	duck(p.at(945, 985, 1.1))
	duck(p.at(1012, 1012, 0.65))
	fish(p.at(825, 1065, 1).turned(-12), orange)
	fish(p.at(1000, 1150, 1.1).mirrored(), yellow)
	fish(p.at(1135, 1085, 0.85), pink)
	fish(p.at(1275, 850, 0.7).turned(-25), red)
	octopus(p.at(1535, 1120, 1))
	fish(p.at(1150, 1165, 0.7).mirrored(), green)
	turtle(p.at(725, 1155, 1))
	fish(p.at(865, 1150, 0.6), purple)

	parasol(p.at(680, 945, 0.95))
	castle(p.at(815, 898, 0.75))
	crab(p.at(575, 1065, 0.9))
}

func lighthouse(p pen) {
	p.oval(white.faded(0.7), 0, 16, 100, 16)
	p.fill(0x8f8fb0, curve(-88, 16, -62, -14, 0, -26, 60, -16, 88, 16)...)
	p.fill(ink(0xfff3a0).faded(0.75), 0, -190, 125, -222, 125, -160)
	p.fill(ink(0xfff3a0).faded(0.75), 0, -190, -125, -222, -125, -160)
	for i := range 5 {
		y, half := -10-32*float64(i), 38-3*float64(i)
		p.fill([]ink{red, white}[i%2], -half, y, half, y, half-3, y-32.5, 3-half, y-32.5)
	}
	p.line(navy, 16, 0, -30, 0, -18)
	p.dot(blue, 0, -122, 7)
	p.rect(yellow, -17, -206, 34, 36)
	p.line(navy, 7, -29, -171, 29, -171)
	p.fill(navy, arc(0, -205, 24, 22, 180, 360)...)
}

func boat(p pen, hull, sail ink) {
	p.line(brown, 5, 0, 0, 0, -132)
	p.fill(white, append(curve(-6, -120, -42, -70, -62, -12), -6, -12)...)
	p.fill(sail, append(curve(6, -108, 42, -66, 58, -12), 6, -12)...)
	p.fill(hull, 2, -134, 28, -126, 2, -117)
	heart(p.at(-27, -42, 1.1), hull)
	p.fill(hull, arc(0, -4, 74, 36, 0, 180)...)
	p.line(white, 6, -73, -4, 73, -4)
	for _, x := range []float64{-28, 0, 28} {
		p.dot(white, x, 13, 5)
	}
}

func whale(p pen) {
	const skin = 0x37489c
	for _, side := range []pen{p.at(-45, 0, 1), p.at(-45, 0, 1).mirrored()} {
		side.line(0xe3f8ff, 8, curve(0, -66, 4, -100, 22, -116, 38, -102)...)
		side.dot(0xe3f8ff, 46, -84, 5)
	}
	p.at(112, -62, 1).turned(40).oval(skin, 0, 0, 30, 14)
	p.at(148, -62, 1).turned(-40).oval(skin, 0, 0, 30, 14)
	p.fill(skin, curve(-122, 10, -102, -40, -45, -62, 20, -42, 75, -8, 108, -22, 120, -54, 140, -54, 132, 8, 80, 54, -10, 70, -92, 56, -122, 10)...)
	p.fill(0xd5ecff, append(curve(-117, 28, -60, 36, 0, 42, 40, 66), curve(40, 66, -10, 71, -92, 57, -117, 28)...)...)
	p.at(18, 36, 1).turned(35).oval(0x5b70c8, 0, 0, 26, 12)
	p.dot(white, -58, -6, 11)
	p.dot(navy, -60, -5, 6.5)
	p.oval(pink, -38, 14, 12, 7)
	p.line(white, 3.5, arc(-88, 4, 20, 16, 30, 140)...)
}

func duck(p pen) {
	p.oval(white.faded(0.5), 0, 16, 40, 7)
	p.fill(yellow, curve(20, -10, -12, -12, -34, -22, -26, 10, 0, 18, 26, 10, 20, -10)...)
	p.oval(orange, 33, -20, 10, 5)
	p.dot(yellow, 15, -23, 16)
	p.oval(0xffb238, -4, 1, 14, 8)
	p.dot(navy, 20, -27, 2.5)
}

func fish(p pen, colour ink) {
	p.fill(colour.mixed(white, 0.35), -22, 0, -52, -20, -45, 0, -52, 20)
	p.fill(colour.mixed(white, 0.35), -18, -14, -8, -33, 14, -17)
	p.oval(colour, 0, 0, 33, 22)
	p.line(white.faded(0.8), 5, arc(-22, 0, 20, 22, -45, 45)...)
	p.dot(white, 16, -6, 6)
	p.dot(navy, 17, -6, 3.2)
	p.dot(white.faded(0.6), 43, -18, 4)
	p.dot(white.faded(0.6), 48, -34, 6)
}

func octopus(p pen) {
	for _, side := range []pen{p, p.mirrored()} {
		side.line(pink, 13, curve(22, 16, 36, 38, 52, 34)...)
		side.line(pink, 13, curve(8, 20, 13, 50, 28, 58)...)
	}
	p.oval(pink, 0, -6, 37, 36)
	face(p.at(0, 0, 3))
}

func turtle(p pen) {
	p.line(0xb7e27a, 13, -22, 6, -34, 22)
	p.line(0xb7e27a, 13, 18, 6, 26, 24)
	p.dot(0xb7e27a, 48, -8, 16)
	face(p.at(50, -8, 1.2))
	p.fill(forest, arc(0, 6, 40, 40, 180, 360)...)
	for _, at := range [][2]float64{{-20, -7}, {0, -20}, {20, -7}} {
		p.dot(green, at[0], at[1], 8)
	}
}

func parasol(p pen) {
	p.fill(teal, -62, 4, 20, -4, 38, 18, -48, 28)
	p = p.turned(-12)
	p.line(brown, 5, 0, 4, 0, -96)
	for i, half := range []float64{64, 40, 14} {
		p.fill([]ink{red, white}[i%2], arc(0, -56, half, 38, 180, 360)...)
	}
}

func castle(p pen) {
	const sand ink = 0xe5b264
	p.rect(sand.mixed(brown, 0.15), -40, -38, 80, 38)
	for _, tower := range [][2]float64{{-40, 52}, {0, 70}, {40, 52}} {
		p.rect(sand, tower[0]-14, -tower[1], 28, tower[1])
		p.fill(sand.mixed(red, 0.4), tower[0]-18, -tower[1], tower[0], -tower[1]-20, tower[0]+18, -tower[1])
	}
	p.line(brown, 14, 0, -20, 0, -7)
}

func crab(p pen) {
	for _, side := range []pen{p, p.mirrored()} {
		side.line(red, 4, curve(20, 6, 36, 10, 40, 22)...)
		side.line(red, 4, curve(14, 12, 26, 18, 28, 27)...)
		side.line(red, 5, 20, -4, 38, -22)
		side.fill(red, append(arc(40, -28, 12, 12, -50, 260), 40, -28)...)
	}
	p.oval(0xff6f5e, 0, 0, 29, 20)
	face(p.at(0, -1, 2.2))
}
