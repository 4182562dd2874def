package photo

import (
	"bytes"
	"encoding/binary"
	"errors"
	"image"
	"io"
	"math/rand/v2"
	"path/filepath"
	"regexp"
	"slices"
	"testing"
	"time"

	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/tools/testkit/need"
)

func described(t testing.TB, file []byte) Facts {
	t.Helper()
	facts, err := Describe(bytes.NewReader(file), int64(len(file)))
	must(t, err)
	return facts
}

func checkBothRefuse(t *testing.T, file []byte, code model.Code, says string) {
	t.Helper()
	_, err := inspect(file)
	checkRefusal(t, err, code, says)
	_, err = Describe(bytes.NewReader(file), int64(len(file)))
	checkRefusal(t, err, code, says)
}

func randomBytes(n int) []byte {
	data := make([]byte, n)
	_, _ = rand.NewChaCha8([32]byte{}).Read(data)
	return data
}

// countedFile counts its reads, and fails from the one numbered failAt.
type countedFile struct {
	data                 []byte
	reads, bytes, failAt int
}

var errDisk = errors.New("the disk has failed")

func (f *countedFile) ReadAt(p []byte, at int64) (int, error) {
	if f.reads, f.bytes = f.reads+1, f.bytes+len(p); f.failAt > 0 && f.reads >= f.failAt {
		return 0, errDisk
	}
	return bytes.NewReader(f.data).ReadAt(p, at)
}

// The days are those that ExifTool reads.
func TestDescribeRealPhotos(t *testing.T) {
	days := map[string]model.Date{
		"dn_exif_eof.heic": 20200504, "gps_nikon.jpg": 20081022, "iphone13promax.heic": 20220216, "ph_arrow.heic": 20180731,
		"ph_aux_YCbCr.heic": 20250602, "pixel_ultrahdr.jpg": 20231006, "progressive.jpg": 20200802, "samsung_j3.jpg": 20190926,
		"samsung_s22_motion.heic": 20230328,
	}
	paths, err := filepath.Glob(filepath.Join(need.RealPhotos(t), "*"))
	must(t, err)
	fingerprints := map[string]bool{}
	for _, path := range paths {
		name, file := filepath.Base(path), &countedFile{data: readFile(t, path)}
		src, refused := inspect(file.data)
		facts, err := Describe(file, int64(len(file.data)))
		if refused != nil {
			checkRefusal(t, err, model.CodeOf(refused), refused.Error())
			continue
		}
		if err != nil || facts.Size != src.upright || facts.TakenOn != days[name] || facts.Screenshot || fingerprints[facts.Fingerprint] {
			t.Errorf("%s: %+v, %v; want %v and %d", name, facts, err, src.upright, days[name])
		}
		if fingerprints[facts.Fingerprint] = true; file.reads > 24 || file.bytes > 256<<10 {
			t.Errorf("%s took %d reads of %d bytes", name, file.reads, file.bytes)
		}
		t.Logf("%s: %d reads of %d bytes", name, file.reads, file.bytes)
	}
	if len(fingerprints) == 0 {
		t.Error("there were no photos")
	}
}

func TestDescribeRefusesAsPrepareDoes(t *testing.T) {
	hugeJPEG, deepJPEG := jpegWith(t, tiny), jpegWith(t, tiny)
	frame := bytes.Index(hugeJPEG, []byte{0xff, markerSOF0})
	copy(hugeJPEG[frame+5:], be16(20000, 30000))
	deepJPEG[frame+4] = 12
	checkBothRefuse(t, nil, model.UnsupportedPhoto, "empty")
	checkBothRefuse(t, []byte("%PDF-1.7\n"), model.UnsupportedPhoto, "is PDF. Use a JPEG, PNG, HEIC, AVIF, WebP, GIF, BMP or TIFF")
	checkBothRefuse(t, hugeJPEG, model.PhotoTooLarge, "30000×20000")
	checkBothRefuse(t, deepJPEG, model.UnsupportedPhoto, "damaged JPEG")
	checkBothRefuse(t, hugeJPEG[:frame], model.UnsupportedPhoto, "damaged JPEG")
	checkBothRefuse(t, []byte(pngSignature), model.UnsupportedPhoto, "damaged PNG")
	checkBothRefuse(t, readFile(t, "testdata/lossy.webp")[:100], model.UnsupportedPhoto, "damaged WebP")
	checkBothRefuse(t, readFile(t, "testdata/plain.heic")[:40], model.UnsupportedPhoto, "damaged HEIC")
	_, err := Describe(&countedFile{failAt: 1}, MaxBytes+1)
	checkRefusal(t, err, model.PhotoTooLarge, "64 MB")
}

