package photo

import (
	"image"
	"math"

	"golang.org/x/image/draw"
)

// weightBits leaves room in an int32 for 255 times the filter's overshoot.
const weightBits = 20

// tap is the run of source samples that makes one output sample.
type tap struct {
	first   int
	weights []int32
}

// newTaps plans a Catmull-Rom filter from `samples` to `outputs`. The picture covers `span` samples,
// which is fewer than `samples` when the last one of a subsampled plane hangs over the edge.
func newTaps(samples int, span float64, outputs int) []tap {
	step := span / float64(outputs)
	stretch := max(step, 1)
	reach := draw.CatmullRom.Support * stretch
	taps := make([]tap, outputs)
	var exact []float64
	for i := range taps {
		centre := (float64(i)+0.5)*step - 0.5
		first := max(int(math.Floor(centre-reach))+1, 0)
		last := min(int(math.Ceil(centre+reach))-1, samples-1)
		if step == 1 {
			first, last = i, i
		}
		exact = exact[:0]
		total := 0.0
		for at := first; at <= last; at++ {
			weight := draw.CatmullRom.At(math.Abs(float64(at)-centre) / stretch)
			exact, total = append(exact, weight), total+weight
		}
		taps[i] = tap{first, make([]int32, len(exact))}
		for j, weight := range exact {
			taps[i].weights[j] = int32(math.Round(weight / total * (1 << weightBits)))
		}
	}
	return taps
}

// resampler resizes one 8-bit channel on one core. It takes the source a row at a time,
// so that nothing of the source's size is allocated.
type resampler struct {
	across, down []tap
	narrowed     []byte
}

// newResampler plans for a channel with one sample to every `cell` pixels of a picture of size `from`.
func newResampler(from, cell, to image.Point) *resampler {
	columns, rows := (from.X+cell.X-1)/cell.X, (from.Y+cell.Y-1)/cell.Y
	return &resampler{
		across:   newTaps(columns, float64(from.X)/float64(cell.X), to.X),
		down:     newTaps(rows, float64(from.Y)/float64(cell.Y), to.Y),
		narrowed: make([]byte, 0, to.X*rows),
	}
}

func (r *resampler) wantsRow() bool { return len(r.narrowed) < cap(r.narrowed) }

func (r *resampler) addRow(row []byte) {
	done := len(r.narrowed)
	r.narrowed = r.narrowed[:done+len(r.across)]
	out := r.narrowed[done:]
	for x, t := range r.across {
		samples := row[t.first:][:len(t.weights)]
		var sum int32
		for i, weight := range t.weights {
			sum += weight * int32(samples[i])
		}
		out[x] = roundSum(sum)
	}
}

// layout says where in a slice each sample of a picture goes: the first, and the steps to the next across and down.
type layout struct{ first, across, down int }

// channelOf is the layout of one channel of a picture with four bytes a pixel.
func channelOf(picture *image.RGBA, channel int) layout { return layout{channel, 4, picture.Stride} }

// finish writes the result to pix.
func (r *resampler) finish(pix []byte, to layout) {
	width := len(r.across)
	sums := make([]int32, width)
	for y, t := range r.down {
		clear(sums)
		for i, weight := range t.weights {
			for x, sample := range r.narrowed[(t.first+i)*width:][:len(sums)] {
				sums[x] += weight * int32(sample)
			}
		}
		at := to.first + y*to.down
		for _, sum := range sums {
			pix[at] = roundSum(sum)
			at += to.across
		}
	}
}

func roundSum(sum int32) byte {
	return byte(min(max((sum+1<<(weightBits-1))>>weightBits, 0), 255))
}
