package live

import (
	"context"

	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/storage"
)

// CreateJigsaw opens a jigsaw of a game copy, with the member as its host. A nil nickname stands for their own.
func (h *Hub) CreateJigsaw(ctx context.Context, memberID string, nickname *string, title string, options model.JigsawOptions, photo model.Photo, images storage.Images) (*State, error) {
	return h.create(ctx, memberID, nickname, title, storage.WithPhoto(images), func(opening model.Opening) (model.Change, error) {
		return model.NewJigsaw(opening, options, photo, h.clock.Now(), h.rng)
	})
}

// PreviewCut cuts an imaginary photo of a size.
func (h *Hub) PreviewCut(options model.JigsawOptions, width, height int) (*model.CutPreview, error) {
	return options.Preview(width, height, h.rng)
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
func (h *Hub) Jigsaws(ctx context.Context, memberID string, hidden bool, page storage.Page) ([]*model.JigsawView, storage.PageInfo, error) {
	return list(ctx, h, storage.RoomList{MemberID: memberID, Game: model.JigsawGame, Hidden: hidden}, page, h.JigsawView)
}

// Cut returns the cut of the jigsaw that a view shows.
func (h *Hub) Cut(ctx context.Context, view *model.TableView) (model.JigsawCut, error) {
	r := h.acquire(view.RoomID())
	defer h.release(r)
	cut, err := r.loadCut(ctx)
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

// loadCut reads a jigsaw's cut when it is first needed, so that a list of jigsaws needs none. It
// is nil for a party game, and for a room that is gone.
func (r *room) loadCut(ctx context.Context) (model.JigsawCut, error) {
	if cut := r.cut.Load(); cut != nil {
		return *cut, nil
	}
	// Others may be waiting for this same load, so this caller's end must not stop it.
	loaded, err, _ := r.hub.cutLoads.Do(r.id, func() (any, error) { return r.hub.store.Cut(context.WithoutCancel(ctx), r.id) })
	cut := loaded.(model.JigsawCut)
	if cut != nil {
		r.cut.Store(&cut)
	}
	return cut, err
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
	return h.moveOnTable(ctx, roomID, func(cut model.JigsawCut, pointers model.Pointers) model.Command {
		return model.TidyTable(memberID, cut, pointers)
	}, func(*room) {})
}

func (h *Hub) moveOnTable(ctx context.Context, roomID string, command func(model.JigsawCut, model.Pointers) model.Command, afterwards func(*room)) (Dropped, error) {
	if !model.IsID(roomID) {
		return Dropped{}, model.ErrNoRoom
	}
	r := h.acquire(roomID)
	defer h.release(r)
	cut, err := r.loadCut(ctx)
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
