package photo

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"sync/atomic"
	"syscall"

	"github.com/jogak-game/jogak/lib/memory"
	"github.com/jogak-game/jogak/model"
)

const (
	// maxBytesOnDisk lets fifty people send the largest files at the same moment.
	maxBytesOnDisk = 50 * MaxBytes
	// diskTempDir is the temporary folder that Unix systems keep on a disk even if /tmp is memory.
	diskTempDir = "/var/tmp"
)

// waitingBytes is the size of all this process's uploads.
var waitingBytes atomic.Int64

// Upload is a photo's file: one that waits in a temporary folder, or one that was already on a disk.
// Give it to the Studio as it is, one call at a time, and then close it.
type Upload struct {
	io.ReadSeeker
	file *os.File
	size int64
	// isTemporary is true of a file that Receive made, which counts in waitingBytes and is deleted by Close.
	isTemporary bool
	// room is how large waitingBytes may be in a temporary file's folder.
	room int64
	// sender ends when whoever sent the file no longer wants it.
	sender context.Context
}

// Receive writes a file to a temporary folder. Once sender has ended, Prepare gives the file up, even
// within a mutation that nothing else can stop.
func Receive(sender context.Context, from io.Reader) (*Upload, error) {
	file, room, err := createTemp()
	if err != nil {
		return nil, fmt.Errorf("make a file for an upload: %w", err)
	}
	// With no name, a private photo can't outlive a crash. Windows refuses this, and has it done in Close.
	_ = os.Remove(file.Name())
	u := &Upload{ReadSeeker: file, file: file, isTemporary: true, room: room, sender: sender}
	if _, err = io.Copy(uploadWriter{u}, from); err == nil {
		_, err = file.Seek(0, io.SeekStart)
	}
	if err != nil {
		u.Close()
		return nil, err
	}
	return u, nil
}

// Opened takes over a file that is already on a disk, and makes no copy of it. Once ctx has ended, work on the file
// is given up. The file is closed by Close, or at once if Opened fails.
func Opened(ctx context.Context, file *os.File) (*Upload, error) {
	info, err := file.Stat()
	if err == nil && !info.Mode().IsRegular() {
		err = fmt.Errorf("%s is not a regular file", info.Name())
	}
	if err != nil {
		_ = file.Close()
		return nil, fmt.Errorf("open a photo: %w", err)
	}
	return &Upload{ReadSeeker: file, file: file, size: info.Size(), sender: ctx}, nil
}

// ReadAt reads a part of the file, whatever has been read before.
func (u *Upload) ReadAt(p []byte, at int64) (int, error) { return u.file.ReadAt(p, at) }

// whileWanted returns a context that also ends with the file's sender.
func (u *Upload) whileWanted(ctx context.Context) (context.Context, context.CancelFunc) {
	ctx, cancel := context.WithCancel(ctx)
	stop := context.AfterFunc(u.sender, cancel)
	return ctx, func() { stop(); cancel() }
}

// Size is the file's length in bytes.
func (u *Upload) Size() int64 { return u.size }

// Close closes the file, and deletes it if Receive made it.
func (u *Upload) Close() {
	_ = u.file.Close()
	if u.isTemporary {
		waitingBytes.Add(-u.size)
		_ = os.Remove(u.file.Name())
	}
}

// createTemp prefers a folder on a disk, and says how many bytes may wait in the one that it chose.
func createTemp() (_ *os.File, room int64, _ error) {
	const pattern = "jogak-upload-"
	room = maxBytesOnDisk
	if isInMemory(os.TempDir()) {
		if !isInMemory(diskTempDir) {
			if file, err := os.CreateTemp(diskTempDir, pattern); err == nil {
				return file, room, nil
			}
		}
		room = min(room, memory.Host()/8)
	}
	file, err := os.CreateTemp("", pattern)
	return file, room, err
}

// uploadWriter counts what it writes against the room that all uploads share.
type uploadWriter struct{ *Upload }

func (w uploadWriter) Write(p []byte) (int, error) {
	w.size += int64(len(p))
	if waitingBytes.Add(int64(len(p))) > w.room {
		return 0, errBusy()
	}
	n, err := w.file.Write(p)
	if errors.Is(err, syscall.ENOSPC) {
		return n, model.Errorf(model.Unavailable, "The server's disk has no room for the photo. Try a smaller one, or tell whoever runs the server.").Because("DISK_FULL")
	}
	return n, err
}
