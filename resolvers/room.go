package resolvers

import (
	"context"

	"github.com/99designs/gqlgen/graphql"

	"github.com/jogak-game/jogak/graph"
	"github.com/jogak-game/jogak/internal/live"
	"github.com/jogak-game/jogak/lib/qr"
	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/storage"
)

func (q query) Room(ctx context.Context, id string) (*model.RoomView, error) {
	return orNull(q.Hub.Room(ctx, id, me(ctx)))
}

func (q query) Rooms(ctx context.Context, first int, after *string, hidden bool) (*graph.RoomPage, error) {
	rooms, info, err := q.Hub.Rooms(ctx, me(ctx), hidden, pageOf(first, after))
	return &graph.RoomPage{Nodes: rooms, PageInfo: info}, err
}

func (q query) RoomByCode(ctx context.Context, code string) (*model.RoomSummary, error) {
	state, err := q.Hub.RoomByCode(ctx, code)
	if err != nil {
		return orNull[model.RoomSummary](nil, err)
	}
	return new(state.Room.Summary()), nil
}

func (m mutation) CreateRoom(ctx context.Context, title, nickname *string, settings *model.SettingsChange) (*graph.RoomPayload, error) {
	state, err := m.Hub.CreateParty(ctx, me(ctx), nickname, orZero(title), orZero(settings))
	return m.roomPayload(ctx, state, err)
}

func (m mutation) JoinRoom(ctx context.Context, code string, nickname *string, midRound bool) (*graph.RoomPayload, error) {
	state, err := m.Hub.Join(ctx, model.PartyGame, code, me(ctx), nickname, midRound)
	return m.roomPayload(ctx, state, err)
}

func (m mutation) EnterRoom(ctx context.Context, roomID string, endAway bool) (*graph.RoomPayload, error) {
	if !endAway {
		return m.do(ctx, roomID, model.EnterUnlessSittingOut(me(ctx)))
	}
	return m.do(ctx, roomID, model.Enter(me(ctx)))
}

func (m mutation) SetTitle(ctx context.Context, roomID, title string) (*graph.RoomPayload, error) {
	return m.do(ctx, roomID, model.SetTitle(me(ctx), title))
}

func (m mutation) RenameSeat(ctx context.Context, roomID, nickname string) (*graph.RoomPayload, error) {
	return m.do(ctx, roomID, model.RenameSeat(me(ctx), nickname))
}

func (m mutation) LeaveRoom(ctx context.Context, roomID string) (*graph.DonePayload, error) {
	return m.done(ctx, roomID, model.Leave(me(ctx)))
}

func (m mutation) HideRoom(ctx context.Context, roomID string) (*graph.DonePayload, error) {
	return m.done(ctx, roomID, model.Hide(me(ctx)))
}

func (m mutation) DeleteRoom(ctx context.Context, roomID string) (*graph.DonePayload, error) {
	return m.done(ctx, roomID, model.DeleteRoom(me(ctx)))
}

func (m mutation) RemovePlayer(ctx context.Context, roomID, playerID string, anyPhase, bar bool) (*graph.RoomPayload, error) {
	return m.do(ctx, roomID, model.RemovePlayer(me(ctx), playerID, model.RemovalOptions{AnyPhase: anyPhase, Bar: bar}))
}

func (m mutation) TransferHost(ctx context.Context, roomID, playerID string) (*graph.RoomPayload, error) {
	return m.do(ctx, roomID, model.TransferHost(me(ctx), playerID))
}

func (m mutation) ClaimHost(ctx context.Context, roomID string) (*graph.RoomPayload, error) {
	state, err := m.Hub.ClaimHost(ctx, roomID, me(ctx))
	return m.roomPayload(ctx, state, err)
}

func (m mutation) UpdateSettings(ctx context.Context, roomID string, settings model.SettingsChange, midRound bool) (*graph.RoomPayload, error) {
	return m.do(ctx, roomID, model.MidRound(midRound, model.UpdateSettings(me(ctx), settings)))
}

