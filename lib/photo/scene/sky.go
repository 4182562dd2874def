package scene

import "math"

func drawSky(p pen) {
	// The bands overlap, or a seam would show wherever an edge falls inside a pixel.
	for y := 0.0; y < 760; y += 4 {
		p.rect(ink(0x4fb0f0).mixed(0xc4ecfa, min(y/400, 1)).mixed(0xfffbe2, min(max(y-380, 0)/200, 1)), 0, y, Width, min(8, 760-y))
	}
	sun(p.at(165, 155, 1))
	for i, colour := range rainbowInks {
		radius := 440 - 22*float64(i)
		p.line(colour.mixed(white, 0.22), 23, arc(930, 640, radius, radius, 180, 360)...)
	}
	for _, c := range [][3]float64{
		{455, 78, 0.95}, {60, 372, 0.9}, {868, 62, 0.75}, {1545, 70, 1}, {1255, 388, 1.05}, {575, 372, 0.8},
		{1535, 452, 0.8}, {1130, 158, 0.6}, {330, 268, 0.55},
	} {
		cloud(p.at(c[0], c[1], c[2]))
	}
	face(p.at(452, 72, 2.1))
	face(p.at(1532, 446, 2))
	face(p.at(1535, 64, 2.2))
	face(p.at(58, 366, 2))
	face(p.at(1252, 381, 2.3))

	balloon(p.at(655, 135, 1.02).turned(-4), red, cream)
	balloon(p.at(1405, 205, 1.2).turned(4), purple, yellow)
	balloon(p.at(872, 385, 0.54), teal, white)
	balloon(p.at(455, 225, 0.55).turned(-5), orange, pink)
	balloon(p.at(1555, 290, 0.4), green, cream)
	plane(p.at(1255, 66, 1).turned(-4))
	kite(p.at(215, 362, 0.85).turned(18))
	for i, b := range [][3]float64{{785, 160, 1}, {850, 148, 0.75}, {985, 160, 0.9}, {335, 45, 0.8}, {40, 290, 0.7}, {1235, 232, 0.9}, {1545, 165, 0.8}, {750, 450, 0.8}, {1035, 420, 0.9}, {410, 368, 0.8}} {
		bird(p.at(b[0], b[1], b[2]).turned(float64(i%3*12-12)), []ink{red.mixed(white, 0.2), yellow, pink, orange}[i%4])
	}
}

func sun(p pen) {
	for _, radius := range []float64{215, 175, 140} {
		p.dot(cream.faded(0.2), 0, 0, radius)
	}
	for i := range 14 {
		p.turned(float64(i)*360/14+5).line([]ink{yellow, 0xffb238}[i%2], 17, 106, 0, 138-14*float64(i%2), 0)
	}
	p.dot(0xffb238, 0, 0, 88)
	p.dot(yellow, -2, -3, 82)
	face(p.at(0, 4, 6.2).turned(-8))
}

func cloud(p pen) {
	for i, colour := range []ink{0xd7e9fb, white} {
		q := p.at(0, -7*float64(i), 1)
		q.line(colour, 50, -68, 16, 68, 16)
		q.dot(colour, -26, -10, 44)
		q.dot(colour, 32, -2, 34)
	}
}

func balloon(p pen, first, second ink) {
	for _, side := range []pen{p, p.mirrored()} {
		side.line(brown, 2.5, 20, 104, 15, 134)
	}
	for i, share := range []float64{1, 0.76, 0.48, 0.17} {
		outline := append(arc(0, 0, 80*share, 82, 145, 395), 22*share, 104, -22*share, 104)
		p.fill([]ink{first, second}[i%2], outline...)
	}
	p.line(white.faded(0.5), 7, arc(0, 0, 66, 68, 205, 240)...)
	p.line(first.mixed(navy, 0.3), 8, -22, 104, 22, 104)
	p.dot(0xffd9b8, 0, 124, 11)
	face(p.at(0, 124, 0.8))
	p.fill(0xc98a4b, -21, 134, 21, 134, 16, 160, -16, 160)
	p.line(brown, 6, -21, 135, 21, 135)
}

func plane(p pen) {
	p.line(white, 2, -60, 0, -110, 0)
	p.fill(cream, append(curve(-105, -24, -165, -30, -230, -20, -300, -28), curve(-300, 20, -230, 28, -165, 18, -105, 24)...)...)
	for i, colour := range []ink{red, orange, teal, purple} {
		heart(p.at(-135-45*float64(i), []float64{-3, -4, 3, 1}[i], 1.5), colour)
	}
	p.line(yellow, 15, -55, -4, -66, -28)
	p.dot(0xdff6ff, 16, -15, 18)
	p.fill(red, curve(-66, -8, -10, -15, 45, -16, 64, 2, 42, 20, -10, 17, -66, -2)...)
	p.line(yellow, 15, 14, 6, -8, 32)
	p.oval(navy, 68, 2, 3.5, 26)
	p.dot(yellow, 68, 2, 6)
}

func kite(p pen) {
	p.line(navy.faded(0.6), 2, curve(0, 52, -14, 80, 6, 108, -6, 140)...)
	for i, at := range [][2]float64{{-13, 78}, {5, 106}, {-4, 134}} {
		p.at(at[0], at[1], 1).fill(rainbowInks[i*2], -13, -8, 13, 8, 13, -8, -13, 8)
	}
	p.fill(red, 0, -48, 40, -8, 0, -8)
	p.fill(yellow, 0, -48, -40, -8, 0, -8)
	p.fill(purple, 0, 56, -40, -8, 0, -8)
	p.fill(teal, 0, 56, 40, -8, 0, -8)
}

func bird(p pen, colour ink) {
	p.fill(colour.mixed(navy, 0.15), -12, 0, -36, -12, -30, 6)
	p.fill(red, 24, -11, 35, -6, 24, -2)
	p.oval(colour, 0, 2, 21, 13)
	p.dot(colour, 16, -6, 11)
	p.at(-6, -10, 1).turned(55).oval(colour.mixed(navy, 0.15), 0, 0, 17, 8)
	p.dot(navy, 19, -8, 2)
}

// scatter is a repeatable number from 0 to 1, evenly spread as i counts up.
func scatter(i int, step float64) float64 {
	_, fraction := math.Modf(float64(i) * step)
	return fraction
}
