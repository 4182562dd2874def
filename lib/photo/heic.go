package photo

import (
	"bytes"
	"image"
	"io"
	_ "unsafe" // for go:linkname

	_ "github.com/gen2brain/heic" // for go:linkname

	"github.com/jogak-game/jogak/model"
)

// Outside `nodynamic` builds, heic.Decode prefers a system library, which may lack the codec
// and treats colour differently from version to version.
//
//go:linkname decodeHEICInWasm github.com/gen2brain/heic.decode
func decodeHEICInWasm(r io.Reader, configOnly bool) (image.Image, image.Config, error)

// heicBytesAPixel is what libheif keeps in memory: the decoded tiles, their union in RGB, that in YCbCr, and the
// copy that it hands over.
const heicBytesAPixel = 7

func openHEIC(data []byte) (source, error) {
	meta := readHEIFMeta(data)
	item, err := meta.shown(inMemory(data))
	if err != nil {
		return source{}, err
	}
	src := source{size: item.size, upright: item.upright(), orientation: item.orientation, space: item.space}
	_, hasAlpha := meta.alpha()
	if grid, ok := readGrid(data, meta, item.size); ok && !hasAlpha {
		src.cost = grid.cost()
		src.decode = func() (image.Image, error) {
			stored, err := grid.decode()
			if err != nil {
				return nil, err
			}
			return item.cut(stored), nil
		}
		return src, nil
	}

	// Given the whole file, the decoder crops it, and turns it as its properties say.
	if item.oriented {
		src.orientation = orientation{}
	}
	src.cost = decodeCost{Fixed: wasmBytes + 4*int64(len(data)), Picture: heicBytesAPixel}
	if hasAlpha {
		src.cost.Picture *= 2
	}
	src.decode = func() (image.Image, error) { return decodeHEIC(bytes.Clone(data), item.coding) }
	return src, nil
}

// decodeHEIC rewrites boxes within file to steer the decoder, so it needs a copy of its own.
func decodeHEIC(file []byte, coding chromaCoding) (image.Image, error) {
	meta := readHEIFMeta(file)
	// The decoder goes by the major brand alone, and turns down those, such as mif1, that name no codec.
	copy(child(file, "ftyp"), "heic")
	meta.declareColour()
	keepWasmPixels()
	decoded, _, err := decodeHEICInWasm(bytes.NewReader(file), false)
	picture, ok := decoded.(*image.YCbCr)
	if !ok {
		return decoded, err // A picture coded in RGB needs none of the steps below.
	}
	// libheif pads short rows to 64 bytes, and its wrapper then scrambles them.
	if picture.CStride < 64 {
		return nil, model.Errorf(model.PhotoTooSmall, "A HEIC photo must be over 96 pixels wide.")
	}
	coding.toJFIF(picture)

	// The decoder drops transparency, but will decode the alpha item when it is the primary one.
	if id, ok := meta.alpha(); ok {
		meta.makePrimary(id)
		decoded, _, _ = decodeHEICInWasm(bytes.NewReader(file), false) // Damaged alpha leaves the photo opaque.
		if alpha, ok := decoded.(*image.YCbCr); ok && alpha.Rect == picture.Rect {
			return &image.NYCbCrA{YCbCr: *picture, A: alpha.Y, AStride: alpha.YStride}, nil
		}
	}
	return picture, nil
}

// declareColour rewrites the properties of grey items to say that they have colour. The decoder brings 10 bits down to 8
// only while converting, and would otherwise return a deep grey picture's bytes as pixels.
func (m heifMeta) declareColour() {
	const channelsAt = 4
	for kind, body := range boxes(child(child(fields(m), "iprp"), "ipco")) {
		switch {
		case kind == "hvcC" && len(body) > chromaFormatAt && body[chromaFormatAt]&3 == 0:
			body[chromaFormatAt] |= 1
		case kind == "pixi" && len(body) > channelsAt && body[channelsAt] == 1:
			body[channelsAt] = 0
		}
	}
}
