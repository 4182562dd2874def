package scene

func drawGarden(p pen) {
	p.fill(0x5dba58, append(curve(-20, 945, 180, 925, 380, 940, 490, 1040, 520, 1220), -20, 1220)...)
	p.fill(0x3fa458, append(curve(-20, 1090, 200, 1075, 400, 1110, 560, 1220), -20, 1220)...)
	for i := range 46 {
		x, y := 470*scatter(i, 0.7549), 965+230*scatter(i, 0.5698)
		p.line(forest.faded(0.5), 3, x, y, x-4, y-11)
		p.line(forest.faded(0.5), 3, x+3, y, x+8, y-13)
	}

	p.line(white, 2, 452, 968, 500, 905)
	heart(p.at(504, 890, 2.8).turned(12), red)
	person(p.at(165, 1020, 1.3), purple, 0xe8e8f0, true)
	person(p.at(238, 1010, 0.95), yellow, brown, false)
	person(p.at(312, 1022, 1.4), blue, navy, false)
	person(p.at(378, 1008, 0.85), pink, navy, true)
	person(p.at(428, 1000, 0.8), orange, 0x5b3a2a, false)
	dog(p.at(62, 975, 0.95))
	butterfly(p.at(580, 885, 0.85).turned(15), blue)
	butterfly(p.at(215, 1062, 0.7).turned(-20), orange)
	for i := range 6 {
		p.at(575, 965, 1).turned(60*float64(i)+15).fill(rainbowInks[i], append(arc(0, 0, 24, 24, 0, 60), 0, 0)...)
	}
	p.dot(white, 575, 965, 6)

	daisy(p.at(62, 1105, 1.25).turned(-6), yellow, 0xe58f3a)
	tulip(p.at(160, 1135, 1.1).turned(5), red)
	daisy(p.at(255, 1145, 0.95), white, yellow)
	tulip(p.at(335, 1085, 1).turned(-5), purple)
	daisy(p.at(425, 1115, 1.05).turned(8), pink, cream)
	tulip(p.at(500, 1160, 0.85).turned(12), orange)
}

// stem hangs from the origin, and runs off the foot of the picture.
func stem(p pen) {
	p.line(0x1f7a4c, 6, curve(0, 0, 3, 60, 0, 130)...)
	p.at(20, 58, 1).turned(-40).oval(0x9adf72, 0, 0, 22, 9)
	p.at(-16, 74, 1).turned(40).oval(0x9adf72, 0, 0, 22, 9)
}

func daisy(p pen, petals, centre ink) {
	stem(p)
	for i := range 11 {
		p.turned(float64(i)*360/11).oval(petals, 27, 0, 16, 8.5)
	}
	p.dot(centre, 0, 0, 19)
	face(p.at(0, 0, 1.6))
}

func tulip(p pen, colour ink) {
	stem(p)
	p.oval(colour.mixed(white, 0.3), 0, -14, 13, 22)
	p.fill(colour, append(arc(0, -6, 23, 25, 0, 180), -22, -32, 0, -12, 22, -32)...)
}

func dog(p pen) {
	const fur = 0xf3c98b
	p.line(fur, 7, curve(-24, -4, -38, -14, -38, -28)...)
	p.line(fur, 10, -18, 4, -20, 28)
	p.line(fur, 10, 14, 4, 16, 28)
	p.line(fur, 30, -14, 0, 12, 0)
	p.dot(red, 20, -8, 13)
	p.dot(fur, 24, -22, 20)
	p.oval(brown, 5, -21, 7, 15)
	p.oval(brown, 43, -21, 7, 15)
	face(p.at(24, -21, 1.5))
	p.oval(navy, 24, -20, 3, 2.2)
}

func butterfly(p pen, colour ink) {
	for _, side := range []pen{p, p.mirrored()} {
		side.dot(colour.mixed(white, 0.35), 12, 12, 11)
		side.dot(colour, 16, -7, 16)
		side.dot(white, 18, -9, 5)
		side.line(navy, 2, 0, -12, 7, -28)
	}
	p.line(navy, 6, 0, -12, 0, 16)
}
