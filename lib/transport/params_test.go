package transport

import (
	"runtime"
	"strings"
	"testing"
)

func TestAQueryDoesNotKeepTheRestOfItsURL(t *testing.T) {
	heap := func() int {
		var stats runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&stats)
		return int(stats.HeapAlloc)
	}
	before := heap()
	var cached []string
	for range 200 {
		params, err := paramsFromURL("query={serverTime}&padding=" + strings.Repeat("x", 100<<10))
		if err != nil {
			t.Fatal(err)
		}
		cached = append(cached, params.Query)
	}
	if grown := heap() - before; grown > 5<<20 {
		t.Errorf("200 short queries keep %d kB", grown>>10)
	}
	runtime.KeepAlive(cached)
}
