package album

import (
	"context"
	"errors"

	"github.com/jogak-game/jogak/internal/live"
	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/storage"
)

// games acts on the games that were made of albums' photos.
type games struct {
	store Storage
	hub   *live.Hub
}

// takeBack takes the photos that a filter chooses out of every game.
func (g games) takeBack(ctx context.Context, filter model.PhotoFilter) error {
	// A room may be kept as a keepsake until its own turn comes, so a second look finds that keepsake.
	for range 2 {
		uses, err := g.store.Games.Uses(ctx, filter)
		if err != nil || len(uses) == 0 {
			return err
		}
		if err := g.end(ctx, uses, filter, ""); err != nil {
			return err
		}
	}
	return nil
}

// takeFrom leaves a member who loses their place none of the album's photos but those that they
// added, and those on a table that they share with another of its members.
func (g games) takeFrom(ctx context.Context, albumID, memberID string) error {
	filter := model.PhotoFilter{AlbumID: albumID, SparedID: memberID}
	uses, err := g.store.Games.LeftWith(ctx, filter, memberID)
	if err != nil {
		return err
	}
	if err := g.end(ctx, uses, filter, memberID); err != nil {
		return err
	}
	shared, err := g.store.Games.SeatedAt(ctx, filter, memberID)
	for i := 0; i < len(shared) && err == nil; i++ {
		err = g.do(ctx, shared[i].RoomID, model.WithdrawPhotos(filter, memberID))
	}
	return err
}

func (g games) end(ctx context.Context, uses []storage.PhotoUse, filter model.PhotoFilter, keepsakesOf string) (err error) {
	for _, use := range uses {
		if use.IsRoom() {
			err = g.do(ctx, use.RoomID, model.TakeOutPhotos(filter))
		} else {
			err = g.store.Games.End(ctx, use, keepsakesOf)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// pass gives one member's jigsaws of an album's photos to another, and then takes from the first what is left.
func (g games) pass(ctx context.Context, albumID, from, to string) error {
	rooms, err := g.store.Games.SeatedAt(ctx, model.PhotoFilter{AlbumID: albumID}, from)
	if err != nil {
		return err
	}
	for _, use := range rooms {
		if err := g.do(ctx, use.RoomID, model.PassJigsaw(from, to)); err != nil {
			return err
		}
	}
	return g.takeFrom(ctx, albumID, from)
}

// do runs a command in a room, unless the room is gone.
func (g games) do(ctx context.Context, roomID string, command model.Command) error {
	if _, err := g.hub.Do(ctx, roomID, command); !errors.Is(err, model.ErrNoRoom) {
		return err
	}
	return nil
}
