package engine

import "golang.org/x/sys/windows"

// diskSpace returns the bytes that are free to this user on a folder's filesystem, and its size.
func diskSpace(dir string) (free, total int64, err error) {
	// A UNC name must end in a backslash.
	name, err := windows.UTF16PtrFromString(dir + `\`)
	if err != nil {
		return 0, 0, err
	}
	var available, size uint64
	err = windows.GetDiskFreeSpaceEx(name, &available, &size, nil)
	return int64(available), int64(size), err
}
