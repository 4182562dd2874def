package photo

import (
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"encoding/hex"
	"image"
	"io"
	"strings"
)

// maxPNGTexts bounds the chunks of text that are looked at, each of which may have to be inflated.
const maxPNGTexts = 256

var pngLayout = chunkLayout{
	lengthAt: 0, kindAt: 4, order: binary.BigEndian, trailer: func(int64) int64 { return 4 },
	pixels: "IDAT", metadata: []string{"eXIf", "tEXt", "zTXt", "iTXt"},
}

func outlinePNG(file section) (outline, error) {
	var size image.Point
	var exif section
	texts, seen := pngTexts{}, 0
	for kind, body := range pngLayout.chunks(file.from(int64(len(pngSignature)))) {
		if kind == "IEND" {
			break
		}
		switch kind {
		case "IHDR":
			header := fields(body.read(0, 8))
			size = image.Pt(int(int32(header.number(4))), int(int32(header.number(4))))
		case "eXIf":
			exif = body
		case "tEXt", "zTXt", "iTXt":
			if seen++; seen <= maxPNGTexts {
				const maxKeywordBytes = 79
				keyword, _, _ := bytes.Cut(body.read(0, maxKeywordBytes), []byte{0})
				texts[string(keyword)] = pngText{kind, body.from(int64(len(keyword)) + 1)}
			}
		}
	}
	found := turnedByEXIF(size, metadata{
		exif: readEXIF(exif), xmp: texts.read("XML:com.adobe.xmp"),
		creationTime: texts.line("Creation Time"), software: texts.line("Software"),
	})
	// Viewers do not turn a picture by a profile in text, so it gives only the date.
	for _, name := range []string{"exif", "APP1"} {
		if found.exif.table == nil {
			found.exif = readEXIF(inMemory(texts.rawProfile(name)))
		}
	}
	if found.xmp == nil {
		found.xmp = texts.rawProfile("xmp")
	}
	return found, nil
}

// pngTexts are a file's chunks of text, by their keywords.
type pngTexts map[string]pngText

type pngText struct {
	kind string
	// body is what follows the keyword.
	body section
}

func (t pngTexts) read(keyword string) []byte {
	body := fields(t[keyword].body.read(0, maxMetadataBytes))
	deflated := false
	switch t[keyword].kind {
	case "zTXt":
		deflated = true
		body.take(1)
	case "iTXt":
		deflated = body.number(2) != 0
		for range 2 { // The language, and the keyword in that language.
			_, body, _ = bytes.Cut(body, []byte{0})
		}
	}
	if !deflated {
		return body
	}
	inflater, err := zlib.NewReader(bytes.NewReader(body))
	if err != nil {
		return nil
	}
	text, _ := io.ReadAll(io.LimitReader(inflater, maxMetadataBytes)) // The start of a damaged text is still of use.
	return text
}

func (t pngTexts) line(keyword string) string {
	const most = 128
	text := t.read(keyword)
	return strings.Trim(string(text[:min(len(text), most)]), "\x00 \n")
}

// rawProfile reads metadata as ImageMagick and GIMP store it: a line with its name, one with its length, and lines of hex.
func (t pngTexts) rawProfile(name string) []byte {
	lines := bytes.SplitN(t.read("Raw profile type "+name), []byte("\n"), 4)
	profile, _ := hex.AppendDecode(nil, bytes.ReplaceAll(lines[len(lines)-1], []byte("\n"), nil))
	return profile
}
