package photo

import (
	"math"

	"github.com/kovidgoyal/imaging/prism/meta"
)

// The code points of ITU-T H.273 that need care.
const (
	primariesSRGB  = 1
	unspecified    = 2
	transferLinear = 8
	transferSRGB   = 13
	transferPQ     = 16
	transferHLG    = 18
)

// codePointConversion returns nil for sRGB, and for code points that it does not know.
func codePointConversion(primaries, transfer uint8) conversion {
	if primaries == 0 || primaries == unspecified {
		primaries = primariesSRGB
	}
	switch transfer {
	case 0, unspecified, 1, 6, 14, 15:
		// The last four are video cameras' curves. Stills tagged with them are made to be shown as sRGB.
		transfer = transferSRGB
	}
	space := func(primaries, transfer uint8) meta.CodingIndependentCodePoints {
		return meta.CodingIndependentCodePoints{ColorPrimaries: primaries, TransferCharacteristics: transfer, VideoFullRange: 1, IsSet: true}
	}
	toLight := func(r, g, b float64) (float64, float64, float64) { return r, g, b }
	if transfer == transferPQ || transfer == transferHLG {
		toLight = toneMapped(transfer, space(primariesSRGB, transfer).PipelineTo(space(primariesSRGB, transferLinear)).Transform)
		transfer = transferLinear
	}
	pipeline := space(primaries, transfer).PipelineToSRGB()
	if pipeline == nil {
		return nil
	}
	return func(in [4]float64) (r, g, b float64) { return pipeline.Transform(toLight(in[0], in[1], in[2])) }
}

type rgbFunc = func(r, g, b float64) (float64, float64, float64)

// toneMapped fits HDR light into 0 to 1. It keeps shadows and middle tones relative to HDR's
// reference white (ITU-R BT.2408), and rolls off what is brighter.
func toneMapped(transfer uint8, toLinear rgbFunc) rgbFunc {
	const knee = 0.7
	white := 203.0 / 10_000 // PQ's 203 cd/m²
	if transfer == transferHLG {
		white = 0.265 // HLG's 75% signal
	}
	return func(r, g, b float64) (float64, float64, float64) {
		r, g, b = toLinear(r, g, b)
		gain := 1 / white
		if peak := max(r, g, b) * gain; peak > knee {
			gain *= (knee + (1-knee)*math.Tanh((peak-knee)/(1-knee))) / peak
		}
		return r * gain, g * gain, b * gain
	}
}
