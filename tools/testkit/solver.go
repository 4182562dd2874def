package testkit

import (
	"bytes"
	"image"
	"image/color"
	"image/jpeg"
	"math"
	"math/rand/v2"
	"net/http"
)

// Picture makes a JPEG in which no two places look alike.
func Picture(width, height int) []byte {
	const cell = 24
	rng, columns := rand.New(rand.NewPCG(uint64(width), uint64(height))), width/cell+2
	knots := make([][3]float64, columns*(height/cell+2))
	for i := range knots {
		knots[i] = [3]float64{rng.Float64() * 255, rng.Float64() * 255, rng.Float64() * 255}
	}
	picture := image.NewRGBA(image.Rect(0, 0, width, height))
	for y := range height {
		for x := range width {
			at, u, v := y/cell*columns+x/cell, float64(x%cell)/cell, float64(y%cell)/cell
			mix := func(c int) uint8 {
				return uint8((knots[at][c]*(1-u)+knots[at+1][c]*u)*(1-v) + (knots[at+columns][c]*(1-u)+knots[at+columns+1][c]*u)*v)
			}
			picture.SetRGBA(x, y, color.RGBA{R: mix(0), G: mix(1), B: mix(2), A: 255})
		}
	}
	var file bytes.Buffer
	_ = jpeg.Encode(&file, picture, &jpeg.Options{Quality: 90}) // Writing to memory can't fail.
	return file.Bytes()
}

// Sight is an image from which the mean colour of any rectangle can be read at once.
type Sight struct {
	Width, Height int
	sums          [][3]int32
}

// See fetches an image.
func (c *Client) See(location string) *Sight {
	c.T.Helper()
	status, body := c.Get(location)
	if status != http.StatusOK {
		c.T.Fatalf("image: status %d, %s", status, body)
	}
	decoded, err := jpeg.Decode(bytes.NewReader(body))
	Must(c.T, err)
	s := &Sight{Width: decoded.Bounds().Dx(), Height: decoded.Bounds().Dy()}
	stride := s.Width + 1
	pixels := decoded.(image.RGBA64Image)
	s.sums = make([][3]int32, stride*(s.Height+1))
	for y := range s.Height {
		var row [3]int32
		for x := range s.Width {
			pixel := pixels.RGBA64At(x, y)
			for c, value := range [3]uint16{pixel.R, pixel.G, pixel.B} {
				row[c] += int32(value >> 8)
				s.sums[(y+1)*stride+x+1][c] = s.sums[y*stride+x+1][c] + row[c]
			}
		}
	}
	return s
}

const (
	patchesPerSide = 4
	patchCount     = patchesPerSide * patchesPerSide
)

// A patch is one of the 4×4 parts of a rectangle. Its corners are offsets in sums from the rectangle's top left.
type patch struct {
	topLeft, topRight, bottomLeft, bottomRight int
	perPixel                                   float32
}

// patchesOf divides a rectangle of this size, row by row.
func (s *Sight) patchesOf(size image.Point) (patches [patchCount]patch) {
	stride := s.Width + 1
	for i := range patches {
		row, column := i/patchesPerSide, i%patchesPerSide
		x0, x1 := size.X*column/patchesPerSide, size.X*(column+1)/patchesPerSide
		y0, y1 := size.Y*row/patchesPerSide, size.Y*(row+1)/patchesPerSide
		patches[i] = patch{y0*stride + x0, y0*stride + x1, y1*stride + x0, y1*stride + x1, 1 / float32((x1-x0)*(y1-y0))}
	}
	return patches
}

// mean is one channel of a patch's mean colour, given the sums from its rectangle's top left on.
func (p *patch) mean(sums [][3]int32, channel int) float32 {
	return float32(sums[p.bottomRight][channel]-sums[p.topRight][channel]-sums[p.bottomLeft][channel]+sums[p.topLeft][channel]) * p.perPixel
}

// Placement is where a piece goes, and the rotation that puts it the right way up.
type Placement struct {
	X, Y     float64
	Rotation int
}

// Locate finds a piece in the original by its pixels alone, as a player does.
func (s *Sight) Locate(piece *Sight) (best Placement) {
	least := float32(math.MaxFloat32)
	for quarters := range 4 {
		size, colours := piece.turned(quarters)
		patches := s.patchesOf(size)
		search := func(corners image.Rectangle, step int) (found image.Point, least float32) {
			least = math.MaxFloat32
			corners = corners.Intersect(image.Rectangle{Max: image.Pt(s.Width-size.X+1, s.Height-size.Y+1)})
			// The last step is cut short, as many pieces lie against the far edges.
			for y := corners.Min.Y; y < corners.Max.Y+step-1 && !corners.Empty(); y += step {
				for x := corners.Min.X; x < corners.Max.X+step-1; x += step {
					corner := image.Pt(min(x, corners.Max.X-1), min(y, corners.Max.Y-1))
					if d := s.difference(corner, &patches, &colours, least); d < least {
						found, least = corner, d
					}
				}
			}
			return found, least
		}
		const step = 4
		rough, _ := search(image.Rect(0, 0, s.Width, s.Height), step)
		if corner, d := search(image.Rectangle{Min: rough, Max: rough}.Inset(-2*step), 1); d < least {
			least = d
			best = Placement{X: float64(corner.X) + float64(size.X)/2, Y: float64(corner.Y) + float64(size.Y)/2, Rotation: 90 * quarters}
		}
	}
	return best
}

// turned returns the image's size and its patches' colours after some clockwise quarter turns.
func (s *Sight) turned(quarters int) (size image.Point, colours [patchCount][3]float32) {
	size = image.Pt(s.Width, s.Height)
	for i, p := range s.patchesOf(size) {
		row, column := i/patchesPerSide, i%patchesPerSide
		for range quarters {
			column, row = patchesPerSide-1-row, column
		}
		colours[row*patchesPerSide+column] = [3]float32{p.mean(s.sums, 0), p.mean(s.sums, 1), p.mean(s.sums, 2)}
	}
	if quarters%2 == 1 {
		size = image.Pt(s.Height, s.Width)
	}
	return size, colours
}

// difference compares the patches at a corner with some colours. It stops adding once it is past the limit.
func (s *Sight) difference(corner image.Point, patches *[patchCount]patch, colours *[patchCount][3]float32, limit float32) (total float32) {
	sums := s.sums[corner.Y*(s.Width+1)+corner.X:]
	for i := 0; i < patchCount && total < limit; i++ {
		p, want := &patches[i], &colours[i]
		r, g, b := p.mean(sums, 0)-want[0], p.mean(sums, 1)-want[1], p.mean(sums, 2)-want[2]
		total += r*r + g*g + b*b
	}
	return total
}
