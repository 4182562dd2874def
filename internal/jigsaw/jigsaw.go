// Package jigsaw runs what is the jigsaw's own: cutting, the table, gifts, copies, and the lifetime that a server may give jigsaws.
package jigsaw

import (
	"context"
	"errors"

	"golang.org/x/sync/singleflight"

	"github.com/jogak-game/jogak/internal/live"
	"github.com/jogak-game/jogak/internal/room"
	"github.com/jogak-game/jogak/lib/memory"
	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/storage"
)

// About the most memory that each of these takes while it is being done.
const (
	cutLoadBytes         = 8 << 20
	cuttingBytesPerPiece = 4 << 10
	layoutBytesPerPiece  = 2 << 10
)

// Storage is what the service needs of the database.
type Storage interface {
	Cut(ctx context.Context, roomID string) (model.JigsawCut, error)
	BestTimes(ctx context.Context, memberID string) ([]model.JigsawBestTime, error)
	ClearBestTimes(ctx context.Context, memberID string) error
	Lifetime() model.JigsawLifetime
	IdleSince(ctx context.Context, since model.Time) ([]string, error)
	Notes(ctx context.Context, roomIDs []string) (map[string]*string, error)
	AlbumPhotos(ctx context.Context, ids []string, memberID string) ([]storage.SeenPhoto, error)
	StoredPhoto(ctx context.Context, room *model.Room) ([]byte, error)
	BroughtCounts(ctx context.Context, makerID string, company []model.Companion) (map[string]int, error)
}

// Service answers for jigsaws.
type Service struct {
	store  Storage
	hub    *live.Hub
	rooms  *room.Service
	memory *memory.Budget

	// cuts has those that were last used. A cut is several times its room's size, and only a drop or
	// a query for the pieces needs it, so it can leave memory while the room stays.
	cuts    *memory.Cache[string, model.JigsawCut]
	loading singleflight.Group
}

// New makes the service.
func New(store Storage, hub *live.Hub, rooms *room.Service, budget *memory.Budget) *Service {
	return &Service{
		store: store, hub: hub, rooms: rooms, memory: budget,
		cuts: memory.NewCache[string](budget.CutCache, model.JigsawCut.Footprint),
	}
}

// Preview cuts an imaginary photo of a size, for somebody at an address. First it calls keep with the
// bytes that the result will take, which the caller must find memory for.
func (s *Service) Preview(ctx context.Context, address string, options model.JigsawOptions, width, height int, keep func(bytes int) error) (*model.CutPreview, error) {
	if err := options.Check(); err != nil {
		return nil, err
	}
	release, err := live.Reserve(ctx, s.memory.Previews, address, cuttingBytesPerPiece*int64(options.Pieces))
	if err != nil {
		return nil, err
	}
	defer release()
	if err := keep(options.Pieces * model.BytesPerPiece); err != nil {
		return nil, err
	}
	return options.Preview(width, height, s.hub.Rand())
}

// Cut returns the cut of the jigsaw that a view shows.
func (s *Service) Cut(ctx context.Context, view *model.TableView) (model.JigsawCut, error) {
	cut, err := s.loadCut(ctx, view.RoomID())
	if cut == nil && err == nil {
		return nil, model.ErrNoRoom
	}
	return cut, err
}

// Replay returns the replay of the jigsaw that a view shows, or nil until the finish.
func (s *Service) Replay(ctx context.Context, view *model.TableView) (*model.Replay, error) {
	if view.FinishedAt == nil {
		return nil, nil
	}
	cut, err := s.Cut(ctx, view)
	if err != nil {
		return nil, err
	}
	return view.ReplayOf(cut), nil
}

// loadCut reads a jigsaw's cut unless it is in memory. It is nil for a room of another game, or one that has been swept away.
func (s *Service) loadCut(ctx context.Context, roomID string) (model.JigsawCut, error) {
	if cut, ok := s.cuts.Get(roomID); ok || !model.IsID(roomID) {
		return cut, nil
	}
	// Others may be waiting for this same load, so it goes on if this caller hangs up.
	ctx = context.WithoutCancel(ctx)
	loaded, err, _ := s.loading.Do(roomID, func() (any, error) {
		release, err := live.Reserve(ctx, s.memory.Loads, "", cutLoadBytes)
		if err != nil {
			return nil, err
		}
		defer release()
		cut, err := s.store.Cut(ctx, roomID)
		if cut != nil {
			s.cuts.Add(roomID, cut)
		}
		return cut, err
	})
	cut, _ := loaded.(model.JigsawCut)
	return cut, err
}

// EndIdle deletes the jigsaws whose lifetime has run out by now, on a server that gives them one.
func (s *Service) EndIdle(ctx context.Context, now model.Time) error {
	lifetime := s.store.Lifetime()
	since, canRunOut := lifetime.IdleSince(now)
	if !canRunOut {
		return nil
	}
	ids, failures := s.store.IdleSince(ctx, since)
	for _, id := range ids {
		if ctx.Err() != nil {
			break
		}
		if _, err := s.hub.Do(ctx, id, lifetime.EndIfIdle(now)); model.CodeOf(err) == model.Internal {
			failures = errors.Join(failures, err)
		}
	}
	return failures
}