// largeFiles are 4 MB each. Their metadata turns them and gives a day, from as far in as it can be.
func largeFiles(t testing.TB) map[string][]byte {
	exif := tiffWith(binary.BigEndian, nil, tags{tagOrientation: 6, tagDateTimeOriginal: "2019:05:04 10:00:00"})
	noise, picture := randomBytes(4<<20), painted(testSize, colourful)
	png := pngWith(t, picture)
	webp := readFile(t, "testdata/lossy.webp")[12:]
	var idats, frames []byte
	for part := range slices.Chunk(noise, 8192) {
		idats = append(idats, pngChunk("IDAT", part)...)
		frames = append(frames, riffChunk("ANMF", make([]byte, 16), webp, riffChunk("JUNK", part))...)
	}
	profile := bytes.Repeat(segment(markerAPP2, "ICC_PROFILE\x00\x01\x01", noise[:65000]), 3)
	return map[string][]byte{
		"JPEG": append(jpegWith(t, picture, profile, segment(markerAPP1, "Exif\x00\x00", exif)), noise...),
		"PNG":  slices.Insert(png, len(png)-len(pngEnd), append(idats, pngChunk("eXIf", exif)...)...),
		"WebP": riffChunk("RIFF", []byte("WEBP"), riffChunk("VP8X", make([]byte, 10)), frames, riffChunk("EXIF", exif)),
		"TIFF": tiffWith(binary.BigEndian, noise, rgbPage.with(tags{tagCompression: tiffLZW, tagOrientation: 6, tagDateTimeOriginal: "2019:05:04"})),
	}
}

func TestDescribeReadsLittleOfALargeFile(t *testing.T) {
	for name, data := range largeFiles(t) {
		file := &countedFile{data: data}
		facts, err := Describe(file, int64(len(data)))
		if err != nil || facts.Size != image.Pt(testSize.Y, testSize.X) || facts.TakenOn != 20190504 || file.reads > 24 || file.bytes > 320<<10 {
			t.Errorf("%s: %+v, %v, from %d reads of %d bytes", name, facts, err, file.reads, file.bytes)
		}
	}
}

func TestAFailedReadIsNoRefusal(t *testing.T) {
	for name, data := range largeFiles(t) {
		whole := &countedFile{data: data}
		_, err := Describe(whole, int64(len(data)))
		must(t, err)
		for failAt := 1; failAt <= whole.reads; failAt++ {
			if _, err := Describe(&countedFile{data: data, failAt: failAt}, int64(len(data))); !errors.Is(err, errDisk) || model.CodeOf(err).IsRefusal() {
				t.Errorf("%s, failing at read %d: %v", name, failAt, err)
			}
		}
		if _, err := Describe(bytes.NewReader(data[:len(data)/2]), int64(len(data))); !errors.Is(err, io.ErrUnexpectedEOF) {
			t.Errorf("%s, which has shrunk: %v", name, err)
		}
	}
}

func TestFingerprints(t *testing.T) {
	// Albums store fingerprints, so this one must never change.
	if got := described(t, readFile(t, "testdata/rle.bmp")).Fingerprint; got != "3bdba19f08a494004f432752586a922b" {
		t.Errorf("the fingerprint is now %s", got)
	}
	large, scan := largeFiles(t)["JPEG"], painted(image.Pt(640, 480), greys)
	for name, test := range map[string]struct {
		file     []byte
		changeAt int
	}{
		"a large file's start": {large, 1000},
		"a large file's end":   {large, len(large) - 1},
		"a small file":         {append(jpegWith(t, tiny), randomBytes(120_000)...), 70_000},
		"a BMP":                {bmpWith(scan, nil), 100_000},
		"an uncompressed TIFF": {tiffWith(binary.BigEndian, scan.Pix, rgbPage), 100_000},
	} {
		changed := bytes.Clone(test.file)
		changed[test.changeAt]++
		before, after := described(t, test.file).Fingerprint, described(t, changed).Fingerprint
		if before == after || !regexp.MustCompile(`^[0-9a-f]{32}$`).MatchString(after) {
			t.Errorf("a change in %s turned %s into %s", name, before, after)
		}
	}
}

// FuzzDescribe checks that no outline panics, and that Describe agrees with whatever Prepare's header step takes.
func FuzzDescribe(f *testing.F) {
	for _, path := range drawnFiles(f, "*.*") {
		f.Add(readFile(f, path))
	}
	for _, file := range inEveryFormat(f, seedEXIF, xmpWith(`xmp:CreateDate="2019-05-04"`, "")) {
		f.Add(file)
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		if format, err := acceptedFormat(data); err == nil {
			found, _ := formats[format].outline(inMemory(data))
			found.takenOn(model.TimeOf(time.Now()))
			found.isScreenshot()
		}
		facts, err := Describe(bytes.NewReader(data), int64(len(data)))
		if err != nil && !model.CodeOf(err).IsRefusal() {
			t.Fatal(err)
		}
		src, refused := inspect(data)
		if refused != nil || facts.Size == src.upright || pixelsOf(src.size) > 1<<16 {
			return
		}
		if _, refused = src.develop(src.upright); refused == nil {
			t.Fatalf("described as %v (%v), but prepared as %v", facts.Size, err, src.upright)
		}
	})
}

func BenchmarkDescribe(b *testing.B) {
	files := largeFiles(b)
	files["small JPEG"] = inEveryFormat(b, tiffWith(binary.BigEndian, nil, tags{tagEXIFDirectory: tags{tagDateTimeOriginal: "2019:05:04 10:00:00"}}), "")["JPEG"]
	for name, file := range files {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				described(b, file)
			}
		})
	}
}

func TestAHEIFItemHasOneListOfProperties(t *testing.T) {
	list := append(be16(1), 1, 1)
	meta := heifMeta(box("iprp", box("ipco", ispe(testSize)), box("ipma", be32(0, 1000), bytes.Repeat(list, 1000))))
	count := 0
	for range meta.properties(1) {
		count++
	}
	if count != 1 {
		t.Errorf("a property was read %d times", count)
	}
}
