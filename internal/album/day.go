package album

import (
	"context"
	"errors"

	"golang.org/x/sync/singleflight"

	"github.com/jogak-game/jogak/internal/jigsaw"
	"github.com/jogak-game/jogak/internal/live"
	"github.com/jogak-game/jogak/internal/room"
	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/storage"
)

// Days answers for the puzzle of each of an album's days.
type Days struct {
	store   Storage
	hub     *live.Hub
	albums  *Albums
	images  *Images
	jigsaws *jigsaw.Service

	choosing singleflight.Group
}

// Read returns a day as the album's viewer sees it. It chooses the day's photo if nobody has asked before.
func (s *Days) Read(ctx context.Context, album *model.AlbumView, date model.Date) (*model.DailyView, error) {
	day, err := s.day(ctx, album, date)
	if errors.Is(err, model.ErrNoDailyPhoto) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	return day.View(album, s.hub.Links())
}

// List pages the days that have a photo.
func (s *Days) List(ctx context.Context, album *model.AlbumView, page storage.Page) ([]*model.DailyView, storage.PageInfo, error) {
	days, info, err := s.store.Days.List(ctx, album.ID, album.Date, page, s.hub.Clock().Now())
	views := make([]*model.DailyView, len(days))
	for i := 0; i < len(days) && err == nil; i++ {
		views[i], err = days[i].View(album, s.hub.Links())
	}
	return views, info, err
}

func (s *Days) day(ctx context.Context, album *model.AlbumView, date model.Date) (*model.AlbumDay, error) {
	for {
		day, err := s.store.Days.On(ctx, album.ID, date, s.hub.Clock().Now())
		if err != nil || date <= album.Date && day.Stands(album.Date) {
			return day, err
		}
		if err := album.CheckDay(date); err != nil {
			return nil, err
		}
		// Others may be waiting for this same choice, so it goes on if this caller hangs up.
		_, err, _ = s.choosing.Do(album.ID+date.String(), func() (any, error) { return nil, s.fill(context.WithoutCancel(ctx), album, date) })
		if err != nil && !errors.Is(err, storage.ErrDayChanged) {
			return nil, err
		}
	}
}

// fill chooses a day's photo. Two nodes may do so at once, and the one that stores its choice first is right.
func (s *Days) fill(ctx context.Context, album *model.AlbumView, date model.Date) error {
	last, _, err := s.store.Days.List(ctx, album.ID, date, storage.Page{First: 1}, s.hub.Clock().Now())
	if err != nil {
		return err
	}
	var lastID string
	if len(last) > 0 {
		if lastID = last[0].Photo.ID; last[0].Date == date {
			return storage.ErrDayChanged
		}
	}
	chosen, err := s.choose(ctx, album.ID, date, lastID)
	if errors.Is(err, model.ErrNoDailyPhoto) && lastID != "" {
		chosen, err = s.choose(ctx, album.ID, date, "") // The album has no other.
	}
	if errors.Is(err, model.ErrNoDailyPhoto) {
		// Another node may have taken the only photo for this very day.
		if day, _ := s.store.Days.On(ctx, album.ID, date, s.hub.Clock().Now()); day.Stands(album.Date) {
			return storage.ErrDayChanged
		}
	}
	if err != nil {
		return err
	}
	return s.store.Days.Set(ctx, date, chosen, s.hub.Clock().Now(), func(present *model.AlbumDay) error {
		if present.Stands(album.Date) {
			return storage.ErrDayChanged
		}
		return nil
	})
}

// Skip gives today another photo, for a member. If two ask at once, it changes once.
func (s *Days) Skip(ctx context.Context, albumID, memberID string) (*model.AlbumView, error) {
	album, err := s.albums.Read(ctx, albumID, memberID)
	if err != nil {
		return nil, err
	}
	day, err := s.day(ctx, album, album.Date)
	if err == nil {
		err = s.replace(ctx, day, memberID)
	}
	if err != nil && !errors.Is(err, storage.ErrDayChanged) {
		return nil, err
	}
	return s.albums.Read(ctx, albumID, memberID)
}

