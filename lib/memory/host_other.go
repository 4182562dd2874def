//go:build !linux

package memory

import "errors"

// DataLimit fails, since only Linux holds a process to a size.
func DataLimit() (uint64, error) { return 0, errors.ErrUnsupported }
