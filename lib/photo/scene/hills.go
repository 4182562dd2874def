package scene

func drawHills(p pen) {
	mountain(p.at(345, 410, 1), 0x9a9be0)
	mountain(p.at(105, 435, 0.95), 0x8388d6)
	mountain(p.at(1400, 450, 0.8), 0xa9a6e6)
	ground(p, 0x86d1a0, -20, 570, 220, 560, 480, 505, 740, 545, 1000, 565, 1240, 520, 1440, 575, 1620, 560)
	for i, x := range []float64{30, 72, 430, 478, 520, 1160, 1205, 1250, 1295} {
		pine(p.at(x, []float64{580, 590, 530, 522, 530, 548, 540, 540, 550}[i], 0.55+0.12*float64(i%3)))
	}
	train(p.at(850, 548, 1))
	ground(p, 0xa8dd6e, -20, 640, 200, 585, 440, 610, 700, 650, 960, 640, 1200, 610, 1420, 660, 1620, 700)
	windmill(p.at(225, 625, 0.92))
	sheep(p.at(75, 668, 0.9))
	sheep(p.at(345, 640, 0.75).mirrored())
}

func mountain(p pen, colour ink) {
	p.fill(colour, -230, 230, -72, 54, 0, 30, 72, 54, 230, 230)
	p.fill(navy.faded(0.12), 0, 30, 72, 54, 230, 230, 50, 230, 10, 110)
	p.fill(white, append(curve(-72, 54, -34, 12, 0, -10, 34, 12, 72, 54), 46, 72, 24, 52, 0, 80, -24, 54, -48, 72)...)
}

func pine(p pen) {
	p.rect(brown, -6, -20, 12, 22)
	for i := range 3 {
		tier := float64(i)
		p.fill(forest.mixed(teal, 0.2*tier), -36+7*tier, -16-26*tier, 36-7*tier, -16-26*tier, 0, -66-22*tier)
	}
}

func tree(p pen, leaves, fruit ink) {
	p.line(brown, 13, 0, 0, 0, -60)
	p.dot(leaves.mixed(navy, 0.12), 26, -66, 31)
	p.dot(leaves.mixed(navy, 0.06), -26, -68, 31)
	p.dot(leaves, 0, -94, 38)
	for _, at := range [][2]float64{{-34, -64}, {-14, -104}, {16, -112}, {4, -78}, {34, -68}} {
		p.dot(fruit, at[0], at[1], 6)
	}
}

func train(p pen) {
	p.rect(0xe9c9a0, -230, 22, 470, 90)
	for x := -200.0; x < 240; x += 60 {
		p.line(0x6fbf8e, 38, x, 56, x, 120)
	}
	p.line(brown, 6, -230, 22, 240, 22)
	for _, x := range []float64{-262, 268} {
		p.oval(0x62bd8a, x, 70, 62, 72)
	}
	for i, colour := range []ink{purple, teal, orange, red} {
		car := p.at(-175+86*float64(i), 0, 1)
		car.line(navy, 4, -46, 5, 30, 5)
		if colour == red {
			car.rect(navy, 34, -48, 14, 28)
			car.line(red, 32, 10, -7, 46, -7)
			car.rect(red, -36, -40, 46, 50)
			car.line(navy, 7, -39, -42, 13, -42)
			car.dot(navy, 44, 11, 9)
			car.dot(white, 34, -62, 9)
			car.dot(white, 16, -76, 12)
		} else {
			car.rect(colour, -36, -36, 72, 46)
			car.line(cream, 7, -37, -37, 37, -37)
			car.rect(cream, 5, -26, 21, 18)
		}
		car.rect(cream, -26, -26, 21, 18)
		for _, x := range []float64{-20, 20} {
			car.dot(navy, x, 11, 9)
			car.dot(yellow, x, 11, 3)
		}
	}
}

func windmill(p pen) {
	p.fill(cream, -42, 20, 42, 20, 26, -100, -26, -100)
	p.fill(red, arc(0, -98, 32, 34, 180, 360)...)
	p.line(blue, 22, 0, -12, 0, 9)
	for i := range 4 {
		sail := p.at(0, -98, 1).turned(28 + 90*float64(i))
		sail.rect([]ink{white, yellow}[i%2], 22, 0, 66, 24)
		sail.line(brown, 5, 0, 0, 90, 0)
	}
	p.dot(brown, 0, -98, 8)
}

func sheep(p pen) {
	p.line(navy, 6, -14, 10, -14, 32)
	p.line(navy, 6, 14, 10, 14, 32)
	for _, at := range [][2]float64{{-22, 0}, {-10, -12}, {8, -12}, {18, 4}, {-8, 8}, {6, 8}} {
		p.dot(white, at[0], at[1], 15)
	}
	p.oval(navy, 31, -8, 13, 11)
	p.dot(white, 26, -19, 8)
	p.dot(white, 35, -9, 2.2)
}
