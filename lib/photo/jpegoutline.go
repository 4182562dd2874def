package photo

import (
	"encoding/binary"
	"errors"
	"image"
)

// jpegXMPName comes before the XMP in its segment. Some writers put "XMP" and a NUL in place of "http".
const jpegXMPName = "http://ns.adobe.com/xap/1.0/\x00"

// outlineJPEG steps over the segments before the first scan, and reads only those that it needs.
func outlineJPEG(file section) (outline, error) {
	var size image.Point
	var exif, xmp section
	for rest := fromNextMarker(file.from(2)); ; {
		header := rest.read(0, 4)
		if len(header) < 4 || header[1] == markerSOS || header[1] == markerEOI {
			break
		}
		marker, length := header[1], int64(binary.BigEndian.Uint16(header[2:]))
		switch body := rest.part(4, length-2); {
		case marker >= markerSOF0 && marker <= markerSOF2:
			frame := fields(body.read(0, 5))
			if frame.number(1) != 8 {
				return outline{}, errors.New("the samples do not have 8 bits")
			}
			size.Y, size.X = int(frame.number(2)), int(frame.number(2))
		case marker == markerAPP1 && exif.length == 0 && body.hasPrefix("Exif\x00"):
			exif = body
		case marker == markerAPP1 && xmp.length == 0 && (body.hasPrefix(jpegXMPName) || body.hasPrefix("XMP\x00")):
			xmp = body
		}
		rest = fromNextMarker(rest.from(2 + length))
	}
	return turnedByEXIF(size, metadata{exif: readEXIF(exif), xmp: xmp.read(0, maxMetadataBytes)}), nil
}

// fromNextMarker skips the padding that some writers leave between segments.
func fromNextMarker(rest section) section {
	const step = 64
	for {
		ahead := rest.read(0, step+1)
		if at := nextMarker(ahead, 0); at < len(ahead) {
			return rest.from(int64(at))
		}
		if len(ahead) <= step {
			return section{}
		}
		rest = rest.from(step)
	}
}
