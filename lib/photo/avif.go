package photo

import (
	"bytes"
	"errors"
	"image"
	"io"
	_ "unsafe" // for go:linkname

	"github.com/gen2brain/avif"
)

// Outside `nodynamic` builds, avif.Decode prefers a system library, which takes every core.
//
//go:linkname decodeAVIFInWasm github.com/gen2brain/avif.decode
func decodeAVIFInWasm(r io.Reader, configOnly, allFrames bool) (*avif.AVIF, image.Config, error)

// avifFrame is an *image.RGBA or an *image.RGBA64.
type avifFrame interface {
	image.Image
	Opaque() bool
}

// openAVIF crops the picture and asks for it to be turned, because the decoder does neither.
func openAVIF(data []byte) (source, error) {
	meta := readHEIFMeta(data)
	item, err := meta.shown(inMemory(data))
	decode := func() (image.Image, error) {
		keepWasmPixels()
		frames, _, err := decodeAVIFInWasm(bytes.NewReader(data), false, false)
		if err != nil {
			return nil, err
		}
		picture := frames.Image[0].(avifFrame)
		// When its pixels fail to decode, the decoder reports nothing and returns a clear frame.
		// A whole file with an alpha item is the only other way to get one.
		if !picture.Opaque() && (!bytes.Contains(meta, []byte("auxC")) || child(data, "mdat") == nil) {
			return nil, errors.New("no pixels were decoded")
		}
		return item.cut(picture), nil
	}
	return source{
		size: item.size, upright: item.upright(), orientation: item.orientation, space: item.space, decode: decode,
		cost: decodeCost{Fixed: wasmBytes + 3*int64(len(data)), Picture: 16},
	}, err
}
