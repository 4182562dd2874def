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
	s.sums = make([][3]int32, stride*(s.Height+1))
	for y := range s.Height {
		var row [3]int32
		for x := range s.Width {
			r, g, b, _ := decoded.At(x, y).RGBA()
			for c, value := range [3]uint32{r, g, b} {
				row[c] += int32(value >> 8)
				s.sums[(y+1)*stride+x+1][c] = s.sums[y*stride+x+1][c] + row[c]
			}
		}
	}
	return s
}

const patchesPerSide = 4

// patch is the mean colour of one of the 4×4 parts of a rectangle.
func (s *Sight) patch(area image.Rectangle, column, row int) (mean [3]float32) {
	x0, x1 := area.Min.X+area.Dx()*column/patchesPerSide, area.Min.X+area.Dx()*(column+1)/patchesPerSide
	y0, y1 := area.Min.Y+area.Dy()*row/patchesPerSide, area.Min.Y+area.Dy()*(row+1)/patchesPerSide
	stride := s.Width + 1
	a, b, c, d := s.sums[y0*stride+x0], s.sums[y0*stride+x1], s.sums[y1*stride+x0], s.sums[y1*stride+x1]
	for i := range mean {
		mean[i] = float32(d[i]-b[i]-c[i]+a[i]) / float32((x1-x0)*(y1-y0))
	}
	return mean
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
		size, patches := piece.turned(quarters)
		search := func(corners image.Rectangle, step int) (found image.Point, least float32) {
			least = math.MaxFloat32
			corners = corners.Intersect(image.Rectangle{Max: image.Pt(s.Width-size.X+1, s.Height-size.Y+1)})
			// The last step is cut short, as many pieces lie against the far edges.
			for y := corners.Min.Y; y < corners.Max.Y+step-1 && !corners.Empty(); y += step {
				for x := corners.Min.X; x < corners.Max.X+step-1; x += step {
					corner := image.Pt(min(x, corners.Max.X-1), min(y, corners.Max.Y-1))
					if d := s.difference(image.Rectangle{Min: corner, Max: corner.Add(size)}, &patches, least); d < least {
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

type patchGrid [patchesPerSide][patchesPerSide][3]float32

// turned returns the image's size and patches after some clockwise quarter turns.
func (s *Sight) turned(quarters int) (size image.Point, patches patchGrid) {
	size = image.Pt(s.Width, s.Height)
	if quarters%2 == 1 {
		size = image.Pt(s.Height, s.Width)
	}
	for row := range patchesPerSide {
		for column := range patchesPerSide {
			c, r := column, row
			for range quarters {
				c, r = patchesPerSide-1-r, c
			}
			patches[r][c] = s.patch(image.Rect(0, 0, s.Width, s.Height), column, row)
		}
	}
	return size, patches
}

// difference stops adding once it is past the limit.
func (s *Sight) difference(area image.Rectangle, patches *patchGrid, limit float32) (total float32) {
	for i := 0; i < patchesPerSide*patchesPerSide && total < limit; i++ {
		row, column := i/patchesPerSide, i%patchesPerSide
		for c, value := range s.patch(area, column, row) {
			total += (value - patches[row][column][c]) * (value - patches[row][column][c])
		}
	}
	return total
}
