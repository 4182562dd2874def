package shape

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"testing"
	"unsafe"
)

func TestTheCountIsNearWhatWasAsked(t *testing.T) {
	for _, size := range []point{{1600, 1200}, {1600, 1600}, {900, 1600}, {4096, 1000}, {4096, 350}} {
		for count := MinPieces; count <= MaxPieces; count += 1 + count/100 {
			columns, rows, err := chooseGrid(size, count)
			got, allowed := columns*rows, count/10
			if count < 50 {
				allowed = max(2, count/8)
			}
			if err != nil || max(got-count, count-got) > allowed || got < MinPieces || got > MaxPieces {
				t.Errorf("%v in %d: got %d, %v", size, count, got, err)
			}
		}
	}
	for _, c := range []struct{ asked, classic, irregular int }{
		{-1, 6, 6}, {6, 6, 6}, {12, 12, 12}, {13, 12, 13}, {24, 24, 24}, {100, 100, 100}, {500, 500, 500}, {1000, 1000, 1000}, {9999, 4992, 5000},
	} {
		classic, irregular := mustCut(t, Classic, 4096, 3072, c.asked, 1), mustCut(t, Irregular, 4096, 3072, c.asked, 1)
		if len(classic) != c.classic || len(irregular) != c.irregular {
			t.Errorf("%+v: got %d and %d", c, len(classic), len(irregular))
		}
	}
}

func TestAPictureThatNoCutSuitsIsRefused(t *testing.T) {
	for _, kind := range kinds {
		for _, c := range [][3]int{{4096, 100, 6}, {20, 4096, 50}, {4096, 2, 6}, {299, 300, 100}, {0, 0, 6}, {-400, -300, 6}} {
			if _, err := Cut(kind, c[0], c[1], c[2], seeded(1)); !errors.Is(err, ErrTooThin) {
				t.Errorf("%s %v: got %v", kind, c, err)
			}
		}
	}
	if _, err := Cut("ROUND", 800, 600, 12, seeded(1)); err == nil || errors.Is(err, ErrTooThin) {
		t.Errorf("an unknown kind: got %v", err)
	}
}

func TestTheSeedDecidesTheCut(t *testing.T) {
	for _, kind := range kinds {
		cut := func(seed int) []Piece { return mustCut(t, kind, 800, 600, 48, seed) }
		first := cut(1)
		if !reflect.DeepEqual(first, cut(1)) || reflect.DeepEqual(first, cut(2)) {
			t.Errorf("%s: want the same cut from the same seed, and only from it", kind)
		}
	}
}

func TestAStoredPieceOpens(t *testing.T) {
	var got Piece
	err := json.Unmarshal([]byte(`{"x":1,"y":2,"o":"M0 0z","n":[3],"e":true,"w":4.5,"h":6}`), &got)
	if want := (Piece{1, 2, "M0 0z", []int{3}, true, 4.5, 6}); err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestTheLargestCutIsCompact(t *testing.T) {
	for _, kind := range kinds {
		var sent []map[string]any
		memory := 0
		for _, p := range mustCut(t, kind, 4096, 3072, MaxPieces, 1) {
			sent = append(sent, map[string]any{"x": p.X, "y": p.Y, "outline": p.Outline, "neighbours": p.Neighbours, "edge": p.Edge})
			// The allocator rounds blocks of these sizes up to about 16 bytes.
			memory += int(unsafe.Sizeof(p)) + (len(p.Outline)+15)/16*16 + (8*cap(p.Neighbours)+15)/16*16
		}
		var zipped bytes.Buffer
		w := gzip.NewWriter(&zipped)
		if err := errors.Join(json.NewEncoder(w).Encode(sent), w.Close()); err != nil {
			t.Fatal(err)
		}
		t.Logf("%s: %d bytes gzipped, %d in memory", kind, zipped.Len(), memory)
		if zipped.Len() > 600_000 || memory >= 2_000_000 {
			t.Errorf("%s: want at most 600 kB gzipped and 2 MB in memory", kind)
		}
	}
}

func BenchmarkCut(b *testing.B) {
	for _, kind := range kinds {
		// Both have pieces of one size, and so outlines with as many digits.
		for _, c := range [][3]int{{1296, 972, 500}, {4096, 3072, 5000}} {
			b.Run(fmt.Sprint(kind, "/", c[2]), func(b *testing.B) {
				for b.Loop() {
					mustCut(b, kind, c[0], c[1], c[2], 1)
				}
			})
		}
	}
}
