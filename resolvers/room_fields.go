package resolvers

import (
	"context"

	"github.com/jogak-game/jogak/lib/qr"
	"github.com/jogak-game/jogak/lib/transport"
	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/model/shape"
	"github.com/jogak-game/jogak/storage"
)

// gameRoomResolver resolves the fields of GameRoom, for the type of any game.
type gameRoomResolver[V model.GameRoom] struct{ *Services }

// declareGame declares the fields of a game's two types: those of their interfaces, and more that both have.
func declareGame(roomType, watchedType string, players Field, both fields) {
	declare(roomType, fields{
		"messages": queried, "keepsake": queried, "keepableRounds": queried,
		"unreadCount": queried, "news": {Cost: queried.Cost, Items: players.Items},
		"invitations": {Cost: queried.Cost, Items: 30}, "bars": {Items: model.MaxBars},
	})
	for _, name := range []string{roomType, watchedType} {
		declare(name, fields{"joinQr": qrCode, "players": players})
		declare(name, both)
	}
}

func (gameRoomResolver[V]) JoinQR(_ context.Context, view V) (string, error) {
	return qr.DataURL(view.Seat().JoinURL)
}

func (r gameRoomResolver[V]) Messages(ctx context.Context, view V, first int, after *string) (*storage.MessagePage, error) {
	page := pageOf(first, after)
	pages, err := batched(ctx, view.Seat(), page, func(rooms []*model.SeatView) (map[string]storage.MessagePage, error) {
		return r.loadMessages(ctx, roomIDs(rooms), page)
	})
	return new(pages[view.Seat().ID]), err
}

func (r gameRoomResolver[V]) Invitations(ctx context.Context, view V) ([]*model.Invitation, error) {
	all, err := batched(ctx, view.Seat(), "invitations", func(rooms []*model.SeatView) ([]*model.Invitation, error) {
		return r.Invites.SentFrom(ctx, roomIDs(rooms))
	})
	return view.Seat().VisibleInvitations(all), err
}

func (r gameRoomResolver[V]) Keepsake(ctx context.Context, view V) (*model.KeepsakeView, error) {
	own, err := r.keepsakesOf(ctx, view.Seat(), []string{view.Seat().KeepsakeID})
	if len(own) == 0 {
		return nil, err
	}
	return own[0], err
}

func (r gameRoomResolver[V]) KeepableRounds(ctx context.Context, view V) ([]int, error) {
	if len(view.Seat().KeepsakeIDs) == 0 {
		return view.Seat().RoundsToKeep(nil), nil
	}
	lasting, err := batched(ctx, view.Seat(), "lasting keepsakes", func(rooms []*model.SeatView) ([]string, error) {
		return r.Keepsakes.LastingIDs(ctx, keepsakeIDs(rooms))
	})
	return view.Seat().RoundsToKeep(lasting), err
}

// loadMessages counts pages of chat against the reply's memory. They can be megabytes, and take
// that memory whether or not their text was asked for.
func (s *Services) loadMessages(ctx context.Context, roomIDs []string, page storage.Page) (pages map[string]storage.MessagePage, err error) {
	atMost := len(roomIDs) * min(page.First, storage.MaxPageSize) * model.MaxMessageBytes
	err = transport.Load(ctx, atMost, func() (bytes int, err error) {
		pages, err = s.Chat.Pages(ctx, roomIDs, page)
		for _, one := range pages {
			for _, message := range one.Nodes {
				bytes += len(message.Text)
			}
		}
		return bytes, err
	})
	return pages, err
}

// loadReplay counts a replay against the reply's memory, whichever of its fields were asked for.
func loadReplay(ctx context.Context, load func() (*model.Replay, error)) (replay *model.Replay, err error) {
	err = transport.Load(ctx, shape.MaxPieces*model.BytesPerPiece, func() (_ int, err error) {
		if replay, err = load(); replay == nil {
			return 0, err
		}
		return len(replay.Steps) * model.BytesPerPiece, err
	})
	return replay, err
}
