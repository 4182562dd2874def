package transport

import (
	"strconv"
	"strings"
	"testing"
)

func TestPersistedQueriesAreBoundedInBytes(t *testing.T) {
	for _, length := range []int{1, MaxQueryBytes} {
		cache, query := newPersistedQueries(), strings.Repeat("x", length)
		fits := PersistedQueryMemory / (persistedEntryMemory + length)
		for i := range 2 * fits {
			cache.Add(t.Context(), strconv.Itoa(i), query)
			cache.Add(t.Context(), strconv.Itoa(i), query)
			if _, found := cache.Get(t.Context(), "0"); !found {
				t.Fatalf("a query in use was dropped after %d others", i)
			}
		}
		if _, found := cache.Get(t.Context(), "1"); found || cache.latest.Len() != fits {
			t.Errorf("it has %d queries of %d bytes, want the latest %d", cache.latest.Len(), length, fits)
		}
	}
}
