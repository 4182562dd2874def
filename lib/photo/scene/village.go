package scene

func drawVillage(p pen) {
	ground(p, 0x7ccb62, -20, 735, 240, 705, 560, 720, 900, 735, 1200, 720, 1620, 760)
	tree(p.at(425, 715, 0.9), pink, white)
	tree(p.at(1135, 700, 0.85), orange, yellow)
	house(p.at(525, 750, 1), 0xffe08a, red, blue, 2)
	house(p.at(655, 770, 0.95), 0xffc2d4, purple, teal, 1)
	house(p.at(790, 778, 0.95), white, teal, red, 1)
	house(p.at(920, 772, 0.95), 0xbfe3ff, orange, purple, 1)
	house(p.at(1048, 755, 0.95), 0xffb98a, blue, forest, 2)
	house(p.at(175, 812, 0.95), cream, 0xd9578f, orange, 1)
	tree(p.at(48, 835, 0.95), forest, red)
	tree(p.at(305, 800, 0.9), green.mixed(forest, 0.5), yellow)

	p.line(0xfbe6b4, 52, curve(-30, 885, 200, 868, 420, 822, 640, 826, 860, 826, 1100, 800)...)
	p.fill(0xfbe6b4, append(curve(600, 846, 668, 862, 664, 896, 620, 950), 900, 900, 1000, 820)...)
	bus(p.at(425, 822, 0.9).turned(-7))
}

func house(p pen, wall, roof, door ink, storeys float64) {
	top := -30 - 50*storeys
	p.oval(forest.faded(0.3), 0, 0, 68, 8)
	p.rect(wall, -52, top, 104, -top)
	p.rect(navy.faded(0.1), -52, top, 104, 12)
	p.rect(brown, 24, top-52, 15, 36)
	p.fill(roof, -62, top, 0, top-54, 62, top)
	for _, side := range []pen{p, p.mirrored()} {
		side.line(roof.mixed(navy, 0.2), 9, 62, top, 0, top-54)
	}
	p.dot(cream, 0, top-20, 9)
	p.fill(door, append(arc(-23, -36, 14, 14, 180, 360), -9, 0, -37, 0)...)
	p.dot(yellow, -15, -22, 2.5)
	window(p.at(22, -40, 1), roof)
	if storeys > 1 {
		window(p.at(22, -94, 1), roof)
		window(p.at(-23, -94, 1), roof)
	}
}

func window(p pen, sill ink) {
	p.rect(white, -16, -16, 32, 32)
	p.rect(0x5a9fd8, -13, -13, 26, 26)
	p.rect(white, -1.5, -14, 3, 28)
	p.rect(white, -14, -1.5, 28, 3)
	p.line(sill, 6, -16, 17, 16, 17)
}

func bus(p pen) {
	p.line(yellow, 44, -42, -32, 42, -32)
	p.line(yellow, 26, -51, -14, 53, -14)
	p.line(orange, 5, -61, -17, 63, -17)
	for _, x := range []float64{-36, -10, 16, 42} {
		p.dot(0x5a9fd8, x, -36, 10)
	}
	for _, x := range []float64{-34, 36} {
		p.dot(navy, x, 0, 13)
		p.dot(white, x, 0, 5)
	}
}

// person stands on the origin, 100 tall, with arms stretched out.
func person(p pen, clothes, hair ink, skirt bool) {
	const skin = 0xffd2ac
	for _, side := range []pen{p, p.mirrored()} {
		side.line(navy, 8, 7, -28, 8, -3)
		side.line(skin, 7, 10, -56, 31, -38)
		if skirt {
			side.dot(hair, 19, -88, 8)
		}
	}
	p.line(clothes, 28, 0, -52, 0, -36)
	if skirt {
		p.fill(clothes, -13, -54, 13, -54, 24, -20, -24, -20)
	}
	p.dot(hair, 0, -82, 20)
	p.oval(skin, 0, -76, 17, 15)
	face(p.at(0, -76, 1.45))
}
