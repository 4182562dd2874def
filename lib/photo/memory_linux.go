package photo

import (
	"fmt"
	"os"

	"golang.org/x/sys/unix"

	"github.com/jogak-game/jogak/lib/memory"
)

// limitMemory lets a worker map so many bytes more than it has now. If it asks for more, it crashes.
func limitMemory(bytes int64) error {
	// Should the machine run out all the same, the kernel is to kill this process and not the server.
	// A sandbox may forbid saying so.
	_ = os.WriteFile("/proc/self/oom_score_adj", []byte("1000"), 0)
	growWasmInPlace(bytes)
	if raceDetector {
		return nil // The detector maps several times what the program uses.
	}
	statm, err := os.ReadFile("/proc/self/statm")
	if err != nil {
		return err
	}
	var skipped, dataPages uint64
	if _, err := fmt.Sscan(string(statm), &skipped, &skipped, &skipped, &skipped, &skipped, &dataPages); err != nil {
		return err
	}
	inherited, err := memory.DataLimit()
	if err != nil {
		return err
	}
	limit := min(inherited, dataPages*uint64(os.Getpagesize())+uint64(bytes))
	// Where a sandbox forbids this, the estimate stands alone, as on other systems.
	_ = unix.Setrlimit(unix.RLIMIT_DATA, &unix.Rlimit{Cur: limit, Max: limit})
	return nil
}

// isInMemory says whether a folder's files are kept in memory and not on a disk.
func isInMemory(folder string) bool {
	var fs unix.Statfs_t
	return unix.Statfs(folder, &fs) == nil && fs.Type == unix.TMPFS_MAGIC
}
