package photo

import "math"

// A JPEG stores each block of 8×8 samples as 64 coefficients of cosine waves, in a zigzag from the slowest wave to
// the fastest. The inverse transform of only the slowest n×n gives the same block at n×n samples.

// lastPlace is, for each n, the place in the zigzag of the last of those coefficients.
var lastPlace = [...]uint{1: 0, 2: 4, 4: 24, 8: 63}

// zigzagPlaces has the place of each coefficient, row by row. The zigzag runs along the diagonals,
// up the even ones and down the odd ones (T.81, figure A.6).
var zigzagPlaces = func() (places [8][8]uint8) {
	var next uint8
	for diagonal := range 15 {
		for step := max(diagonal-7, 0); step <= min(diagonal, 7); step++ {
			x, y := step, diagonal-step
			if diagonal%2 == 1 {
				x, y = y, x
			}
			places[y][x], next = next, next+1
		}
	}
	return places
}()

// cosines has the height of each wave at each of eight samples, scaled as in inverse4.
var cosines = func() (heights [8][8]float32) {
	for at := range heights {
		heights[at][0] = 1
		for wave := 1; wave < 8; wave++ {
			heights[at][wave] = float32(math.Sqrt2 * math.Cos(float64((2*at+1)*wave)*math.Pi/16))
		}
	}
	return heights
}()

// sampleOf turns eight times a sample's distance from mid-grey into the sample.
func sampleOf(eighths int32) byte { return byte(min(max((eighths+4)>>3+128, 0), 255)) }

// drawBlock2 writes a block as 2×2 samples. steps are what its coefficients were divided by.
func drawBlock2(out []byte, stride int, block, steps *[64]int32) {
	mean, across, down, both := block[0]*steps[0], block[1]*steps[1], block[2]*steps[2], block[4]*steps[4]
	out[0], out[1] = sampleOf(mean+down+across+both), sampleOf(mean+down-across-both)
	out[stride], out[stride+1] = sampleOf(mean-down+across-both), sampleOf(mean-down-across+both)
}

// drawBlock4 writes a block as 4×4 samples.
func drawBlock4(out []byte, stride int, block, steps *[64]int32) {
	// Three bits of fraction keep the rounding of the first pass out of the result.
	const fraction = 3
	var rows [4][4]int32
	for y := range rows {
		at := &zigzagPlaces[y]
		a, b, c, d := at[0]&63, at[1]&63, at[2]&63, at[3]&63
		rows[0][y], rows[1][y], rows[2][y], rows[3][y] = inverse4(
			block[a]*steps[a]<<fraction, block[b]*steps[b]<<fraction, block[c]*steps[c]<<fraction, block[d]*steps[d]<<fraction)
	}
	out = out[:3*stride+4]
	for x := range rows {
		column := &rows[x]
		a, b, c, d := inverse4(column[0], column[1], column[2], column[3])
		out[x], out[stride+x] = sampleOf(a>>fraction), sampleOf(b>>fraction)
		out[2*stride+x], out[3*stride+x] = sampleOf(c>>fraction), sampleOf(d>>fraction)
	}
}

// inverse4 is the inverse cosine transform of four values, scaled so that the first one counts once.
func inverse4(a, b, c, d int32) (_, _, _, _ int32) {
	// These are √2·cos(π/8) and √2·cos(3π/8), in 1024ths.
	const near, far = 1338, 554
	outer, inner := (b*near+d*far)>>10, (b*far-d*near)>>10
	return a + c + outer, a - c + inner, a - c - inner, a + c - outer
}

// drawBlock8 writes a whole block. Few files need it, so it is the transform's plain definition.
func drawBlock8(out []byte, stride int, block, steps *[64]int32) {
	var columns [8][8]float32
	for y := range zigzagPlaces {
		for wave, place := range zigzagPlaces[y] {
			if value := float32(block[place] * steps[place]); value != 0 {
				for x := range columns {
					columns[x][y] += value * cosines[x][wave]
				}
			}
		}
	}
	for y := range cosines {
		for x := range columns {
			var sum float32
			for wave, height := range &cosines[y] {
				sum += columns[x][wave] * height
			}
			out[y*stride+x] = sampleOf(int32(sum))
		}
	}
}
