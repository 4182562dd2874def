//go:build !linux

package photo

// Only Linux can limit a process to a size. Elsewhere, the budget rests on the estimates alone.

func limitMemory(int64) error { return nil }

func isInMemory(string) bool { return false }
