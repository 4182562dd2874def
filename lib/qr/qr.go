// Package qr draws a link as a QR code, for a page or for a terminal.
package qr

import (
	"bytes"
	"encoding/base64"
	"image"
	"image/color"
	"image/png"
	"strings"

	"github.com/boombuler/barcode/qr"
)

const (
	// quietZone is the light margin that a reader needs round a code, in modules (its squares).
	quietZone       = 4
	pixelsPerModule = 8
)

// The indexes of the two colours in a drawn code.
const (
	light = iota
	dark
)

// draw returns the code with its margin, at scale pixels a module.
func draw(text string, scale int) (*image.Paletted, error) {
	code, err := qr.Encode(text, qr.L, qr.Auto)
	if err != nil {
		return nil, err
	}
	side := (code.Bounds().Dx() + 2*quietZone) * scale
	picture := image.NewPaletted(image.Rect(0, 0, side, side), color.Palette{light: color.White, dark: color.Black})
	for y := range code.Bounds().Dy() * scale {
		for x := range code.Bounds().Dx() * scale {
			if code.At(x/scale, y/scale) == color.Black {
				picture.SetColorIndex(x+quietZone*scale, y+quietZone*scale, dark)
			}
		}
	}
	return picture, nil
}

// DataURL returns the code as a PNG in a data: URL.
func DataURL(text string) (string, error) {
	picture, err := draw(text, pixelsPerModule)
	if err != nil {
		return "", err
	}
	var file bytes.Buffer
	err = png.Encode(&file, picture)
	return "data:image/png;base64," + base64.StdEncoding.EncodeToString(file.Bytes()), err
}

// Text returns the code in block characters, two rows to a line. The light modules are the ones
// printed, as suits a terminal with a dark background.
func Text(text string) (string, error) {
	picture, err := draw(text, 1)
	if err != nil {
		return "", err
	}
	blocks := [2][2]rune{light: {light: '█', dark: '▀'}, dark: {light: '▄', dark: ' '}}
	var lines strings.Builder
	for y := 0; y < picture.Rect.Dy(); y += 2 {
		for x := range picture.Rect.Dx() {
			lines.WriteRune(blocks[picture.ColorIndexAt(x, y)][picture.ColorIndexAt(x, y+1)])
		}
		lines.WriteByte('\n')
	}
	return lines.String(), nil
}
