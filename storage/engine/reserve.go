package engine

import (
	"crypto/rand"
	"errors"
	"io"
	"log/slog"
	"os"
	"path/filepath"
	"sync"
	"sync/atomic"

	"github.com/jogak-game/jogak/model"
)

const (
	// maxReserve is enough for the write-ahead log while the largest photo is deleted.
	maxReserve = 16 << 20
	// The reserve is given up in parts, so that another program that is filling the disk can't take it all at once.
	reserveParts = 8
)

// ErrDiskFull refuses a change that needs more space.
var ErrDiskFull = &model.Error{Code: model.Unavailable, Reason: "DISK_FULL", Message: "The server's disk is full. Delete a room, keepsake or solo game to make space."}

// reserve is a file that occupies some of the disk's space. SQLite needs space to delete, and even to
// open, so on a full disk this is given up to it. A nil reserve, which PostgreSQL has, is never short.
type reserve struct {
	mu   sync.Mutex
	file *os.File
	// size is how many bytes the file has, and whole how many it should have.
	size, whole int64
	short       atomic.Bool
}

func openReserve(dir string) (*reserve, error) {
	free, total, err := diskSpace(dir)
	if err != nil {
		return nil, err
	}
	file, err := os.OpenFile(filepath.Join(dir, reserveFile), os.O_RDWR, 0)
	if err != nil {
		return nil, err
	}
	r := &reserve{file: file, whole: min(maxReserve, total/4)}
	if r.size, err = file.Seek(0, io.SeekEnd); err != nil {
		return nil, errors.Join(err, file.Close())
	}
	if free < r.part() {
		r.spend()
	}
	return r, nil
}

func (r *reserve) part() int64 { return r.whole / reserveParts }

// lacks is how much of the disk must be free for the reserve to be refilled with one part to spare.
func (r *reserve) lacks() int64 { return max(r.whole-r.size, 0) + r.part() }

// checkSpace comes before whatever makes the database grow, which must not use up the reserve.
func (r *reserve) checkSpace() error {
	if r != nil && r.short.Load() {
		return ErrDiskFull
	}
	return nil
}

// checkSpaceForBlob also refuses a large value that would fit in the write-ahead log, and then not in the database.
func (r *reserve) checkSpaceForBlob(size int) error {
	if err := r.checkSpace(); err != nil || r == nil {
		return err
	}
	free, _, err := diskSpace(filepath.Dir(r.file.Name()))
	if err == nil && free < 2*int64(size) {
		slog.Warn("disk has no space for a photo")
		return ErrDiskFull
	}
	return err
}

// walPages is how long the write-ahead log may grow, if the reserve is to have space for copying it
// into the database and then for a deletion. With a whole reserve it is about SQLite's default.
func (r *reserve) walPages() int64 { return r.whole / 4 / pageSize }

// spend gives up one part, and reports whether there was any left.
func (r *reserve) spend() bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.setShort(true)
	left := max(r.size-r.part(), 0)
	if r.size == 0 || r.file.Truncate(left) != nil {
		return false
	}
	r.size = left
	return true
}

// refill makes the reserve whole, if that leaves a part's worth of the disk free.
func (r *reserve) refill() error {
	r.mu.Lock()
	defer r.mu.Unlock()
	missing := r.whole - r.size
	if missing <= 0 {
		return nil
	}
	free, _, err := diskSpace(filepath.Dir(r.file.Name()))
	if err == nil && free >= r.lacks() {
		// Zeros would take no space on a filesystem that compresses.
		var written int64
		written, err = io.CopyN(io.NewOffsetWriter(r.file, r.size), rand.Reader, missing)
		r.size += written
	}
	r.setShort(r.size < r.whole)
	return err
}

func (r *reserve) setShort(short bool) {
	switch was := r.short.Swap(short); {
	case short && !was:
		slog.Error("disk is full")
	case was && !short:
		slog.Info("disk has space again")
	}
}