func (s *Days) replace(ctx context.Context, day *model.AlbumDay, memberID string) error {
	if err := day.MaySkip(memberID); err != nil {
		return err
	}
	own := day.PlayOf(memberID).RoomID
	if err := s.albums.games.do(ctx, own, model.Check(model.DiscardIfUntouched)); err != nil {
		return err
	}
	chosen, err := s.choose(ctx, day.Photo.AlbumID, day.Date, day.Photo.ID)
	if errors.Is(err, model.ErrNoDailyPhoto) {
		return model.ErrNoOtherPhoto
	} else if err != nil {
		return err
	}
	err = s.store.Days.Set(ctx, day.Date, chosen, s.hub.Clock().Now(), func(present *model.AlbumDay) error {
		if present == nil || present.Photo.ID != day.Photo.ID {
			return storage.ErrDayChanged
		}
		return present.MaySkip(memberID)
	})
	if err != nil {
		return err
	}
	return s.discard(ctx, own)
}

// SetPieces remembers a member's size of puzzle. At a change, their jigsaws that have not been begun go, and so come again at that size.
func (s *Days) SetPieces(ctx context.Context, albumID, memberID string, pieces int) (*model.AlbumView, error) {
	before, err := s.albums.Read(ctx, albumID, memberID)
	if err != nil {
		return nil, err
	}
	if err := model.DailyOptions(before.Date, pieces).Check(); err != nil {
		return nil, err
	}
	if pieces != before.DailyPieces(nil) {
		untouched, err := s.store.Days.Untouched(ctx, albumID, memberID, 0, s.hub.Clock().Now())
		for i := 0; i < len(untouched) && err == nil; i++ {
			err = s.discard(ctx, untouched[i])
		}
		if err != nil {
			return nil, err
		}
	}
	return s.albums.Do(ctx, albumID, memberID, model.RememberPieces(memberID, &pieces))
}

// discard deletes a day's jigsaw unless it has been begun.
func (s *Days) discard(ctx context.Context, roomID string) error {
	if err := s.albums.games.do(ctx, roomID, model.DiscardIfUntouched); !errors.Is(err, model.ErrDayBegun) {
		return err
	}
	return nil
}

// Play returns a member's jigsaw of a day, and makes it if they have none. A nil date is today.
func (s *Days) Play(ctx context.Context, albumID, memberID string, date *model.Date, pieces *int) (*live.State, error) {
	for {
		state, err := s.play(ctx, albumID, memberID, date, pieces)
		if !errors.Is(err, storage.ErrDayChanged) {
			return state, err
		}
	}
}

func (s *Days) play(ctx context.Context, albumID, memberID string, date *model.Date, pieces *int) (*live.State, error) {
	album, err := s.albums.Read(ctx, albumID, memberID)
	if err != nil {
		return nil, err
	}
	if date == nil {
		date = &album.Date
	}
	options := model.DailyOptions(*date, album.DailyPieces(pieces))
	if err := options.Check(); err != nil {
		return nil, err
	}
	day, err := s.day(ctx, album, *date)
	if err != nil {
		return nil, err
	}
	if own := day.PlayOf(memberID).RoomID; own != "" {
		state, err := s.hub.Do(ctx, own, model.ReturnToDaily(memberID, album.Me.Nickname))
		if errors.Is(err, model.ErrNoRoom) {
			return nil, storage.ErrDayChanged
		}
		return state, err
	}
	untouched, err := s.store.Days.Untouched(ctx, albumID, memberID, *date, s.hub.Clock().Now())
	if err != nil {
		return nil, err
	}
	// It is not named after the album, of which a guest at its table must learn nothing.
	request := room.Request{MemberID: memberID, Title: date.String(), With: storage.WithDailyPlay(day, memberID, model.RememberPieces(memberID, pieces))}
	state, err := s.jigsaws.Create(ctx, request, jigsaw.Order{JigsawOptions: options, Source: s.images.Source(day.Photo.ID, memberID)})
	for i := 0; i < len(untouched) && err == nil; i++ {
		// One that is left by a failure here expires by itself.
		live.LogUnexpected("discarding a day's jigsaw", s.discard(ctx, untouched[i]))
	}
	return state, err
}
