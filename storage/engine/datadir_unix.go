//go:build unix

package engine

import (
	"os"
	"syscall"
)

// unlockedVFS is SQLite's layer over the system's files, less the locks.
const unlockedVFS = "unix-none"

// handOverFromRoot gives a file of root's to the owner of its folder, who could not open it otherwise.
func handOverFromRoot(folder *os.Root, name string) error {
	file, err := folder.Lstat(name)
	if err != nil {
		return err
	}
	dir, err := folder.Stat(".")
	if err != nil {
		return err
	}
	owner := dir.Sys().(*syscall.Stat_t)
	if file.Sys().(*syscall.Stat_t).Uid != 0 || owner.Uid == 0 {
		return nil
	}
	return folder.Lchown(name, int(owner.Uid), int(owner.Gid))
}
