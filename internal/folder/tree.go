package folder

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"syscall"

	"github.com/jogak-game/jogak/model"
)

// listingChunk is how many of a folder's entries are in memory at once.
const listingChunk = 512

var errNotRegular = errors.New("it is not a regular file")

// tree is the open folder. Nothing outside it can be reached through it.
type tree struct {
	root *os.Root
	// dataDir is nil if Jogak has no data folder.
	dataDir fs.FileInfo
}

// openTree opens the folder anew each time, because a disk may have been mounted there since.
func openTree(config Config) (*tree, error) {
	// With the dot, a FIFO at this path is refused. Without it, opening one would block.
	root, err := os.OpenRoot(config.Dir + string(filepath.Separator) + ".")
	if err != nil {
		return nil, err
	}
	t := &tree{root: root}
	if config.DataDir != "" {
		t.dataDir, _ = os.Stat(config.DataDir)
	}
	return t, nil
}

func (t *tree) close() { _ = t.root.Close() }

// visitor is told of each file that has a photo's name, and of each folder that can't be listed.
type visitor interface {
	visitFile(path string, stamp model.FileStamp) error
	visitUnreadable(path string, cause error) error
}

// walk goes through a folder and all below it, and passes over clutter and symbolic links. It stops at the visitor's first error.
func (t *tree) walk(dir string, v visitor) error {
	below, err := t.list(dir, v)
	for i := 0; err == nil && i < len(below); i++ {
		err = t.walk(below[i], v)
	}
	return err
}

// list visits one folder's files, and returns the folders in it.
func (t *tree) list(dir string, v visitor) (below []string, _ error) {
	listing, err := t.root.Open(dir + "/.")
	if err != nil {
		return nil, v.visitUnreadable(dir, err)
	}
	defer listing.Close()
	prefix := dir + "/"
	if dir == "." {
		prefix = ""
	}
	hasBeside := func(name string) bool {
		_, err := t.root.Lstat(path.Join(dir, name))
		return err == nil
	}
	for {
		entries, err := listing.Readdir(listingChunk)
		for _, entry := range entries {
			switch name := entry.Name(); {
			case entry.Mode().IsRegular() && model.IsPhotoFileName(name):
				if err := v.visitFile(prefix+name, stampOf(entry)); err != nil {
					return nil, err
				}
			case entry.IsDir() && !model.IsClutterFolder(name, hasBeside) && !os.SameFile(entry, t.dataDir):
				below = append(below, prefix+name)
			}
		}
		if errors.Is(err, io.EOF) {
			return below, nil
		} else if err != nil {
			return below, v.visitUnreadable(dir, err)
		}
	}
}

func stampOf(info fs.FileInfo) model.FileStamp {
	return model.FileStamp{Size: info.Size(), ModifiedNs: info.ModTime().UnixNano()}
}

// open opens a regular file, and refuses whatever else has taken its place since it was listed.
func (t *tree) open(path string) (*os.File, model.FileStamp, error) {
	listed, err := t.root.Lstat(path)
	if err != nil {
		return nil, model.FileStamp{}, err
	}
	if !listed.Mode().IsRegular() {
		return nil, model.FileStamp{}, errNotRegular
	}
	file, err := t.root.OpenFile(path, os.O_RDONLY|syscall.O_NONBLOCK, 0)
	if err != nil {
		return nil, model.FileStamp{}, err
	}
	opened, err := file.Stat()
	if err == nil && !opened.Mode().IsRegular() {
		err = errNotRegular
	}
	if err != nil {
		return nil, model.FileStamp{}, errors.Join(err, file.Close())
	}
	return file, stampOf(opened), nil
}

// isGone reports whether an error says that no regular file or folder is at a path any more.
func isGone(err error) bool {
	return errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ENOTDIR) || errors.Is(err, errNotRegular)
}

// causeOf returns the system's words for an error, without the path.
func causeOf(err error) string {
	for {
		located, ok := errors.AsType[*fs.PathError](err)
		if !ok {
			return err.Error()
		}
		err = located.Err
	}
}
