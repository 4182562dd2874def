package memory

import (
	"math"
	"sync"

	"github.com/KimMachineGun/automemlimit/memlimit"
)

// Host is the least of the machine's memory, its container's limit and the process's own, in bytes.
var Host = sync.OnceValue(func() int64 {
	least := uint64(math.MaxInt) // This is 2 GB on a 32-bit processor.
	for _, limit := range []memlimit.Provider{memlimit.FromSystem, memlimit.FromCgroup, DataLimit} {
		if bytes, err := limit(); err == nil {
			least = min(least, bytes)
		}
	}
	return int64(least)
})
