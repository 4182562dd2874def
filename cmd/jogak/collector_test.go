package main

import "testing"

func TestOnlyASmallHeapMayMoreThanDouble(t *testing.T) {
	for liveMB, want := range map[uint64]int{0: 1600, 16: 400, 64: 100, 2000: 75} {
		if got := percentFor(liveMB << 20); got != want {
			t.Errorf("%d MB may grow by %d%%, want %d%%", liveMB, got, want)
		}
	}
}
