package photo

import (
	"bytes"
	"regexp"
	"strings"

	"github.com/jogak-game/jogak/model"
)

// maxMetadataBytes is the most that is read of one block of EXIF, XMP or text.
const maxMetadataBytes = 256 << 10

// The fields of EXIF that are read.
const (
	tagMake              tiffTag = 271
	tagOrientation       tiffTag = 274
	tagSoftware          tiffTag = 305
	tagDateTime          tiffTag = 306
	tagXMP               tiffTag = 700
	tagEXIFDirectory     tiffTag = 34665
	tagDateTimeOriginal  tiffTag = 36867
	tagDateTimeDigitized tiffTag = 36868
	tagUserComment       tiffTag = 37510
)

// metadata is what a file says about its picture, in whichever format.
type metadata struct {
	exif tiffDirectory
	xmp  []byte
	// creationTime and software are from a PNG's text.
	creationTime, software string
}

// readEXIF takes a block with or without the name that comes before it in a JPEG.
func readEXIF(block section) tiffDirectory {
	if block.hasPrefix("Exif\x00") {
		block = block.from(6)
	}
	return firstDirectory(block)
}

// exifText looks in EXIF's own directory, and then in the main one, where TIFF/EP has the same fields.
func (m metadata) exifText(tag tiffTag) string {
	if text := m.exif.directoryAt(m.exif.number(tagEXIFDirectory, 0)).text(tag); text != "" {
		return text
	}
	return m.exif.text(tag)
}

// xmpValue matches what follows a property's name: an attribute's value, or the first text within an element.
var xmpValue = regexp.MustCompile(`^(?:\s*=\s*["']([^"']*)|(?:\s[^<>]*[^<>/])?>\s*(?:<rdf:[^<>]*>\s*)*([^<]*))`)

// xmpText finds a property by its usual prefix, so it also reads a packet that is cut off or is not well-formed.
func (m metadata) xmpText(name string) string {
	const most = 512
	_, rest, _ := bytes.Cut(m.xmp, []byte(name))
	match := xmpValue.FindSubmatch(rest[:min(len(rest), most)])
	if match == nil {
		return ""
	}
	return strings.TrimSpace(string(match[1]) + string(match[2]))
}

// takenOn returns the first believable day, from the fields that mean "taken" down to those that mean "saved".
func (m metadata) takenOn(now model.Time) model.Date {
	for _, written := range []string{
		m.exifText(tagDateTimeOriginal), m.xmpText("exif:DateTimeOriginal"), m.xmpText("photoshop:DateCreated"),
		m.exifText(tagDateTimeDigitized), m.xmpText("exif:DateTimeDigitized"), m.xmpText("xmp:CreateDate"), m.xmpText("xap:CreateDate"),
		m.creationTime, m.savedByCamera(),
	} {
		if day := model.DayTaken(readClock(written), now); day != 0 {
			return day
		}
	}
	return 0
}

// editors matches programs that write the maker of a camera or a scanner beside the day on which they saved the file.
var editors = regexp.MustCompile(`(?i)photo|adobe|gimp|picasa|paint|acd|quicktime|darktable|digikam|snapseed|scan|silverfast`)

// savedByCamera returns when the file was last saved, unless that was by a program other than a camera's own.
func (m metadata) savedByCamera() string {
	if software := m.exif.text(tagSoftware); software != "" && (m.exif.text(tagMake) == "" || editors.MatchString(software)) {
		return ""
	}
	return m.exif.text(tagDateTime)
}

// isScreenshot reports whether the program that wrote the file has marked it as one.
func (m metadata) isScreenshot() bool {
	// In EXIF, the name of its character set comes before a comment.
	comment := strings.TrimPrefix(strings.TrimPrefix(m.exifText(tagUserComment), "ASCII"), "UNICODE")
	byApple := comment == "Screenshot" || m.xmpText("exif:UserComment") == "Screenshot"
	byAndroid := strings.HasPrefix(m.exif.text(tagSoftware), "Android ") && !m.exif.has(tagMake)
	return byApple || byAndroid || m.software == "gnome-screenshot"
}
