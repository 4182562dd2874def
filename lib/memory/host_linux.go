package memory

import "golang.org/x/sys/unix"

// DataLimit is what `prlimit --data`, `ulimit -d` and systemd's LimitDATA set.
func DataLimit() (uint64, error) {
	var limit unix.Rlimit
	err := unix.Getrlimit(unix.RLIMIT_DATA, &limit)
	return limit.Cur, err
}
