//go:build unix

package photo

import (
	"bytes"
	"image"
	"image/jpeg"
	"io"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
	"testing"
	"time"
)

// cpuOf measures CPU time, which other work on the machine disturbs less than wall time.
func cpuOf(b *testing.B, who int, work func() error) time.Duration {
	b.Helper()
	used := func() time.Duration {
		var usage syscall.Rusage
		if err := syscall.Getrusage(who, &usage); err != nil {
			b.Fatal(err)
		}
		return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
	}
	before := used()
	if err := work(); err != nil {
		b.Fatal(err)
	}
	return used() - before
}

func reportCPU(b *testing.B, ours, peer time.Duration) {
	b.ReportMetric(ours.Seconds()*1000/float64(b.N), "cpu-ms/op")
	b.ReportMetric(peer.Seconds()*1000/float64(b.N), "peer-cpu-ms/op")
	b.ReportMetric(float64(ours)/float64(peer), "x-peer")
}

// twelveMegapixels is the file named by JOGAK_BENCH_PHOTO, or else the built-in picture enlarged,
// with grain to give it a photo's weight.
func twelveMegapixels(b *testing.B) []byte {
	if path := os.Getenv("JOGAK_BENCH_PHOTO"); path != "" {
		return readFile(b, path)
	}
	picture, random := shrink(decodeRGBA(b, BuiltIn().JPEG), image.Pt(4032, 3024)), rand.New(rand.NewPCG(1, 2))
	for i, sample := range picture.Pix {
		picture.Pix[i] = byte(int(sample)*7/8 + random.IntN(24))
	}
	var file bytes.Buffer
	if err := jpeg.Encode(&file, picture.RGBA, &jpeg.Options{Quality: 90}); err != nil {
		b.Fatal(err)
	}
	return file.Bytes()
}

// The peer is vipsthumbnail, making the game copy alone.
func BenchmarkPrepare12MP(b *testing.B) {
	if _, err := exec.LookPath("vipsthumbnail"); err != nil {
		b.Skip("vipsthumbnail is not installed")
	}
	upload, path := twelveMegapixels(b), filepath.Join(b.TempDir(), "upload.jpg")
	if err := os.WriteFile(path, upload, 0o600); err != nil {
		b.Fatal(err)
	}
	var ours, peer time.Duration
	for b.Loop() {
		ours += cpuOf(b, syscall.RUSAGE_SELF, func() error {
			_, err := NewStudio().Prepare(b.Context(), bytes.NewReader(upload))
			return err
		})
		peer += cpuOf(b, syscall.RUSAGE_CHILDREN, exec.Command("vipsthumbnail", path, "--size", "1600x1600", "-o", "copy.jpg[Q=88,strip]").Run)
	}
	reportCPU(b, ours, peer)
}

// The peer is one decode and encode of the game copy. The cache starts cold.
func Benchmark120Pieces(b *testing.B) {
	made := prepare(b, twelveMegapixels(b))
	load := func() ([]byte, error) { return io.ReadAll(bytes.NewReader(made.JPEG)) }
	var ours, peer time.Duration
	for b.Loop() {
		ours += cpuOf(b, syscall.RUSAGE_SELF, func() error {
			studio := NewStudio()
			for i := range 120 {
				x, y := i%12, i/12
				area := image.Rect(x*made.Width/12, y*made.Height/10, (x+1)*made.Width/12, (y+1)*made.Height/10)
				if _, err := studio.Piece("photo", load, area, i%4*90); err != nil {
					return err
				}
			}
			return nil
		})
		peer += cpuOf(b, syscall.RUSAGE_SELF, func() error {
			picture, err := jpeg.Decode(bytes.NewReader(made.JPEG))
			if err != nil {
				return err
			}
			return jpeg.Encode(&bytes.Buffer{}, picture, &jpeg.Options{Quality: jpegQuality})
		})
	}
	reportCPU(b, ours, peer)
}
