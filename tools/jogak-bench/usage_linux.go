package main

import (
	"time"

	"golang.org/x/sys/unix"
)

// ownCPU is the user and system time of all of a process's threads. Unlike /proc, which counts
// hundredths of a second, the process's clock is exact.
func ownCPU(pid int) (time.Duration, error) {
	var used unix.Timespec
	err := unix.ClockGettime(int32(^pid<<3|2), &used) // The id that clock_getcpuclockid(3) gives.
	return time.Duration(used.Nano()), err
}

func flushDisks() { unix.Sync() }

func isInMemory(dir string) bool {
	var fs unix.Statfs_t
	return unix.Statfs(dir, &fs) == nil && fs.Type == unix.TMPFS_MAGIC
}
