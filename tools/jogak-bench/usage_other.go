//go:build !linux

package main

import (
	"errors"
	"time"
)

func ownCPU(int) (time.Duration, error) {
	return 0, errors.New("the benchmark reads other processes' CPU time and memory, which it can do only on Linux")
}

func flushDisks() {}

func isInMemory(string) bool { return false }
