//go:build unix

package engine

import "golang.org/x/sys/unix"

// diskSpace returns the bytes that are free to this user on a folder's filesystem, and its size.
func diskSpace(dir string) (free, total int64, err error) {
	var stat unix.Statfs_t
	err = unix.Statfs(dir, &stat)
	return bytesOf(stat.Bavail, stat.Bsize), bytesOf(stat.Blocks, stat.Bsize), err
}

// The types of Statfs_t's fields differ between systems.
func bytesOf[Count, Size int32 | uint32 | int64 | uint64](blocks Count, size Size) int64 {
	return int64(blocks) * int64(size)
}
