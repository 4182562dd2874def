package scene

import (
	"image"
	"image/color"
	"math"

	"golang.org/x/image/vector"
)

// ink is a colour as 0xRRGGBB. Its top byte is how much shows through it.
type ink uint32

func (i ink) RGBA() (r, g, b, a uint32) {
	return color.NRGBA{uint8(i >> 16), uint8(i >> 8), uint8(i), 255 - uint8(i>>24)}.RGBA()
}

func (i ink) faded(opacity float64) ink { return i&0xffffff | ink(255*(1-opacity))<<24 }

func (i ink) mixed(with ink, share float64) (mix ink) {
	for shift := 0; shift < 24; shift += 8 {
		mix |= ink(float64(i>>shift&0xff)*(1-share)+float64(with>>shift&0xff)*share+0.5) << shift
	}
	return mix
}

// pen draws smooth shapes. It is a value: at, turned and mirrored return a pen with other axes.
// A path is a flat list of x and y, with y downwards.
type pen struct {
	canvas *image.RGBA
	raster *vector.Rasterizer
	// A point lands at origin + x*right + y*down.
	origin, right, down complex128
}

func newPen(canvas *image.RGBA) pen {
	right, down := float64(canvas.Rect.Dx())/Width, float64(canvas.Rect.Dy())/Height
	return pen{canvas: canvas, raster: &vector.Rasterizer{}, right: complex(right, 0), down: complex(0, down)}
}

func (p pen) place(x, y float64) complex128 {
	return p.origin + complex(x, 0)*p.right + complex(y, 0)*p.down
}

func (p pen) at(x, y, scale float64) pen {
	p.origin, p.right, p.down = p.place(x, y), p.right*complex(scale, 0), p.down*complex(scale, 0)
	return p
}

func (p pen) turned(degrees float64) pen {
	sin, cos := math.Sincos(degrees * math.Pi / 180)
	p.right, p.down = p.place(cos, sin)-p.origin, p.place(-sin, cos)-p.origin
	return p
}

func (p pen) mirrored() pen {
	p.right = -p.right
	return p
}

func (p pen) fill(colour ink, path ...float64) {
	// Rasterising only the shape's own box keeps thousands of small shapes cheap.
	var box image.Rectangle
	for i := 0; i < len(path); i += 2 {
		at := p.place(path[i], path[i+1])
		x, y := int(math.Floor(real(at))), int(math.Floor(imag(at)))
		box = box.Union(image.Rect(x, y, x+1, y+1))
	}
	if box = box.Intersect(p.canvas.Rect); box.Empty() {
		return
	}
	p.raster.Reset(box.Dx(), box.Dy())
	to := p.raster.MoveTo
	for i := 0; i < len(path); i += 2 {
		at := p.place(path[i], path[i+1])
		to(float32(real(at))-float32(box.Min.X), float32(imag(at))-float32(box.Min.Y))
		to = p.raster.LineTo
	}
	p.raster.ClosePath()
	p.raster.Draw(p.canvas, box, image.NewUniform(colour), image.Point{})
}

func (p pen) rect(colour ink, x, y, width, height float64) {
	p.fill(colour, x, y, x+width, y, x+width, y+height, x, y+height)
}

func (p pen) oval(colour ink, x, y, rx, ry float64) { p.fill(colour, arc(x, y, rx, ry, 0, 360)...) }

func (p pen) dot(colour ink, x, y, radius float64) { p.oval(colour, x, y, radius, radius) }

// line strokes a path, with round ends.
func (p pen) line(colour ink, width float64, path ...float64) {
	var out, back []float64
	last := len(path) - 2
	for i := 0; i <= last; i += 2 {
		before, after := max(i-2, 0), min(i+2, last)
		heading := math.Atan2(path[after+1]-path[before+1], path[after]-path[before]) * 180 / math.Pi
		side := func(from, to float64) []float64 {
			return arc(path[i], path[i+1], width/2, width/2, heading+from, heading+to)
		}
		switch i {
		case 0:
			out = side(90, 270)
		case last:
			out = append(out, side(-90, 90)...)
		default:
			out, back = append(out, side(-90, -90)...), append(side(90, 90), back...)
		}
	}
	p.fill(colour, append(out, back...)...)
}

// arc is a part of an ellipse, in degrees clockwise from three o'clock.
func arc(x, y, rx, ry, from, to float64) (path []float64) {
	steps := math.Ceil(math.Abs(to-from) / 4)
	for i := 0.0; i <= steps; i++ {
		sin, cos := math.Sincos((from + (to-from)*i/max(steps, 1)) * math.Pi / 180)
		path = append(path, x+rx*cos, y+ry*sin)
	}
	return path
}

// curve is a smooth path through the given points: a Catmull-Rom spline.
func curve(points ...float64) (path []float64) {
	const steps = 16
	last := len(points) - 2
	for i := 0; i < last; i += 2 {
		for step := range steps {
			t := float64(step) / steps
			for axis := range 2 {
				a, b, c, d := points[max(i-2, 0)+axis], points[i+axis], points[i+2+axis], points[min(i+4, last)+axis]
				path = append(path, b+t*(c-a+t*(2*a-5*b+4*c-d+t*(3*(b-c)+d-a)))/2)
			}
		}
	}
	return append(path, points[last:]...)
}
