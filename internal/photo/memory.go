package photo

import (
	"math"
	"sync"

	"github.com/KimMachineGun/automemlimit/memlimit"
)

const megabyte = 1 << 20

// hostMemory is the least of the machine's memory, its container's limit and the process's own.
var hostMemory = sync.OnceValue(func() int64 {
	least := uint64(math.MaxInt) // This is 2 GB on a 32-bit processor.
	for _, limit := range []memlimit.Provider{memlimit.FromSystem, memlimit.FromCgroup, dataLimit} {
		if bytes, err := limit(); err == nil {
			least = min(least, bytes)
		}
	}
	return int64(least)
})

// memoryPlan divides a host's memory. What is left is for the rooms, the database and the system.
type memoryPlan struct {
	// workers is for all photo workers together.
	workers int64
	// downloads is for the game copies that are being sent to players.
	downloads int64
	// uploads is for the files that wait, if they can only wait in a folder that is itself memory.
	uploads int64
}

func planMemory(host int64) memoryPlan {
	return memoryPlan{workers: host / 2, downloads: host / 12, uploads: host / 8}
}
