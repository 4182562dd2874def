package photo

import (
	"slices"
	"strings"

	"github.com/h2non/filetype"
	"github.com/h2non/filetype/matchers/isobmff"

	"github.com/jogak-game/jogak/model"
)

// formats are those that are accepted.
var formats = map[string]struct {
	// open prepares to decode a file that is in a worker's memory.
	open func(data []byte) (source, error)
	// outline reads a few parts of a file in the server's own process. It finds the same size as open.
	outline func(file section) (outline, error)
}{
	"JPEG": {openJPEG, outlineJPEG},
	"PNG":  {openPNG, outlinePNG},
	"HEIC": {openHEIC, outlineHEIF},
	"AVIF": {openAVIF, outlineHEIF},
	"WebP": {openWebP, outlineWebP},
	"GIF":  {openGIF, outlineGIF},
	"BMP":  {openBMP, outlineBMP},
	"TIFF": {openTIFF, outlineTIFF},
}

// acceptedFormat names the format of a file from its start, or refuses the file.
func acceptedFormat(head []byte) (string, error) {
	if len(head) == 0 {
		return "", model.Errorf(model.UnsupportedPhoto, "The file is empty.")
	}
	format := formatOf(head)
	if format == "CR2" {
		return "", errRaw()
	}
	if _, ok := formats[format]; !ok {
		return "", model.Errorf(model.UnsupportedPhoto,
			"The file's format is %s. Use a JPEG, PNG, HEIC, AVIF, WebP, GIF, BMP or TIFF photo.", format)
	}
	return format, nil
}

// usualNames are for the formats that people do not know by their extension in capitals.
var usualNames = map[string]string{
	"jpg": "JPEG", "tif": "TIFF", "webp": "WebP", "jp2": "JPEG 2000", "unknown": "unknown",
}

// formatOf names a file's format from its content.
func formatOf(data []byte) string {
	head := data[:min(len(data), 8192)]
	// filetype misses BigTIFF, AVIF, and most of the brands of HEIC.
	if isBigTIFF(head) {
		return "TIFF"
	}
	if isobmff.IsISOBMFF(head) {
		major, _, compatible := isobmff.GetFtyp(head)
		for _, brand := range slices.Concat([]string{major}, compatible) {
			switch brand {
			case "avif", "avis":
				return "AVIF"
			case "heic", "heix", "heim", "heis", "hevc", "hevx":
				return "HEIC"
			}
		}
	}
	kind, _ := filetype.Match(head) // It fails only on an empty file, whose kind is unknown.
	if name, ok := usualNames[kind.Extension]; ok {
		return name
	}
	return strings.ToUpper(kind.Extension)
}
