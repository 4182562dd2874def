//go:build unix

package main

import (
	"os"

	"golang.org/x/sys/unix"
)

// hold locks a file, if its filesystem has locks. The lock is on a copy of the descriptor, so it outlasts the
// file's closing. On a file that was opened anew, an SMB share would refuse our own writes.
func hold(file *os.File) (release func()) {
	held, err := unix.Dup(int(file.Fd()))
	if err != nil {
		return func() {}
	}
	_ = unix.Flock(held, unix.LOCK_EX)
	return func() { _ = unix.Close(held) }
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
