package live

import (
	"context"
	"sync"
	"time"

	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/storage"
)

// PostMessage says something in a room's chat. Under a key that was used lately, it returns that message instead.
func (h *Hub) PostMessage(ctx context.Context, roomID, memberID, text, key string) (*model.Message, error) {
	s, change, err := h.do(ctx, roomID, model.PostMessageOnce(memberID, text, key), nil)
	switch {
	case err != nil:
		return nil, err
	case change.Message != nil:
		return change.Message, nil
	default:
		return h.store.Messages.After(ctx, roomID, s.Room.SentUnder(memberID, key)-1)
	}
}

// Messages pages the chat of each of some rooms, in which the caller has seats.
func (h *Hub) Messages(ctx context.Context, roomIDs []string, page storage.Page) (map[string]storage.MessagePage, error) {
	return h.store.Messages.Pages(ctx, roomIDs, page)
}

// FollowChat streams every message after the one named, or from now on. Unlike the other
// streams it skips nothing, so it reads them from their table, one at a time.
func (h *Hub) FollowChat(ctx context.Context, roomID, memberID string, afterID *string) (*Stream[*model.Message], error) {
	sub, err := h.subscribe(ctx, roomID, model.Viewer{MemberID: memberID}, chatVersion)
	if err != nil {
		return nil, err
	}
	sent := chatVersion(sub.room.state.Load())
	if afterID != nil {
		version, ok := model.ParseMessageID(roomID, *afterID)
		if !ok || version > sent {
			sub.close()
			return nil, model.Errorf(model.InvalidInput, "afterId is not the id of a message in this room.").At("afterId")
		}
		sent = version
	}
	return &Stream[*model.Message]{OnChange: sub.onChange, Close: sync.OnceFunc(sub.close), Next: func(ctx context.Context) (none Update[*model.Message], _ error) {
		s, err := sub.current()
		if err != nil || chatVersion(s) <= sent {
			return none, err
		}
		next, err := h.store.Messages.After(ctx, roomID, sent)
		if model.CodeOf(err) == model.Unavailable {
			time.AfterFunc(retryInterval, sub.wake)
			return none, nil
		}
		if next == nil {
			return none, err
		}
		if sent = next.Version; sent < chatVersion(s) {
			sub.wake()
		}
		return just(next), nil
	}}, nil
}

func chatVersion(s *State) int { return s.Room.Changed.Chat }
