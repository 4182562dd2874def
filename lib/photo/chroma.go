package photo

import (
	"image"
	"math"
)

// chromaCoding says how a YCbCr picture was made from RGB. The zero value is JPEG's way,
// which is the only one that package image knows.
type chromaCoding struct {
	// matrix is a code point of ITU-T H.273.
	matrix uint8
	// limited is video's range: 16 to 235 for luma, and 16 to 240 for chroma.
	limited bool
}

// lumaShares are the shares of red and blue in luma.
type lumaShares struct{ red, blue float64 }

var (
	jfifShares  = lumaShares{0.299, 0.114}
	otherShares = map[uint8]lumaShares{1: {0.2126, 0.0722}, 7: {0.212, 0.087}, 9: {0.2627, 0.0593}}
)

// toJFIF recodes a picture in place.
func (c chromaCoding) toJFIF(picture *image.YCbCr) {
	from, differs := otherShares[c.matrix]
	if !differs {
		if !c.limited {
			return
		}
		from = jfifShares
	}
	black, lumaGain, chromaGain := 0.0, 1.0, 1.0
	if c.limited {
		black, lumaGain, chromaGain = 16, 255.0/219, 255.0/224
	}
	toByte := func(v float64) byte { return byte(min(max(math.Floor(v+0.5), 0), 255)) }
	cell := chromaCells[picture.SubsampleRatio]
	for top := 0; top < picture.Rect.Dy(); top += cell.Y {
		for left := 0; left < picture.Rect.Dx(); left += cell.X {
			at := picture.COffset(left, top)
			// blue, red and green are each channel less the old luma, and luma is the new luma less the old.
			blue := (float64(picture.Cb[at]) - 128) * chromaGain * 2 * (1 - from.blue)
			red := (float64(picture.Cr[at]) - 128) * chromaGain * 2 * (1 - from.red)
			green := -(from.red*red + from.blue*blue) / (1 - from.red - from.blue)
			luma := jfifShares.red*red + jfifShares.blue*blue + (1-jfifShares.red-jfifShares.blue)*green
			picture.Cb[at] = toByte(128 + (blue-luma)/(2*(1-jfifShares.blue)))
			picture.Cr[at] = toByte(128 + (red-luma)/(2*(1-jfifShares.red)))
			for y := top; y < min(top+cell.Y, picture.Rect.Dy()); y++ {
				for x := left; x < min(left+cell.X, picture.Rect.Dx()); x++ {
					sample := &picture.Y[y*picture.YStride+x]
					*sample = toByte((float64(*sample)-black)*lumaGain + luma)
				}
			}
		}
	}
}
