// Package scene draws the built-in picture: a seaside village on a day of balloons.
//
// It is a puzzle first. Every tile of every grid up to 12×12 needs something of its own that has
// a right way up, so no patch of sky, grass or water over about 100 pixels is left empty.
package scene

import "image"

// Width and Height are the size of the picture in the units that it is drawn in.
const Width, Height = 1600, 1200

const (
	white  ink = 0xffffff
	cream  ink = 0xfff4dc
	yellow ink = 0xffd23f
	orange ink = 0xff9440
	red    ink = 0xee4b4b
	pink   ink = 0xff8fb8
	purple ink = 0x9268d8
	blue   ink = 0x3b82e0
	teal   ink = 0x1fb8ad
	green  ink = 0x4cb85c
	forest ink = 0x258a58
	brown  ink = 0x935c3c
	navy   ink = 0x2c3563
)

var rainbowInks = []ink{red, orange, yellow, green, blue, purple}

// Draw paints the picture from the back to the front, at a size in pixels.
func Draw(size image.Point) *image.RGBA {
	canvas := image.NewRGBA(image.Rectangle{Max: size})
	p := newPen(canvas)
	drawSky(p)
	drawHills(p)
	drawVillage(p)
	drawSea(p)
	drawGarden(p)
	return canvas
}

// ground fills everything below a smooth edge.
func ground(p pen, colour ink, edge ...float64) {
	p.fill(colour, append(curve(edge...), edge[len(edge)-2], 2*Height, edge[0], 2*Height)...)
}

// face is 20 wide.
func face(p pen) {
	for _, side := range []pen{p, p.mirrored()} {
		side.oval(navy, 4.5, -2, 1.1, 1.5)
		side.dot(white, 4.8, -2.6, 0.4)
		side.oval(red.faded(0.4), 7.6, 2, 2.2, 1.5)
	}
	p.line(navy, 0.8, arc(0, 1, 3.2, 3.2, 25, 155)...)
}

func heart(p pen, colour ink) {
	p.fill(colour, append(append(arc(-5, -3, 5.5, 5.5, 135, 335), arc(5, -3, 5.5, 5.5, 205, 405)...), 0, 9.5)...)
}
