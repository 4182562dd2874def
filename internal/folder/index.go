package folder

import "github.com/jogak-game/jogak/model"

// maxIndexed bounds the index's memory, at about 250 bytes a file. It leaves room for copies, and for a full album to be moved.
const maxIndexed = 3 * model.MaxAlbumPhotos

// index is the stored files, kept in memory so that a scan that finds nothing new reads no row of them.
type index struct {
	// files are by path. It is nil until it is loaded.
	files map[string]*entry
	// scans counts those that have begun.
	scans int
	// isSettled says that every photo that has no file has been hidden.
	isSettled bool
}

type entry struct {
	model.FolderFile
	// seenIn is the number of the last scan that came to the file, and readIn that of the last that opened it.
	seenIn, readIn int
	// isDoubted has the file read again, whatever its stamp says. isWaiting does so once the album has room.
	isDoubted, isWaiting bool
}

func (x *index) doubt(paths []string) {
	for _, path := range paths {
		if e := x.files[path]; e != nil {
			e.isDoubted = true
		}
	}
}
