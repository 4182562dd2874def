// Package chat posts, pages and streams the messages of rooms.
package chat

import (
	"context"
	"time"

	"github.com/jogak-game/jogak/internal/live"
	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/storage"
)

// Storage is what the service needs of the database.
type Storage interface {
	Pages(ctx context.Context, roomIDs []string, page storage.Page) (map[string]storage.MessagePage, error)
	After(ctx context.Context, roomID string, version int) (*model.Message, error)
}

// Service answers for chat.
type Service struct {
	store Storage
	hub   *live.Hub
}

// New makes the service.
func New(store Storage, hub *live.Hub) *Service { return &Service{store: store, hub: hub} }

// Post says something in a room's chat. Under a key that was used lately, it returns that message instead.
func (s *Service) Post(ctx context.Context, roomID, memberID, text, key string) (*model.Message, error) {
	state, change, err := s.hub.Change(ctx, roomID, model.PostMessageOnce(memberID, text, key), nil)
	switch {
	case err != nil:
		return nil, err
	case change.Message != nil:
		return change.Message, nil
	default:
		return s.store.After(ctx, roomID, state.Room.SentUnder(memberID, key)-1)
	}
}

// Pages pages the chat of each of some rooms, in which the caller has seats.
func (s *Service) Pages(ctx context.Context, roomIDs []string, page storage.Page) (map[string]storage.MessagePage, error) {
	return s.store.Pages(ctx, roomIDs, page)
}

// Follow streams every message after the one named, or from now on. Unlike the other
// streams it skips nothing, so it reads them from their table, one at a time.
func (s *Service) Follow(ctx context.Context, roomID, memberID string, afterID *string) (*live.Stream[*model.Message], error) {
	sub, state, err := s.hub.Subscribe(ctx, roomID, model.Viewer{MemberID: memberID}, chatVersion)
	if err != nil {
		return nil, err
	}
	sent := chatVersion(state)
	if afterID != nil {
		version, ok := model.ParseMessageID(roomID, *afterID)
		if !ok || version > sent {
			sub.Close()
			return nil, model.Errorf(model.InvalidInput, "afterId is not the id of a message in this room.").At("afterId")
		}
		sent = version
	}
	return &live.Stream[*model.Message]{OnChange: sub.OnChange, Close: sub.Close, Next: func(ctx context.Context) (none live.Update[*model.Message], _ error) {
		state, err := sub.Current()
		if err != nil || chatVersion(state) <= sent {
			return none, err
		}
		next, err := s.store.After(ctx, roomID, sent)
		if model.CodeOf(err) == model.Unavailable {
			time.AfterFunc(live.RetryInterval, sub.Wake)
			return none, nil
		}
		if next == nil {
			return none, err
		}
		if sent = next.Version; sent < chatVersion(state) {
			sub.Wake()
		}
		return live.Just(next), nil
	}}, nil
}

func chatVersion(state *live.State) int { return state.Room.Changed.Chat }
