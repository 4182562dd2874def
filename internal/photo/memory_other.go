//go:build !linux

package photo

import "errors"

// Only Linux can hold a process to a size. Elsewhere, the budget rests on the estimates alone.

func dataLimit() (uint64, error) { return 0, errors.ErrUnsupported }

func limitMemory(int64) error { return nil }

func isInMemory(string) bool { return false }
