package photo

import (
	"slices"
	"strings"

	"github.com/h2non/filetype"
	"github.com/h2non/filetype/matchers/isobmff"
)

// openers read the header of each format that is accepted.
var openers = map[string]func(data []byte) (source, error){
	"JPEG": openJPEG,
	"PNG":  openPNG,
	"HEIC": openHEIC,
	"AVIF": openAVIF,
	"WebP": openWebP,
	"GIF":  openGIF,
	"BMP":  openBMP,
}

// usualNames are for the formats that people do not know by their extension in capitals.
var usualNames = map[string]string{
	"jpg": "JPEG", "tif": "TIFF", "webp": "WebP", "jp2": "JPEG 2000", "unknown": "unknown",
}

// formatOf names a file's format from its content.
func formatOf(data []byte) string {
	head := data[:min(len(data), 8192)]
	// filetype misses AVIF, and most of the brands of HEIC.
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
