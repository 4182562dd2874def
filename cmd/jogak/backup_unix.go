//go:build unix

package main

import (
	"os"

	"golang.org/x/sys/unix"
)

// lockFile locks a file, if its filesystem has locks. The lock is on a copy of the descriptor, so it outlasts the
// file's closing. On a file that was opened anew, an SMB share would refuse our own writes.
func lockFile(file *os.File) (release func()) {
	locked, err := unix.Dup(int(file.Fd()))
	if err != nil {
		return func() {}
	}
	_ = unix.Flock(locked, unix.LOCK_EX)
	return func() { _ = unix.Close(locked) }
}

func removeUnlessHeld(name string) {
	file, err := os.OpenFile(name, os.O_RDWR, 0)
	if err != nil {
		return
	}
	defer file.Close()
	if unix.Flock(int(file.Fd()), unix.LOCK_EX|unix.LOCK_NB) == nil {
		_ = os.Remove(name)
	}
}
