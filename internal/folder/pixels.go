package folder

import (
	"context"
	"errors"
	"time"

	"github.com/jogak-game/jogak/lib/photo"
	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/storage"
)

const (
	// searchPatience is how long a caller waits for a file to open, or for a scan to find where it has moved.
	searchPatience = 15 * time.Second
	// maxOpening bounds the threads that a network disk can block when it stops answering.
	maxOpening = 16
)

var (
	errMissing = model.FolderUnreachable("The photo's file is not where it was in the album's folder. It may have been moved or deleted, or its disk may not be mounted.")
	errSlow    = model.FolderUnreachable("The disk of the album's folder is not answering.")
)

func errFile(cause error) error {
	return model.FolderUnreachable("The photo's file can't be read: " + causeOf(cause) + ".")
}

// Thumbnail makes that of a folder's photo from its file.
func (s *Service) Thumbnail(ctx context.Context, albumPhotoID string) ([]byte, error) {
	made, err := s.pixels(ctx, storage.FolderRequest{AlbumPhotoID: albumPhotoID})
	return made.Thumbnail, err
}

// Copy makes the copy that an album keeps of a photo, from its file.
func (s *Service) Copy(ctx context.Context, albumPhotoID string) (photo.Copy, error) {
	return s.pixels(ctx, storage.FolderRequest{AlbumPhotoID: albumPhotoID, WantsCopy: true})
}

func (s *Service) pixels(ctx context.Context, r storage.FolderRequest) (photo.Copy, error) {
	made, err := s.makeHere(ctx, r)
	if errors.Is(err, storage.ErrNoFolderLease) {
		return s.ask(ctx, r)
	}
	return made, err
}

// makeHere reads this node's folder. It returns storage.ErrNoFolderLease if only the node that scans can help.
func (s *Service) makeHere(ctx context.Context, r storage.FolderRequest) (made photo.Copy, _ error) {
	if s.config.Dir == "" {
		return made, storage.ErrNoFolderLease
	}
	file, err := s.find(ctx, r.AlbumPhotoID)
	if err != nil {
		return made, err
	}
	defer file.Close()
	if r.WantsCopy {
		made, err = s.studio.Prepare(ctx, file, model.KeptCopySize)
	} else {
		made.Thumbnail, err = s.studio.Thumbnail(ctx, file)
	}
	return made, err
}

// find opens a file of the photo. If none is where it was, it has the folder scanned and looks again.
func (s *Service) find(ctx context.Context, albumPhotoID string) (*photo.Upload, error) {
	search, cancel := context.WithTimeout(ctx, searchPatience)
	defer cancel()
	for hasScanned := false; ; hasScanned = true {
		files, err := s.store.Files.Of(ctx, albumPhotoID)
		if err != nil {
			return nil, err
		}
		opened, err := s.openInTime(ctx, search.Done(), files)
		if !errors.Is(err, errMissing) || hasScanned {
			return opened, err
		}
		var paths []string
		for _, f := range files {
			paths = append(paths, f.Path)
		}
		if err := s.Rescan(search, paths...); search.Err() != nil {
			return nil, errMissing
		} else if err != nil {
			return nil, err
		}
	}
}

// openInTime is openAny for a caller who can give up, which a read from a disk can't.
func (s *Service) openInTime(ctx context.Context, giveUp <-chan struct{}, files []model.FolderFile) (*photo.Upload, error) {
	select {
	case s.opening <- struct{}{}:
	case <-giveUp:
		return nil, errSlow
	}
	type outcome struct {
		file *photo.Upload
		err  error
	}
	done := make(chan outcome)
	go func() {
		defer func() { <-s.opening }()
		file, err := s.openAny(ctx, files)
		select {
		case done <- outcome{file, err}:
		case <-giveUp:
			if err == nil {
				file.Close()
			}
		}
	}()
	select {
	case opened := <-done:
		return opened.file, opened.err
	case <-giveUp:
		return nil, errSlow
	}
}

// openAny opens the first of the files that still has its fingerprint. A path that has another picture
// by now must not be shown as this photo, since that may be one that a keeper has taken out.
func (s *Service) openAny(ctx context.Context, files []model.FolderFile) (*photo.Upload, error) {
	t, err := openTree(s.config)
	if err != nil {
		return nil, errMissing // The scan that follows says what is wrong with the folder.
	}
	defer t.close()
	var failure error = errMissing
	for _, f := range files {
		file, stamp, err := t.open(f.Path)
		if err == nil {
			var facts photo.Facts
			if facts, err = photo.Describe(file, stamp.Size); err == nil && facts.Fingerprint == f.Fingerprint {
				return photo.Opened(ctx, file)
			}
			_ = file.Close()
		}
		if model.CodeOf(err) == model.Internal && !isGone(err) {
			failure = errFile(err)
		}
	}
	return nil, failure
}
