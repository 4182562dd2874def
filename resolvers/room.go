package resolvers

import (
	"context"

	"github.com/jogak-game/jogak/graph"
	"github.com/jogak-game/jogak/internal/live"
	"github.com/jogak-game/jogak/internal/room"
	"github.com/jogak-game/jogak/internal/seat"
	"github.com/jogak-game/jogak/lib/qr"
	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/storage"
)

func init() {
	declare("Query", fields{
		"gameRoom": member, "gameRooms": member, "roomsWithMyPhoto": member, "removal": member,
		"roomByCode": openByCode, "seatByCode": openByCode,
	})
	declare("Mutation", fields{
		"joinRoom": memberByCode, "claimSeat": memberByCode, "postMessage": {Access: Members, Rate: chat},
		"enterRoom": change, "leaveRoom": change, "hideRoom": change, "deleteRoom": change, "takeBackPhoto": change,
		"setTitle": change, "renameSeat": change, "removePlayer": change, "transferHost": change, "claimHost": change,
		"changeRoomCode": change, "liftBar": change, "createSeatLink": change,
	})
	declare("Subscription", fields{"gameRoomsUpdated": member, "gameRoomUpdated": member, "messagePosted": member})
	declare("SeatLink", fields{"qr": qrCode})
	declare("RoundResult", fields{"standings": partyPlayers})
	declare("Replay", fields{"steps": partyPieces})
	declare("GameRoomPage", fields{"nodes": roomNodes})
	declarePages("MessagePage", "RoomSummaryPage")
	declarePayloads("RoomPayload", "MessagePayload", "SeatLinkPayload")
}

func (q query) GameRoom(ctx context.Context, id string) (model.GameRoom, error) {
	return orNull(q.Services.Rooms.Read(ctx, id, me(ctx)))
}

func (q query) GameRooms(ctx context.Context, games []model.Game, finished *bool, hidden bool, first int, after *string) (*graph.GameRoomPage, error) {
	return q.listRooms(ctx, storage.RoomList{Games: games, Finished: finished, Hidden: hidden}, first, after)
}

func (q query) listRooms(ctx context.Context, list storage.RoomList, first int, after *string) (*graph.GameRoomPage, error) {
	list.MemberID = me(ctx)
	page, err := q.Services.Rooms.List(ctx, list, pageOf(first, after))
	return roomPage(page), err
}

func roomPage(page room.Page) *graph.GameRoomPage {
	return &graph.GameRoomPage{Rooms: page.Rooms, PageInfo: page.Info}
}

func (s subscription) GameRoomsUpdated(ctx context.Context, games []model.Game, finished *bool, hidden bool, first int) (<-chan *graph.GameRoomPage, error) {
	pages := s.Rooms.FollowList(storage.RoomList{MemberID: me(ctx), Games: games, Finished: finished, Hidden: hidden}, first)
	return subscribe(ctx, live.Map(pages, roomPage), nil)
}

func (s subscription) GameRoomUpdated(ctx context.Context, roomID string) (<-chan model.GameRoom, error) {
	stream, err := s.Rooms.Follow(ctx, roomID, me(ctx))
	return subscribe(ctx, stream, err)
}

func (m mutation) JoinRoom(ctx context.Context, code string, nickname *string, midRound bool) (*graph.RoomPayload, error) {
	state, err := m.Seats.Join(ctx, code, seat.Request{MemberID: me(ctx), Nickname: nickname, OnlyInLobby: !midRound})
	return m.roomPayload(ctx, state, err)
}

func (q query) RoomByCode(ctx context.Context, code string) (*model.RoomSummary, error) {
	state, err := q.Services.Rooms.ByCode(ctx, code)
	if err != nil {
		return orNull[*model.RoomSummary](nil, err)
	}
	return new(state.Room.Summary()), nil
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
	return m.do(ctx, roomID, model.OnlyInLobbyIf(!anyPhase, model.RemovePlayer(me(ctx), playerID, bar)))
}

