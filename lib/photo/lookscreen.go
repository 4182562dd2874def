package photo

import "slices"

// flatShare is the percentage of the picture that is exactly one of its three commonest shades, as a screen's backgrounds
// are. It goes by JPEG's blocks, since an edge disturbs only its own. Black does not count: a night sky is as flat.
func flatShare(c channel) int {
	const block, maxSpread, shades, black = 8, 2, 3, 12
	var counts [256]int
	for top := 0; top+block <= c.Rect.Dy(); top += block {
		for left := 0; left+block <= c.Rect.Dx(); left += block {
			low, high := byte(255), byte(0)
			for y := top; y < top+block && int(high) <= int(low)+maxSpread; y++ {
				row := c.row(y)[left:][:block]
				low, high = min(low, slices.Min(row)), max(high, slices.Max(row))
			}
			if gap(low, high) <= maxSpread && low > black {
				counts[low]++
			}
		}
	}
	slices.Sort(counts[:])
	flat := 0
	for _, count := range counts[len(counts)-shades:] {
		flat += count
	}
	return 100 * flat * block * block / int(pixelsOf(c.Rect.Size()))
}

// textLines counts, in the upright strip that has most, the times that a row with no strokes is followed by one with many.
func textLines(c channel) (most int) {
	const strips, minContrast, minStrokes = 8, 24, 6
	for strip := range strips {
		left, right := span(c.Rect.Dx(), strips, strip)
		lines, afterGap := 0, false
		for y := range c.Rect.Dy() {
			row, strokes := c.row(y)[left:right], 0
			for x := 1; x < len(row); x++ {
				if gap(row[x-1], row[x]) >= minContrast {
					strokes++
				}
			}
			if strokes >= minStrokes && afterGap {
				lines++
			}
			afterGap = strokes <= 1 || afterGap && strokes < minStrokes
		}
		most = max(most, lines)
	}
	return most
}