func (m mutation) SetPhoto(ctx context.Context, roomID string, photo graphql.Upload) (*graph.RoomPayload, error) {
	state, err := m.Gallery.SetPhoto(ctx, roomID, me(ctx), photo.File)
	return m.roomPayload(ctx, state, err)
}

func (m mutation) SetBuiltInPhoto(ctx context.Context, roomID string) (*graph.RoomPayload, error) {
	state, err := m.Gallery.SetPhoto(ctx, roomID, me(ctx), nil)
	return m.roomPayload(ctx, state, err)
}

func (m mutation) CutPuzzle(ctx context.Context, roomID string) (*graph.RoomPayload, error) {
	return m.do(ctx, roomID, model.CutPuzzle(me(ctx)))
}

func (m mutation) DealPieces(ctx context.Context, roomID string) (*graph.RoomPayload, error) {
	return m.do(ctx, roomID, model.DealPieces(me(ctx)))
}

func (m mutation) DrawOrder(ctx context.Context, roomID string) (*graph.RoomPayload, error) {
	return m.do(ctx, roomID, model.DrawOrder(me(ctx)))
}

func (m mutation) StartRound(ctx context.Context, roomID string) (*graph.RoomPayload, error) {
	return m.do(ctx, roomID, model.StartRound(me(ctx)))
}

func (m mutation) PostMessage(ctx context.Context, roomID, text string, key *string) (*graph.MessagePayload, error) {
	message, err := m.Hub.PostMessage(ctx, roomID, me(ctx), text, orZero(key))
	refusals, err := userErrors(err)
	return &graph.MessagePayload{Message: message, UserErrors: refusals}, err
}

func (s subscription) RoomUpdated(ctx context.Context, roomID string) (<-chan *model.RoomView, error) {
	stream, err := s.Hub.FollowRoom(ctx, roomID, me(ctx))
	return subscribe(ctx, stream, err)
}

func (s subscription) MessagePosted(ctx context.Context, roomID string, afterID *string) (<-chan *model.Message, error) {
	stream, err := s.Hub.FollowChat(ctx, roomID, me(ctx), afterID)
	return subscribe(ctx, stream, err)
}

func (roomResolver) JoinQR(_ context.Context, room *model.RoomView) (string, error) {
	return qr.DataURL(room.JoinURL)
}

func (r roomResolver) Messages(ctx context.Context, room *model.RoomView, first int, after *string) (*storage.MessagePage, error) {
	return r.messagesOf(ctx, &room.SeatView, pageOf(first, after))
}

func (s *Services) messagesOf(ctx context.Context, room *model.SeatView, page storage.Page) (*storage.MessagePage, error) {
	pages, err := batched(ctx, room, page, func(rooms []*model.SeatView) (map[string]storage.MessagePage, error) {
		return s.loadMessages(ctx, roomIDs(rooms), page)
	})
	return new(pages[room.ID]), err
}

func (m mutation) do(ctx context.Context, roomID string, command model.Command) (*graph.RoomPayload, error) {
	state, err := m.Hub.Do(ctx, roomID, command)
	return m.roomPayload(ctx, state, err)
}

func (m mutation) done(ctx context.Context, roomID string, command model.Command) (*graph.DonePayload, error) {
	_, err := m.Hub.Do(ctx, roomID, command)
	return donePayload(err)
}

func (m mutation) roomPayload(ctx context.Context, state *live.State, err error) (*graph.RoomPayload, error) {
	payload := new(graph.RoomPayload)
	if err == nil && state.Room.Game() == model.JigsawGame {
		payload.Jigsaw, err = m.Hub.JigsawView(state, me(ctx))
	} else if err == nil {
		payload.Room, err = m.Hub.View(state, me(ctx))
	}
	payload.UserErrors, err = userErrors(err)
	return payload, err
}