func (m mutation) TransferHost(ctx context.Context, roomID, playerID string) (*graph.RoomPayload, error) {
	return m.do(ctx, roomID, model.TransferHost(me(ctx), playerID))
}

func (m mutation) ClaimHost(ctx context.Context, roomID string) (*graph.RoomPayload, error) {
	state, err := m.Seats.ClaimHost(ctx, roomID, me(ctx))
	return m.roomPayload(ctx, state, err)
}

func (m mutation) PostMessage(ctx context.Context, roomID, text string, key *string) (*graph.MessagePayload, error) {
	message, err := m.Chat.Post(ctx, roomID, me(ctx), text, orZero(key))
	refusals, err := userErrors(err)
	return &graph.MessagePayload{Message: message, UserErrors: refusals}, err
}

func (s subscription) MessagePosted(ctx context.Context, roomID string, afterID *string) (<-chan *model.Message, error) {
	stream, err := s.Chat.Follow(ctx, roomID, me(ctx), afterID)
	return subscribe(ctx, stream, err)
}

func (m mutation) do(ctx context.Context, roomID string, command model.Command) (*graph.RoomPayload, error) {
	state, err := m.Hub.Do(ctx, roomID, command)
	return m.roomPayload(ctx, state, err)
}

func (m mutation) done(ctx context.Context, roomID string, command model.Command) (*graph.DonePayload, error) {
	_, err := m.Hub.Do(ctx, roomID, command)
	return donePayload(err)
}

func (q query) RoomsWithMyPhoto(ctx context.Context, first int, after *string) (*graph.RoomSummaryPage, error) {
	rooms, info, err := q.Gallery.RoomsWithPhotoOf(ctx, me(ctx), pageOf(first, after))
	return &graph.RoomSummaryPage{Nodes: rooms, PageInfo: info}, err
}

func (m mutation) TakeBackPhoto(ctx context.Context, roomID string) (*graph.DonePayload, error) {
	return donePayload(m.Gallery.TakeBackPhoto(ctx, roomID, me(ctx)))
}

func (q query) Removal(ctx context.Context, roomID string) (*model.RemovalKind, error) {
	return q.Services.Rooms.Removal(ctx, roomID, me(ctx))
}

func (m mutation) ChangeRoomCode(ctx context.Context, roomID string) (*graph.RoomPayload, error) {
	return m.do(ctx, roomID, model.ChangeCode(me(ctx)))
}

func (m mutation) LiftBar(ctx context.Context, roomID, playerID string) (*graph.RoomPayload, error) {
	return m.do(ctx, roomID, model.LiftBar(me(ctx), playerID))
}

type seatLinkResolver struct{}

func (root) SeatLink() graph.SeatLinkResolver { return seatLinkResolver{} }

func (q query) SeatByCode(ctx context.Context, code string) (*model.OfferedSeat, error) {
	return orNull(q.Seats.ByCode(ctx, code))
}

func (m mutation) CreateSeatLink(ctx context.Context, roomID, playerID string) (*graph.SeatLinkPayload, error) {
	link, err := m.Seats.CreateLink(ctx, roomID, me(ctx), playerID)
	refusals, err := userErrors(err)
	return &graph.SeatLinkPayload{Link: link, UserErrors: refusals}, err
}

func (m mutation) ClaimSeat(ctx context.Context, code string, leaveOwnSeat bool) (*graph.RoomPayload, error) {
	state, err := m.Seats.Claim(ctx, code, me(ctx), leaveOwnSeat)
	return m.roomPayload(ctx, state, err)
}

func (seatLinkResolver) QR(_ context.Context, link *model.SeatLink) (string, error) {
	return qr.DataURL(link.URL)
}

func (m mutation) roomPayload(ctx context.Context, state *live.State, err error) (*graph.RoomPayload, error) {
	payload := new(graph.RoomPayload)
	if err == nil {
		payload.GameRoom, err = m.Rooms.View(state, me(ctx))
	}
	payload.Room, payload.Jigsaw = as[*model.RoomView](payload.GameRoom), as[*model.JigsawView](payload.GameRoom)
	payload.UserErrors, err = userErrors(err)
	return payload, err
}
