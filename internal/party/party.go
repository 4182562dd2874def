// Package party runs what is the party game's own: its lobby's photos, its moves, and the streams of its board and clocks.
package party

import (
	"context"
	"math/rand/v2"

	"github.com/jogak-game/jogak/internal/gallery"
	"github.com/jogak-game/jogak/internal/live"
	"github.com/jogak-game/jogak/internal/room"
	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/storage"
)

// Service answers for party games. Their commands that need nothing but the room go straight to the hub.
type Service struct {
	hub     *live.Hub
	rooms   *room.Service
	gallery *gallery.Service
}

// New makes the service.
func New(hub *live.Hub, rooms *room.Service, gallery *gallery.Service) *Service {
	return &Service{hub: hub, rooms: rooms, gallery: gallery}
}

// Create opens a lobby, with the member as its host.
func (s *Service) Create(ctx context.Context, request room.Request, settings model.SettingsChange) (*live.State, error) {
	return s.rooms.Open(ctx, model.PartyGame, request, func() (room.Plan, error) {
		return room.Plan{Start: func(opening model.Opening, now model.Time, rng *rand.Rand) (model.Change, error) {
			return model.NewParty(opening, settings, now, rng)
		}}, nil
	})
}

// SetPhoto gives a room its photo.
func (s *Service) SetPhoto(ctx context.Context, roomID, memberID string, source gallery.Source) (*live.State, error) {
	if _, err := s.hub.Do(ctx, roomID, model.Check(model.SetPhoto(memberID, model.Photo{}))); err != nil {
		return nil, err
	}
	chosen, images, err := source(ctx, gallery.UsualSize)
	if err != nil {
		return nil, err
	}
	return s.hub.DoWith(ctx, roomID, model.SetPhoto(memberID, chosen), storage.WithPhoto(images))
}

// AddToPile puts a member's photo in a room's pile.
func (s *Service) AddToPile(ctx context.Context, roomID, memberID string, source gallery.Source) (*live.State, error) {
	if _, err := s.hub.Do(ctx, roomID, model.Check(model.MayAddToPile(memberID))); err != nil {
		return nil, err
	}
	brought, images, err := source(ctx, gallery.UsualSize)
	if err != nil {
		return nil, err
	}
	return s.hub.DoWith(ctx, roomID, model.AddToPile(brought.BroughtBy(memberID)), storage.WithPilePhoto(images))
}

// Move plays a move, and returns the room's version and the piece after it.
func (s *Service) Move(ctx context.Context, roomID, memberID string, move model.Move) (version int, _ *model.PieceView, _ error) {
	state, err := s.hub.Do(ctx, roomID, model.Play(memberID, move))
	if err != nil {
		return 0, nil, err
	}
	return state.Room.Version, state.Room.AsParty().BoardPiece(move.PieceID, s.hub.Links()), nil
}

// Peek grants a member a short look at the thumbnail.
func (s *Service) Peek(ctx context.Context, roomID, memberID string) (url string, until model.Time, err error) {
	state, err := s.hub.Read(ctx, roomID)
	if err != nil {
		return "", 0, err
	}
	grant, err := state.Room.Peek(memberID, s.hub.Clock().Now())
	return s.hub.Links().Photo(grant), grant.Until, err
}

// PieceImage returns a piece as its player sees it, with its secret turn in the pixels.
func (s *Service) PieceImage(ctx context.Context, roomID, pieceID string) ([]byte, error) {
	state, err := s.hub.Read(ctx, roomID)
	if err != nil {
		return nil, err
	}
	r := state.Room.AsParty()
	if r.Party == nil || r.Piece(pieceID) == nil {
		return nil, storage.ErrNoImage
	}
	piece := r.Piece(pieceID)
	return s.gallery.Part(ctx, storage.RoomPhoto, roomID, r.Photo, piece.Place, piece.Twist)
}

// FollowBoard streams the whole board, and then the pieces that change.
func (s *Service) FollowBoard(ctx context.Context, roomID string, viewer model.Viewer) (*live.Stream[*model.BoardUpdate], error) {
	var sent int
	return live.Follow(ctx, s.hub, roomID, viewer, live.BoardVersion, func(state *live.State) (live.Update[*model.BoardUpdate], error) {
		from := sent
		// With the board's version and not the room's, readers who have seen the same moves share a rendering.
		sent = max(state.Room.Changed.Board, 1)
		return live.Update[*model.BoardUpdate]{
			Value: func() *model.BoardUpdate { return state.Room.AsParty().BoardSince(from, s.hub.Links()) },
			Key:   state.SpanSince(from),
		}, nil
	}, model.PartyGame)
}

// FollowTimer streams the clocks.
func (s *Service) FollowTimer(ctx context.Context, roomID string, viewer model.Viewer) (*live.Stream[*model.TimerUpdate], error) {
	version := func(state *live.State) int { return state.Room.Changed.Timer }
	return live.Follow(ctx, s.hub, roomID, viewer, version, func(state *live.State) (live.Update[*model.TimerUpdate], error) {
		return live.Just(state.Room.AsParty().TimerUpdate(s.hub.Clock().Now())), nil
	}, model.PartyGame)
}
