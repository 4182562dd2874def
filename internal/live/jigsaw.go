package live

import (
	"cmp"
	"context"

	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/model/shape"
	"github.com/jogak-game/jogak/storage"
)

// CheckNewJigsaw refuses what CreateJigsaw would refuse whatever the photo, before one is prepared for it.
func (h *Hub) CheckNewJigsaw(ctx context.Context, opening model.Opening, options model.JigsawOptions) error {
	if err := cmp.Or(options.Check(), opening.Check()); err != nil {
		return err
	}
	counts, err := h.store.Rooms.Counts(ctx, opening.MemberID, h.clock.Now())
	if err != nil {
		return err
	}
	return counts.CheckAnother(model.JigsawGame, false)
}

// CreateJigsaw opens a jigsaw of a game copy.
func (h *Hub) CreateJigsaw(ctx context.Context, opening model.Opening, options model.JigsawOptions, photo model.Photo, images storage.Images) (*State, error) {
	return within(ctx, h.memory.Cutting, opening.MemberID, cuttingBytes*int64(options.Pieces), func() (*State, error) {
		return h.create(ctx, storage.WithPhoto(images), func() (model.Change, error) {
			return model.NewJigsaw(opening, options, photo, h.clock.Now(), h.rng)
		})
	})
}

// PreviewCut cuts an imaginary photo of a size, for somebody at an address. First it gives keep the
// bytes that the result will take, which the caller must find memory for.
func (h *Hub) PreviewCut(ctx context.Context, address string, options model.JigsawOptions, width, height int, keep func(bytes int) error) (*model.CutPreview, error) {
	if err := options.Check(); err != nil {
		return nil, err
	}
	return within(ctx, h.memory.Previews, address, cuttingBytes*int64(options.Pieces), func() (*model.CutPreview, error) {
		if err := keep(options.Pieces * model.BytesPerPiece); err != nil {
			return nil, err
		}
		return options.Preview(width, height, h.rng)
	})
}

// JigsawView returns what a member may see of a jigsaw's state.
func (h *Hub) JigsawView(s *State, memberID string) (*model.JigsawView, error) {
	return s.Room.JigsawView(memberID, h.ViewContext(s))
}

// Jigsaw reads a jigsaw for a member.
func (h *Hub) Jigsaw(ctx context.Context, roomID, memberID string) (*model.JigsawView, error) {
	s, err := h.Read(ctx, roomID)
	if err != nil {
		return nil, err
	}
	return h.JigsawView(s, memberID)
}

// WatchedJigsaw reads a jigsaw for the holder of its watch link.
func (h *Hub) WatchedJigsaw(ctx context.Context, token string) (*model.WatchedJigsawView, error) {
	s, err := h.Read(ctx, model.WatchedRoomID(token))
	if err != nil {
		return nil, err
	}
	return s.Room.WatchedJigsawView(token, h.ViewContext(s))
}

// Jigsaws pages a member's jigsaws.
func (h *Hub) Jigsaws(ctx context.Context, memberID string, hidden bool, finished *bool, page storage.Page) ([]*model.JigsawView, storage.PageInfo, error) {
	return list(ctx, h, storage.RoomList{MemberID: memberID, Game: model.JigsawGame, Hidden: hidden, Concluded: finished}, page, h.JigsawView)
}

// Cut returns the cut of the jigsaw that a view shows.
func (h *Hub) Cut(ctx context.Context, view *model.TableView) (model.JigsawCut, error) {
	cut, err := h.loadCut(ctx, view.RoomID())
	if cut == nil && err == nil {
		return nil, model.ErrNoRoom
	}
	return cut, err
}

// JigsawReplay returns the replay of the jigsaw that a view shows, or nil until the finish.
func (h *Hub) JigsawReplay(ctx context.Context, view *model.TableView) (*model.Replay, error) {
	if view.FinishedAt == nil {
		return nil, nil
	}
	cut, err := h.Cut(ctx, view)
	if err != nil {
		return nil, err
	}
	return view.ReplayOf(cut), nil
}

// Dropped is what a drop or a tidying did.
type Dropped struct {
	// Version is the table's.
	Version int
	Scored  int
}

// Drop puts groups down, and ends the member's hold.
func (h *Hub) Drop(ctx context.Context, roomID, memberID string, drops []model.Drop) (Dropped, error) {
	return h.moveOnTable(ctx, roomID, func(cut model.JigsawCut, pointers model.Pointers) model.Command {
		return model.DropPieces(memberID, drops, cut, pointers)
	}, func(r *room) { r.letGo(memberID) })
}

// Tidy spreads out the single pieces that are in the way.
func (h *Hub) Tidy(ctx context.Context, roomID, memberID string) (Dropped, error) {
	return within(ctx, h.memory.Cutting, memberID, tidyingBytes*shape.MaxPieces, func() (Dropped, error) {
		return h.moveOnTable(ctx, roomID, func(cut model.JigsawCut, pointers model.Pointers) model.Command {
			return model.TidyTable(memberID, cut, pointers)
		}, func(*room) {})
	})
}

func (h *Hub) moveOnTable(ctx context.Context, roomID string, command func(model.JigsawCut, model.Pointers) model.Command, afterwards func(*room)) (Dropped, error) {
	if !model.IsID(roomID) {
		return Dropped{}, model.ErrNoRoom
	}
	r := h.acquire(roomID)
	defer h.release(r)
	cut, err := h.loadCut(ctx, roomID)
	if err != nil {
		return Dropped{}, err
	}
	s, change, err := r.do(ctx, command(cut, r.copyPointers()), nil)
	if err != nil {
		return Dropped{}, err
	}
	afterwards(r)
	return Dropped{Version: s.Room.Changed.Board, Scored: change.Scored()}, nil
}

// FollowJigsaw streams a jigsaw as a member sees it.
func (h *Hub) FollowJigsaw(ctx context.Context, roomID, memberID string) (*Stream[*model.JigsawView], error) {
	return follow(ctx, h, model.JigsawGame, roomID, model.Viewer{MemberID: memberID}, roomVersion, func(s *State) (Update[*model.JigsawView], error) {
		view, err := h.JigsawView(s, memberID)
		return just(view), err
	})
}

// FollowWatchedJigsaw streams a jigsaw as the holder of its watch link sees it.
func (h *Hub) FollowWatchedJigsaw(ctx context.Context, token string) (*Stream[*model.WatchedJigsawView], error) {
	return follow(ctx, h, model.JigsawGame, model.WatchedRoomID(token), model.Viewer{WatchToken: token}, roomVersion, func(s *State) (Update[*model.WatchedJigsawView], error) {
		view, err := s.Room.WatchedJigsawView(token, h.ViewContext(s))
		return just(view), err
	})
}

// FollowTable streams a jigsaw's table since a version, or whole after 0, and then what changes.
func (h *Hub) FollowTable(ctx context.Context, roomID string, viewer model.Viewer, sent int) (*Stream[*model.TableUpdate], error) {
	return follow(ctx, h, model.JigsawGame, roomID, viewer, boardVersion, func(s *State) (Update[*model.TableUpdate], error) {
		from := sent
		sent = s.Room.Changed.Board
		return Update[*model.TableUpdate]{
			Value: func() *model.TableUpdate { return s.Room.TableSince(from) },
			Key:   s.spanSince(from),
		}, nil
	})
}
