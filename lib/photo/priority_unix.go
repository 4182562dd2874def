//go:build unix

package photo

import "golang.org/x/sys/unix"

// lowerPriority makes a worker give way to the server and to uploads. On Linux it applies only to the calling thread,
// which is enough: a worker does its jobs during init, and Go runs that on one thread.
func lowerPriority() {
	_ = unix.Setpriority(unix.PRIO_PROCESS, 0, 10) // It fails if the priority is lower already.
}
