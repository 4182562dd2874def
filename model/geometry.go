package model

import (
	"image"
	"math"
)

// Point is a place on the board or the table.
type Point struct {
	X float64 `json:"x"`
	Y float64 `json:"y"`
}

func (p Point) plus(q Point) Point  { return Point{X: p.X + q.X, Y: p.Y + q.Y} }
func (p Point) minus(q Point) Point { return Point{X: p.X - q.X, Y: p.Y - q.Y} }

// turned turns the point clockwise about the origin, by 0, 90, 180 or 270 degrees. Y runs down.
func (p Point) turned(degrees int) Point {
	for ; degrees > 0; degrees -= 90 {
		p.X, p.Y = 0-p.Y, p.X
	}
	return p
}

// check refuses a point that a client sent, unless both of its coordinates are finite.
func (p Point) check() *Error {
	for i, value := range [...]float64{p.X, p.Y} {
		if field := "xy"[i : i+1]; math.IsNaN(value) || math.IsInf(value, 0) {
			return Errorf(InvalidInput, "%s must be a finite number.", field).At(field)
		}
	}
	return nil
}

// quarterTurns brings a rotation that a client sent to 0, 90, 180 or 270 degrees.
func quarterTurns(degrees int) (int, *Error) {
	if degrees%90 != 0 {
		return 0, Errorf(InvalidInput, "rotation must be a multiple of 90.").At("rotation")
	}
	return (degrees%360 + 360) % 360, nil
}

func (p Point) distanceTo(q Point) float64 { return math.Hypot(p.X-q.X, p.Y-q.Y) }

// Rect is a part of the photo, in pixels from its top left corner.
type Rect struct {
	X int `json:"x"`
	Y int `json:"y"`
	W int `json:"w"`
	H int `json:"h"`
}

// Bounds converts the Rect for the image packages.
func (r Rect) Bounds() image.Rectangle { return image.Rect(r.X, r.Y, r.X+r.W, r.Y+r.H) }

func (r Rect) area() int { return r.W * r.H }

func (r Rect) centre() Point {
	return Point{X: float64(r.X) + float64(r.W)/2, Y: float64(r.Y) + float64(r.H)/2}
}

// Bounds is an area that need not lie on whole pixels.
type Bounds struct {
	Left   float64 `json:"left"`
	Top    float64 `json:"top"`
	Width  float64 `json:"width"`
	Height float64 `json:"height"`
}

// boundsBetween takes any two opposite corners.
func boundsBetween(a, b Point) Bounds {
	return Bounds{Left: min(a.X, b.X), Top: min(a.Y, b.Y), Width: math.Abs(a.X - b.X), Height: math.Abs(a.Y - b.Y)}
}

func (b Bounds) topLeft() Point     { return Point{X: b.Left, Y: b.Top} }
func (b Bounds) bottomRight() Point { return Point{X: b.Left + b.Width, Y: b.Top + b.Height} }

func (b Bounds) centre() Point { return Point{X: b.Left + b.Width/2, Y: b.Top + b.Height/2} }

func (b Bounds) grown(margin float64) Bounds {
	return Bounds{Left: b.Left - margin, Top: b.Top - margin, Width: b.Width + 2*margin, Height: b.Height + 2*margin}
}

func (b Bounds) union(c Bounds) Bounds {
	left, top := min(b.Left, c.Left), min(b.Top, c.Top)
	return Bounds{Left: left, Top: top, Width: max(b.Left+b.Width, c.Left+c.Width) - left, Height: max(b.Top+b.Height, c.Top+c.Height) - top}
}

// gapTo is the wider of the gaps across and down between two areas. It is below 0 when they overlap.
func (b Bounds) gapTo(c Bounds) float64 {
	return max(b.Left-c.Left-c.Width, c.Left-b.Left-b.Width, b.Top-c.Top-c.Height, c.Top-b.Top-b.Height)
}

// nearest returns the point of the area that is nearest to p.
func (b Bounds) nearest(p Point) Point {
	return Point{X: min(max(p.X, b.Left), b.Left+b.Width), Y: min(max(p.Y, b.Top), b.Top+b.Height)}
}

// shiftToContain is the least move that brings inner inside. Where it is too large, the move centres it.
func (b Bounds) shiftToContain(inner Bounds) Point {
	along := func(least, most float64) float64 {
		if least > most {
			return (least + most) / 2
		}
		return min(max(0, least), most)
	}
	least, most := b.topLeft().minus(inner.topLeft()), b.bottomRight().minus(inner.bottomRight())
	return Point{X: along(least.X, most.X), Y: along(least.Y, most.Y)}
}
