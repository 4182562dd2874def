package album

import (
	"cmp"
	"context"
	"errors"
	"io"

	"github.com/jogak-game/jogak/internal/live"
	"github.com/jogak-game/jogak/lib/photo"
	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/storage"
)

// Photos answers for albums' photos.
type Photos struct {
	store  Storage
	hub    *live.Hub
	games  games
	studio *photo.Studio
}

// File is an upload.
type File interface {
	io.Reader
	io.ReaderAt
	Size() int64
}

func (s *Photos) view(seen storage.SeenPhoto, err error) (*model.AlbumPhotoView, error) {
	if err != nil {
		return nil, err
	}
	return seen.View(seen.Viewer, s.hub.Links())
}

// Read reads a photo for a member.
func (s *Photos) Read(ctx context.Context, photoID, memberID string) (*model.AlbumPhotoView, error) {
	return s.view(s.store.Photos.ByID(ctx, photoID, memberID))
}

// List pages an album's photos for its viewer, from a day backwards if one is given.
func (s *Photos) List(ctx context.Context, album *model.AlbumView, takenBy model.Date, skip int, page storage.Page) ([]*model.AlbumPhotoView, storage.PageInfo, error) {
	if err := model.CheckPhotosSkipped(skip); err != nil {
		return nil, storage.PageInfo{}, err
	}
	photos, info, err := s.store.Photos.List(ctx, album.ID, takenBy, skip, page)
	views := make([]*model.AlbumPhotoView, len(photos))
	for i := 0; i < len(photos) && err == nil; i++ {
		views[i], err = photos[i].View(album.Viewer, s.hub.Links())
	}
	return views, info, err
}

// Months counts an album's photos by month.
func (s *Photos) Months(ctx context.Context, album *model.AlbumView) ([]*model.AlbumMonth, error) {
	days, err := s.store.Photos.CountByDay(ctx, album.ID)
	return model.MonthsOf(days), err
}

// HasFile reports whether one of an album's photos came from the file that has this fingerprint.
func (s *Photos) HasFile(ctx context.Context, album *model.AlbumView, fingerprint string) (bool, error) {
	if err := model.CheckFingerprint(fingerprint); err != nil {
		return false, err
	}
	_, err := s.store.Photos.Twin(ctx, &model.AlbumPhoto{AlbumID: album.ID, Fingerprint: fingerprint})
	if errors.Is(err, model.ErrNoAlbumPhoto) {
		return false, nil
	}
	return err == nil, err
}

// Add puts a member's upload in an album. If the album has that photo already, it returns that one.
func (s *Photos) Add(ctx context.Context, albumID, memberID string, file File, edit model.PhotoEdit) (*model.AlbumPhotoView, error) {
	a, err := s.store.Albums.ByID(ctx, albumID)
	if err == nil {
		err = a.Admit(memberID)
	}
	if err != nil {
		return nil, err
	}
	p := &model.AlbumPhoto{AlbumID: albumID, AddedBy: memberID}
	return s.view(s.add(ctx, a, p, file, edit, model.AddAgain(edit, s.hub.Clock().Wall())))
}

// add completes a photo from its file and stores it. If the album has its twin, onTwin runs on that one
// instead. A file that the album has seen before is not decoded again.
func (s *Photos) add(ctx context.Context, a *model.Album, p *model.AlbumPhoto, file File, edit model.PhotoEdit, onTwin model.AlbumPhotoCommand) (none storage.SeenPhoto, _ error) {
	facts, err := photo.Describe(file, file.Size())
	if err != nil {
		return none, err
	}
	p.ID, p.AddedAt, p.Present = model.NewID(s.hub.Rand()), s.hub.Clock().Wall(), true
	p.Fingerprint, p.TakenOn, p.Screenshot = facts.Fingerprint, facts.TakenOn, facts.Screenshot
	if err := edit.Apply(p, p.AddedAt); err != nil {
		return none, err
	}
	twin, err := s.store.Photos.Twin(ctx, p)
	if err == nil && twin.Fingerprint == p.Fingerprint {
		// If the twin has been deleted since it was found, the photo is new after all.
		if twin, err = s.store.Photos.Change(ctx, twin.ID, p.AddedBy, onTwin); !errors.Is(err, model.ErrNoAlbumPhoto) {
			return twin, err
		}
	}
	if errors.Is(err, model.ErrNoAlbumPhoto) {
		err = model.CheckPhotoCount(a.PhotoCount)
	}
	if err != nil {
		return none, err
	}
	images, err := s.develop(ctx, p, file)
	if err != nil {
		return none, err
	}
	return s.store.Photos.Add(ctx, p, images, onTwin)
}

// develop makes a photo's copy, and measures its look.
func (s *Photos) develop(ctx context.Context, p *model.AlbumPhoto, file File) (storage.Images, error) {
	if err := s.store.Space.CheckForNewThings(ctx); err != nil {
		return storage.Images{}, err
	}
	made, err := s.studio.Prepare(ctx, file, model.KeptCopySize)
	if err != nil {
		return storage.Images{}, err
	}
	look, err := photo.LookOf(made.Thumbnail)
	p.CopyID, p.Width, p.Height, p.Look = model.PhotoID(made.JPEG), made.Width, made.Height, &look
	p.Merit = p.MeritAfter(nil)
	return storage.Images{JPEG: made.JPEG, Thumbnail: made.Thumbnail}, err
}

// Do runs a member's command on a photo.
func (s *Photos) Do(ctx context.Context, photoID, memberID string, command model.AlbumPhotoCommand) (*model.AlbumPhotoView, error) {
	return s.view(s.store.Photos.Change(ctx, photoID, memberID, command))
}

// Delete takes a photo out of its album, and with everywhere out of the games made of it too. Whoever added
// it can still do the latter once it has left the album, which also lets a request that failed half way be made again.
func (s *Photos) Delete(ctx context.Context, photoID, memberID string, everywhere bool) error {
	// A caller who hangs up has still asked for it.
	ctx = context.WithoutCancel(ctx)
	err := s.store.Photos.Delete(ctx, photoID, memberID, func(p *model.AlbumPhoto, by model.AlbumViewer) error { return p.MayDelete(by, everywhere) })
	if !everywhere || err != nil && !errors.Is(err, model.ErrNoAlbumPhoto) {
		return err
	}
	own := model.PhotoFilter{AlbumPhotoID: photoID, UploaderID: memberID}
	if err != nil {
		// An empty id would choose all of the member's photos.
		if !model.IsID(photoID) {
			return err
		}
		if uses, failure := s.store.Games.Uses(ctx, own); len(uses) == 0 {
			return cmp.Or(failure, err)
		}
	}
	return s.games.takeBack(ctx, own)
}
