package model

import "math/rand/v2"

// A strip is a piece that spans the board's short side. Halving rarely finds a cut of a very
// narrow board, where nearly every piece has to be a strip of a length of its own.

// longestStrips returns the greatest lengths, in falling order, that differ and vary enough.
func longestStrips(longest, count int) []int {
	lengths := make([]int, count)
	for i := range lengths {
		lengths[i] = longest - i
	}
	lengths[count-1] = min(lengths[count-1], int(float64(longest)/minAreaRatio))
	return lengths
}

// isTooNarrow reports whether even the longest strips leave part of the board uncovered.
func isTooNarrow(board Rect, count int) bool {
	return sum(longestStrips(maxElongation*board.size()[0], count)) < board.size()[1]
}

// drawStrips draws the longest strip, then shortens the others at random until the row fits the
// board. It returns their lengths in falling order, or nil when that longest allows no row.
func drawStrips(board Rect, count int, rng *rand.Rand) []int {
	short, long := board.size()[0], board.size()[1]
	longest := min(maxElongation*short, int(float64(long/count)*(1.2+rng.Float64())))
	shortest := (max(longest, short) + maxElongation - 1) / maxElongation
	lengths := longestStrips(longest, count)
	least := longest + (count-1)*shortest + (count-1)*(count-2)/2
	if lengths[count-1] < shortest || least > long || sum(lengths) < long {
		return nil
	}
	for range sum(lengths) - long {
		i := 1 + rng.IntN(count-1)
		for lengths[i] == shortest || i+1 < count && lengths[i]-1 == lengths[i+1] {
			i = i%(count-1) + 1
		}
		lengths[i]--
	}
	return lengths
}

// strips cuts the board into one row. A short row has too few lengths to go round, so sometimes
// a few of the squarer strips are halved.
func (c *cutter) strips(board Rect, count int) bool {
	halved := c.rng.IntN(count/10 + 1)
	lengths := drawStrips(board, count-halved, c.rng)
	at := 0
	for _, i := range c.rng.Perm(len(lengths)) {
		strip := Rect{X: at, W: lengths[i], H: board.H}
		if board.H > board.W {
			strip = Rect{Y: at, W: board.W, H: lengths[i]}
		}
		shares := []float64{1}
		if i >= count/3 && i < count/3+halved {
			shares = append(shares, 1+c.rng.Float64()/2)
		}
		if !c.split(strip, shares) {
			return false
		}
		at += lengths[i]
	}
	return lengths != nil
}
