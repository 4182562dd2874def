package photo

import (
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/jogak-game/jogak/model"
)

func xmpWith(attributes, elements string) string {
	return `<x:xmpmeta xmlns:x="adobe:ns:meta/"><rdf:RDF><rdf:Description rdf:about="" ` + attributes + `>` + elements + `</rdf:Description></rdf:RDF></x:xmpmeta>`
}

func deflated(t testing.TB, text string) string {
	t.Helper()
	var out bytes.Buffer
	deflater := zlib.NewWriter(&out)
	_, err := deflater.Write([]byte(text))
	must(t, err)
	must(t, deflater.Close())
	return out.String()
}

// inEveryFormat puts the same metadata in each place where a format other than TIFF can have it.
func inEveryFormat(t testing.TB, exif []byte, xmp string) map[string][]byte {
	rawProfile := func(name string, profile []byte) []byte {
		text := fmt.Sprintf("\n%s\n%8d\n", name, len(profile))
		for line := range slices.Chunk(profile, 36) {
			text += fmt.Sprintf("%x\n", line)
		}
		return pngChunk("zTXt", []byte("Raw profile type "+name+"\x00\x00"+deflated(t, text)))
	}
	heif := func(name string) []byte {
		block := codedItem{kind: "Exif", content: slices.Concat(be32(0), exif)}
		file := writeHEIC([]codedItem{itemOf(t, name), block, {kind: "mime", content: []byte(xmp)}}, reference("cdsc", 2, 1), reference("cdsc", 3, 1))
		copy(child(file, "ftyp"), name[len(name)-4:])
		return file
	}
	png := pngWith(t, tiny)
	return map[string][]byte{
		"JPEG":                              jpegWith(t, tiny, segment(markerAPP1, jpegXMPName, []byte(xmp)), segment(markerAPP1, "Exif\x00\x00", exif)),
		"JPEG, with a misnamed XMP segment": jpegWith(t, tiny, segment(markerAPP1, "Exif\x00\x00", exif), segment(markerAPP1, "XMP\x00"+jpegXMPName[4:], []byte(xmp))),
		"PNG":                               pngWith(t, tiny, pngChunk("eXIf", exif), pngChunk("iTXt", []byte("XML:com.adobe.xmp\x00\x00\x00\x00\x00"+xmp))),
		"PNG, after its pixels": slices.Insert(png, len(png)-len(pngEnd),
			append(pngChunk("iTXt", []byte("XML:com.adobe.xmp\x00\x01\x00en\x00\x00"+deflated(t, xmp))), pngChunk("eXIf", exif)...)...),
		"PNG, in raw profiles": pngWith(t, tiny, rawProfile("exif", append([]byte("Exif\x00\x00"), exif...)), rawProfile("xmp", []byte(xmp))),
		"WebP":                 webpWith(t, "lossy.webp", riffChunk("EXIF", exif), riffChunk("XMP ", []byte(xmp))),
		"HEIC":                 heif("plain.heic"),
		"AVIF":                 heif("plain.avif"),
	}
}

// describeEverywhere describes the same metadata in every format and in both byte orders.
func describeEverywhere(t *testing.T, exif tags, xmp string) map[string]Facts {
	facts := map[string]Facts{}
	for _, order := range []binary.AppendByteOrder{binary.LittleEndian, binary.BigEndian} {
		files := inEveryFormat(t, tiffWith(order, nil, exif), xmp)
		files["TIFF"] = tiffWith(order, nil, rgbPage.with(exif).with(tags{tagXMP: xmp}))
		for format, file := range files {
			facts[fmt.Sprint(format, ", ", order)] = described(t, file)
		}
	}
	return facts
}

