package live

import (
	"context"
	"sync"

	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/storage"
)

// PostMessage says something in a room's chat.
func (h *Hub) PostMessage(ctx context.Context, roomID, memberID, text string) (*model.Message, error) {
	var m model.Message
	if _, err := h.DoWith(ctx, roomID, model.PostMessage(memberID, text, &m), storage.WithMessage(&m)); err != nil {
		return nil, err
	}
	return &m, nil
}

// FollowChat streams every message after the one named, or from now on. Unlike the other
// streams it skips nothing, so it reads them from their table.
func (h *Hub) FollowChat(ctx context.Context, roomID, memberID string, afterID *string) (*Stream[*model.Message], error) {
	f, err := h.openFeed(ctx, roomID, model.Viewer{MemberID: memberID}, chatMark)
	if err != nil {
		return nil, err
	}
	f.seen = chatMark(f.room.state.Load())
	if afterID != nil {
		version, ok := model.ParseMessageID(roomID, *afterID)
		if !ok || version > f.seen {
			f.close()
			return nil, model.Errorf(model.InvalidInput, "afterId is not the id of a message in this room.").At("afterId")
		}
		f.seen = version
	}
	var unsent []model.Message
	return &Stream[*model.Message]{Close: sync.OnceFunc(f.close), Next: func(ctx context.Context) (none Update[*model.Message], _ error) {
		for len(unsent) == 0 {
			sent := f.seen
			_, err := f.next(ctx)
			if err != nil {
				return none, err
			}
			if unsent, err = h.store.MessagesAfter(ctx, roomID, sent); model.CodeOf(err) == model.Unavailable {
				f.seen, err = sent, pause(ctx, retryInterval)
			}
			if err != nil {
				return none, err
			}
		}
		m := &unsent[0]
		f.seen, unsent = m.Version, unsent[1:]
		return just(m), nil
	}}, nil
}
