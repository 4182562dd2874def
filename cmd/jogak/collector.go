package main

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
)

// leastHeadroom is how much may be allocated between collections, however small the heap.
const leastHeadroom = 64 << 20

// paceCollector spares a small heap, which doubles every few hundred moves, most of its collections.
// A large heap keeps Go's default, and GOGC overrides both.
func paceCollector() {
	if os.Getenv("GOGC") != "" {
		return
	}
	sizes := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	metrics.Read(sizes)
	debug.SetGCPercent(percentFor(sizes[0].Value.Uint64()))
	// Again after the next collection, which frees this.
	runtime.AddCleanup(new(*byte), func(struct{}) { paceCollector() }, struct{}{})
}

func percentFor(liveBytes uint64) int {
	// Go takes no heap to be smaller than this.
	const smallestHeap = 4 << 20
	return int(max(100, 100*leastHeadroom/max(liveBytes, smallestHeap)))
}
