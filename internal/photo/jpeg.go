package photo

import (
	"bytes"
	"encoding/binary"
	"errors"
	"image"
	"io"

	"github.com/kovidgoyal/imaging/jpeg"
)

// The markers of ITU-T T.81, table B.1.
const (
	markerSOF0 = 0xc0
	markerSOF2 = 0xc2
	markerDHT  = 0xc4
	markerRST0 = 0xd0
	markerSOI  = 0xd8
	markerEOI  = 0xd9
	markerSOS  = 0xda
	markerDQT  = 0xdb
	markerDRI  = 0xdd
	markerAPP0 = 0xe0
	markerAPP1 = 0xe1
	markerAPP2 = 0xe2
	markerCOM  = 0xfe
)

// maxScans is far above the ten or so of a progressive photo. Each scan is a pass over the whole
// picture, however few its bytes.
const maxScans = 64

func openJPEG(data []byte) (source, error) {
	file := readJPEG(data)
	if file.scans > maxScans {
		return source{}, errors.New("too many scans")
	}
	// The end marker is ours, because panoramas can lack theirs.
	pixels := func() io.Reader {
		return io.MultiReader(bytes.NewReader(data[:file.end]), bytes.NewReader([]byte{0xff, markerEOI}))
	}
	config, err := jpeg.DecodeConfig(pixels())
	return source{
		size:        image.Pt(config.Width, config.Height),
		orientation: exifOrientation(file.exif),
		space:       colourSpace{icc: bytes.Join(file.iccParts[:], nil)},
		decode:      func() (image.Image, error) { return jpeg.Decode(pixels()) },
	}, err
}

// jpegFile is what a walk over a JPEG's segments finds.
type jpegFile struct {
	exif     []byte
	iccParts [256][]byte
	scans    int
	// end is where the first picture stops. Phones put videos and gain maps after it.
	end int
}

func readJPEG(data []byte) *jpegFile {
	file := &jpegFile{}
	// A sequential picture is complete once each component has had its scan.
	progressive, unscanned := false, 0
	for at := 2; ; {
		file.end = nextMarker(data, at)
		if file.end+4 > len(data) {
			return file
		}
		marker := data[file.end+1]
		at = file.end + 2 + int(binary.BigEndian.Uint16(data[file.end+2:]))
		complete := file.scans > 0 && !progressive && unscanned <= 0
		if complete || marker == markerEOI || at < file.end+4 || at > len(data) || file.scans > 0 && !comesBetweenScans(marker) {
			return file
		}
		body := data[file.end+4 : at]
		switch {
		case marker >= markerSOF0 && marker <= markerSOF2 && len(body) > 5:
			progressive, unscanned = marker == markerSOF2, int(body[5])
		case marker == markerSOS && len(body) > 0:
			file.scans++
			unscanned -= int(body[0])
		case marker == markerAPP1 && file.exif == nil && bytes.HasPrefix(body, []byte("Exif\x00")):
			file.exif = body
		case marker == markerAPP2 && len(body) > 14 && bytes.HasPrefix(body, []byte("ICC_PROFILE\x00")):
			file.iccParts[body[12]] = body[14:]
		}
	}
}

func comesBetweenScans(marker byte) bool {
	return marker == markerSOS || marker == markerDHT || marker == markerDQT || marker == markerDRI ||
		marker >= markerAPP0 && marker <= markerCOM
}

// nextMarker skips coded data, restart markers and padding. It returns len(data) when no marker is left.
func nextMarker(data []byte, at int) int {
	for at < len(data) {
		skipped := bytes.IndexByte(data[at:len(data)-1], 0xff)
		if skipped < 0 {
			break
		}
		at += skipped + 1
		if code := data[at]; code != 0 && code != 0xff && (code < markerRST0 || code >= markerSOI) {
			return at - 1
		}
	}
	return len(data)
}
