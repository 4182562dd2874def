package photo

import (
	"bytes"
	"encoding/csv"
	"encoding/hex"
	"fmt"
	"image"
	"path/filepath"
	"strings"
	"testing"

	"github.com/jogak-game/jogak/tools/testkit/need"
)

// The folder's SOURCES.tsv has a header row, then for each file its name, its upright size as WxH,
// and the mean sRGB colours of its four quarters in hex.
func TestRealPhotos(t *testing.T) {
	folder := need.RealPhotos(t)
	table := csv.NewReader(strings.NewReader(string(readFile(t, filepath.Join(folder, "SOURCES.tsv")))))
	table.Comma, table.LazyQuotes = '\t', true
	rows, err := table.ReadAll()
	if err != nil || len(rows) < 2 {
		t.Fatalf("SOURCES.tsv has %d rows: %v", len(rows), err)
	}
	studio := newStudio()
	for _, row := range rows[1:] {
		t.Run(row[0], func(t *testing.T) {
			var upright image.Point
			if _, err := fmt.Sscanf(row[1], "%dx%d", &upright.X, &upright.Y); err != nil {
				t.Fatal(err)
			}
			colours, err := hex.DecodeString(strings.ReplaceAll(row[2], " ", ""))
			if err != nil || len(colours) != 12 {
				t.Fatalf("bad colours %q: %v", row[2], err)
			}
			want := quarters{rgb(colours[0:]), rgb(colours[3:]), rgb(colours[6:]), rgb(colours[9:])}
			file := readFile(t, filepath.Join(folder, row[0]))
			checkPicture(t, prepare(t, file).JPEG, fit(upright, 1600), want)
			t.Run("thumbnail", func(t *testing.T) {
				checkPicture(t, thumbnailOf(t, studio, filepath.Join(folder, row[0])), folderThumbnailSize(upright), want)
			})
			// An iPhone gives the way up twice, so EXIF's is left when the property is made padding.
			if meta := readHEIFMeta(file); bytes.Contains(file, []byte("Apple\x00")) && bytes.Contains(meta, []byte("irot")) {
				t.Run("without irot", func(t *testing.T) {
					copy(meta, bytes.ReplaceAll(meta, []byte("irot"), []byte("free")))
					checkPicture(t, prepare(t, file).JPEG, fit(upright, 1600), want)
				})
			}
		})
	}
}
