//go:build !linux

package memory

import "errors"

// DataLimit fails, since only Linux limits a process's size.
func DataLimit() (uint64, error) { return 0, errors.ErrUnsupported }