func TestTheDayTakenInEveryFormat(t *testing.T) {
	const first, second, third = "2019:05:04 23:59:59\x00", "2020:06:05 10:00:00\x00", "2021:07:06 10:00:00\x00"
	camera := func(original, digitized string) tags {
		return tags{tagMake: "Canon", tagDateTime: third, tagEXIFDirectory: tags{tagDateTimeOriginal: original, tagDateTimeDigitized: digitized}}
	}
	const offsetTimeOriginal = 36881
	nextWeek := time.Now().AddDate(0, 0, 7).Format("2006:01:02 15:04:05")
	for name, test := range map[string]struct {
		exif tags
		xmp  string
		want model.Date
	}{
		"none":                  {nil, "", 0},
		"the original first":    {camera(first, second), xmpWith(`exif:DateTimeOriginal="2001-02-03"`, ""), 20190504},
		"with an offset":        {tags{tagEXIFDirectory: tags{tagDateTimeOriginal: first, offsetTimeOriginal: "-11:00"}}, "", 20190504},
		"in the main directory": {tags{tagDateTimeOriginal: first}, "", 20190504},
		"zeroed":                {camera("0000:00:00 00:00:00", second), "", 20200605},
		"blank":                 {camera("    :  :     :  :  ", second), "", 20200605},
		"padded":                {camera(" \x002019:05:04\x00\x00\x00  ", second), "", 20190504},
		"the future":            {camera(nextWeek, second), "", 20200605},
		"never set":             {camera("1970:01:01 09:00:12", "2002:12:08 12:00:00"), "", 20210706},
		"only saved":            {tags{tagDateTime: third}, "", 20210706},
		"saved by a camera":     {camera("", "").with(tags{tagSoftware: "Firmware 1.1"}), "", 20210706},
		"saved by an editor":    {camera("", "").with(tags{tagSoftware: "Adobe Photoshop 7.0"}), "", 0},
		"saved by a scanner":    {tags{tagMake: "EPSON", tagSoftware: "EPSON Scan", tagDateTime: third}, "", 0},
		"saved by a program":    {tags{tagSoftware: "Any 1.0", tagDateTime: third}, "", 0},
		"an XMP attribute":      {nil, xmpWith(`xmp:ModifyDate="2022-01-02" xmp:CreateDate = '2019-05-04T00:10:00+09:00'`, ""), 20190504},
		"an XMP element":        {nil, xmpWith("", "<exif:DateTimeOriginal>\n 2019-05-04T23:50:00Z</exif:DateTimeOriginal>"), 20190504},
		"a dated scan":          {camera("", second), xmpWith(`photoshop:DateCreated="1975-08-15"`, ""), 19750815},
		"only a year in XMP":    {nil, xmpWith(`photoshop:DateCreated="1975" xmp:ModifyDate="2022-01-02"`, ""), 0},
	} {
		for format, facts := range describeEverywhere(t, test.exif, test.xmp) {
			if facts.TakenOn != test.want {
				t.Errorf("%s, in %s: %d, want %d", name, format, facts.TakenOn, test.want)
			}
		}
	}
}

func TestWaysOfWritingADay(t *testing.T) {
	for want, forms := range map[model.Date][]string{
		20190504: {
			"2019:05:04 10:11:12", "2019-05-04 10:11:12", "2019/05/04 10:11", "2019.05.04", "2019:5:4 1:2:3", "2019: 5: 4 10:11:12",
			"2019:05:04:10:11:12", "2019:05:0410:11:12", "2019:05:04   :  :  ", "2019:05:04 24:11:12", "2019:05:04 10:11:12.345+09:00",
			"2019-05-04T23:59:59-12:00", "2019년 05월 04일 (토) 오전 10시 11분 12초", "2019. 5. 4. 오후 3:04", "20190504", "20190504_101112", "20190504101112",
			"Sat, 04 May 2019 23:11:12 -0900", "4 MAY 2019", "Sat 04 May 2019 10:11:12 AM KST", "Sat May  4 10:11:12 2019",
			"Sat May 04 10:11:12 KST 2019", "May 4, 2019",
		},
		20200229: {"2020:02:29 10:11:12", "29 February 2020"},
		0: {
			"", "unknown", "2019:02:29 10:11:12", "2019:13:04 10:11:12", "2019:05:00", "2019:05", "04/05/2019", "1556963200000",
			"0001:01:01 00:00:00", "1970:01:01 00:00:00", "2019:05:045",
		},
	} {
		for _, form := range forms {
			file := pngWith(t, tiny, pngChunk("tEXt", []byte("Creation Time\x00"+form)))
			if got := described(t, file).TakenOn; got != want {
				t.Errorf("%q is %d, want %d", form, got, want)
			}
		}
	}
}

func TestScreenshotsByTheirMetadata(t *testing.T) {
	comment := func(text string) tags {
		return tags{tagEXIFDirectory: tags{tagUserComment: "ASCII\x00\x00\x00" + text}}
	}
	for name, test := range map[string]struct {
		exif tags
		xmp  string
		want bool
	}{
		"Apple's EXIF":      {comment("Screenshot"), "", true},
		"Apple's XMP":       {nil, xmpWith("", "<exif:UserComment>Screenshot</exif:UserComment>"), true},
		"a list in XMP":     {nil, xmpWith("", "<exif:UserComment>\n<rdf:Alt>\n<rdf:li xml:lang='x-default'>Screenshot</rdf:li></rdf:Alt></exif:UserComment>"), true},
		"Android":           {tags{tagSoftware: "Android TQ3A.230901.001"}, "", true},
		"an Android camera": {tags{tagSoftware: "Android Gallery", tagMake: "LG"}, "", false},
		"another comment":   {comment("Not a Screenshot"), xmpWith(`dc:title="Screenshot"`, ""), false},
	} {
		for format, facts := range describeEverywhere(t, test.exif, test.xmp) {
			if facts.Screenshot != test.want {
				t.Errorf("%s, in %s: %t", name, format, facts.Screenshot)
			}
		}
	}
	if !described(t, pngWith(t, tiny, pngChunk("tEXt", []byte("Software\x00gnome-screenshot")))).Screenshot {
		t.Error("GNOME's screenshot is taken for a photo")
	}
}
