package album

import (
	"context"
	"errors"

	"github.com/jogak-game/jogak/internal/live"
	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/storage"
)

// Platform keeps the albums of whoever has the API key. It returns nothing of a photo.
type Platform struct {
	store  Storage
	hub    *live.Hub
	albums *Albums
	photos *Photos
}

func (s *Platform) album(ctx context.Context, externalID, field string) (*model.Album, error) {
	if err := model.CheckExternalID(externalID, field); err != nil {
		return nil, err
	}
	a, err := s.store.Albums.ByExternalID(ctx, externalID)
	if errors.Is(err, model.ErrNoAlbum) {
		return nil, model.ErrNoPlatformAlbum.At(field)
	}
	return a, err
}

// UpsertAlbum creates an album, or replaces what the platform says of it.
func (s *Platform) UpsertAlbum(ctx context.Context, described model.PlatformAlbum) error {
	now := s.hub.Clock().Wall()
	fresh, err := described.New(now, s.hub.Rand())
	if err != nil {
		return err
	}
	members, err := s.store.Albums.MembersOf(ctx, described)
	if err != nil {
		return err
	}
	replace := described.Replace(members, now)
	if err := replace(fresh); err != nil {
		return err
	}
	a, err := s.store.Albums.ByExternalID(ctx, described.ExternalID)
	if errors.Is(err, model.ErrNoAlbum) {
		if err = s.store.Albums.Create(ctx, fresh); !errors.Is(err, storage.ErrConflict) {
			return err
		}
		// The same album was sent twice at once.
		a, err = s.store.Albums.ByExternalID(ctx, described.ExternalID)
	}
	if err == nil {
		_, err = s.albums.removeBy(ctx, a.ID, replace)
	}
	return err
}

// DeleteAlbum deletes an album. Unless keepGames, the games made of its photos go too.
func (s *Platform) DeleteAlbum(ctx context.Context, externalID string, keepGames bool) error {
	a, err := s.album(ctx, externalID, "externalId")
	if err != nil {
		return err
	}
	return s.albums.Delete(ctx, a.ID, model.CloseAlbum, keepGames)
}

// photo returns an album, and as much of a photo in it as the platform's ids say.
func (s *Platform) photo(ctx context.Context, albumExternalID, externalID string) (*model.Album, *model.AlbumPhoto, error) {
	a, err := s.album(ctx, albumExternalID, "albumExternalId")
	if err != nil {
		return nil, nil, err
	}
	return a, &model.AlbumPhoto{AlbumID: a.ID, ExternalID: externalID}, model.CheckExternalID(externalID, "externalId")
}

// UpsertPhoto adds a photo, or replaces the one that has its id.
func (s *Platform) UpsertPhoto(ctx context.Context, albumExternalID, externalID string, file File, edit model.PhotoEdit) error {
	a, p, err := s.photo(ctx, albumExternalID, externalID)
	if err == nil {
		_, err = s.photos.add(ctx, a, p, file, edit, model.ReplaceAlbumPhoto(p))
	}
	return err
}

// DeletePhoto takes a photo out of its album, and with everywhere out of the games made of it too.
func (s *Platform) DeletePhoto(ctx context.Context, albumExternalID, externalID string, everywhere bool) error {
	// A caller who hangs up has still asked for it.
	ctx = context.WithoutCancel(ctx)
	_, p, err := s.photo(ctx, albumExternalID, externalID)
	if err != nil {
		return err
	}
	found, err := s.store.Photos.Twin(ctx, p)
	if errors.Is(err, model.ErrNoAlbumPhoto) {
		return model.ErrNoPlatformPhoto
	} else if err != nil {
		return err
	}
	takeBack := func() error {
		if !everywhere {
			return nil
		}
		return s.photos.games.takeBack(ctx, model.PhotoFilter{AlbumPhotoID: found.ID})
	}
	// Before, so that a request that fails half way can be made again, and after, for the games made meanwhile.
	if err := takeBack(); err != nil {
		return err
	}
	if err := s.store.Photos.Delete(ctx, found.ID, "", func(*model.AlbumPhoto, model.AlbumViewer) error { return nil }); err != nil {
		return err
	}
	return takeBack()
}
