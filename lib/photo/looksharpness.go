package photo

import (
	"image"
	"math"
	"slices"
)

// sharpness is that of the sharpest few cells, so that a subject in focus is enough. It is measured in four directions
// and the worst counts, because a shaken camera leaves edges sharp along the shake.
func sharpness(full channel) int {
	// Thumbnails differ in size. At this one they score alike, and most noise has gone.
	const edge, side, fewCells = 320, 10, 3
	c := full.resized(edge)
	var worst []int
	for _, step := range []int{1, c.Stride, c.Stride + 1, c.Stride - 1} {
		var scores []int
		for i := range side * side {
			left, right := span(c.Rect.Dx(), side, i%side)
			top, bottom := span(c.Rect.Dy(), side, i/side)
			if score, ok := c.abruptness(image.Rect(left, top, right, bottom), step); ok {
				scores = append(scores, score)
			}
		}
		if slices.Sort(scores); len(scores) > 0 {
			worst = append(worst, scores[max(len(scores)-fewCells, 0)])
		}
	}
	if len(worst) == 0 {
		return 0
	}
	return slices.Min(worst)
}

// abruptness compares how brightness bends over one pixel with how it bends over three, in percent. Step is the distance
// in Pix to the next pixel in some direction. A hard edge scores 58, and a blurred one near 11. It is not ok in an area with no edges.
func (c channel) abruptness(area image.Rectangle, step int) (percent int, ok bool) {
	// These are mean squares, of levels of brightness.
	const reach, noise, minEdges = 3, 10, 50
	area = area.Intersect(c.Rect.Inset(reach))
	var near, far int64
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for at := y*c.Stride + area.Min.X; at < y*c.Stride+area.Max.X; at++ {
			twice := 2 * int64(c.Pix[at])
			a, b := twice-int64(c.Pix[at-step])-int64(c.Pix[at+step]), twice-int64(c.Pix[at-reach*step])-int64(c.Pix[at+reach*step])
			near, far = near+a*a, far+b*b
		}
	}
	pixels := pixelsOf(area.Size())
	if far <= minEdges*pixels {
		return 0, false
	}
	return min(int(100*math.Sqrt(float64(max(near-noise*pixels, 0))/float64(far))), 100), true
}
