package testkit

import (
	"encoding/binary"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/jogak-game/jogak/model"
)

// Shot returns a JPEG with the EXIF of a camera that took it on a day. Files with different serial numbers are different photos.
func Shot(picture []byte, day model.Date, serial int) []byte {
	const (
		exifDirectory, dateTimeOriginal = 0x8769, 0x9003
		long, ascii                     = 4, 2
		headerBytes, directoryBytes     = 8, 18
	)
	// Each directory has one entry, and no directory after it.
	directory := func(to []byte, tag, kind uint16, count, value uint32) []byte {
		to, _ = binary.Append(to, binary.BigEndian, struct {
			Entries, Tag, Kind uint16
			Count, Value, Next uint32
		}{1, tag, kind, count, value, 0})
		return to
	}
	taken := strings.ReplaceAll(day.String(), "-", ":") + " 12:00:00\x00"
	exif := directory([]byte("Exif\x00\x00MM\x00\x2a\x00\x00\x00\x08"), exifDirectory, long, 1, headerBytes+directoryBytes)
	exif = append(directory(exif, dateTimeOriginal, ascii, uint32(len(taken)), headerBytes+2*directoryBytes), taken...)
	segment := func(marker byte, content []byte) []byte {
		return append(binary.BigEndian.AppendUint16([]byte{0xff, marker}, uint16(len(content)+2)), content...)
	}
	return slices.Concat(picture[:2], segment(0xe1, exif), segment(0xfe, fmt.Append(nil, serial)), picture[2:])
}

// Folder is a folder of photos that a test has made. Names in it have slashes.
type Folder struct {
	T   testing.TB
	Dir string
}

// NewFolder makes an empty one, called Family.
func NewFolder(t testing.TB) Folder {
	f := Folder{T: t, Dir: filepath.Join(t.TempDir(), "Family")}
	Must(t, os.Mkdir(f.Dir, 0o755))
	return f
}

// Path returns where a name is, and makes the folders above it.
func (f Folder) Path(name string) string {
	f.T.Helper()
	path := filepath.Join(f.Dir, name)
	Must(f.T, os.MkdirAll(filepath.Dir(path), 0o755))
	return path
}

// Write makes or replaces a file.
func (f Folder) Write(name string, content []byte) {
	f.T.Helper()
	Must(f.T, os.WriteFile(f.Path(name), content, 0o644))
}

// Move renames a file or folder.
func (f Folder) Move(from, to string) {
	f.T.Helper()
	Must(f.T, os.Rename(f.Path(from), f.Path(to)))
}

// Remove deletes a file or folder.
func (f Folder) Remove(name string) {
	f.T.Helper()
	Must(f.T, os.RemoveAll(f.Path(name)))
}
