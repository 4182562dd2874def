package resolvers

import (
	"context"

	"github.com/99designs/gqlgen/graphql"

	"github.com/jogak-game/jogak/graph"
	"github.com/jogak-game/jogak/internal/room"
	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/storage"
)

func init() {
	declare("Query", fields{"room": member, "rooms": member, "watch": open, "hand": {Access: Members, Items: partyPieces.Items}})
	declare("Mutation", fields{
		"createRoom": change, "updateSettings": change, "setPhoto": change, "setBuiltInPhoto": change, "addComputerPlayer": change, "setExtraTime": change,
		"cutPuzzle": change, "dealPieces": change, "drawOrder": change, "startRound": change,
		"grabPiece": move, "movePiece": move, "rotatePiece": move,
		"endTurn": change, "peekOriginal": change, "releasePlayer": change, "goHome": change, "pauseRound": change, "resumeRound": change,
		"proposeRestart": change, "castVote": change, "cancelVote": change, "rematch": change, "returnToLobby": change,
		"addToPile": change, "withdrawFromPile": change, "preferPile": change, "playNextPhoto": change, "resetTotals": change,
	})
	declare("Subscription", fields{
		"roomUpdated": member, "boardUpdated": member, "timerUpdated": member,
		"watchUpdated": open, "watchBoardUpdated": open, "watchTimerUpdated": open,
	})
	declareGame("Room", "WatchedRoom", partyPlayers, fields{"latecomers": partyPlayers, "board": partyPieces, "totals": partyPlayers})
	declare("Room", fields{"hand": partyPieces, "history": {Items: 5}, "keepsakes": {Cost: queried.Cost, Items: 5}, "myPile": {Items: model.MaxPilePerPlayer}})
	declare("BoardUpdate", fields{"pieces": partyPieces})
	declare("RoomPage", fields{"nodes": roomNodes})
	declarePayloads("MovePayload", "PeekPayload")
}

type roomResolver struct {
	gameRoomResolver[*model.RoomView]
}

func (r root) Room() graph.RoomResolver             { return roomResolver{gameRoomResolver[*model.RoomView](r)} }
func (root) RoomPage() graph.RoomPageResolver       { return pageResolver[*model.RoomView]{} }
func (root) WatchedRoom() graph.WatchedRoomResolver { return watchedResolver[*model.WatchView]{} }

func (r roomResolver) Keepsakes(ctx context.Context, view *model.RoomView) ([]*model.KeepsakeView, error) {
	return r.keepsakesOf(ctx, view.Seat(), view.KeepsakeIDs)
}

func (q query) Room(ctx context.Context, id string) (*model.RoomView, error) {
	view, err := q.GameRoom(ctx, id)
	return as[*model.RoomView](view), err
}

func (q query) Rooms(ctx context.Context, first int, after *string, hidden bool) (*graph.GameRoomPage, error) {
	return q.listRooms(ctx, storage.RoomList{Games: []model.Game{model.PartyGame}, Hidden: hidden, NewestFirst: true}, first, after)
}

func (q query) Watch(ctx context.Context, token string) (*model.WatchView, error) {
	view, err := q.WatchGameRoom(ctx, token)
	return as[*model.WatchView](view), err
}

func (s subscription) RoomUpdated(ctx context.Context, roomID string) (<-chan *model.RoomView, error) {
	stream, err := s.Rooms.Follow(ctx, roomID, me(ctx), model.PartyGame)
	return subscribeAs[*model.RoomView](ctx, stream, err)
}

func (s subscription) WatchUpdated(ctx context.Context, token string) (<-chan *model.WatchView, error) {
	stream, err := s.Rooms.FollowWatched(ctx, token, model.PartyGame)
	return subscribeAs[*model.WatchView](ctx, stream, err)
}

func (m mutation) CreateRoom(ctx context.Context, title, nickname *string, settings *model.SettingsChange, key *string) (*graph.RoomPayload, error) {
	state, err := m.Parties.Create(ctx, room.Request{MemberID: me(ctx), Nickname: nickname, Title: orZero(title), Key: orZero(key)}, orZero(settings))
	return m.roomPayload(ctx, state, err)
}

func (q query) Hand(ctx context.Context, roomID string) ([]*graph.Piece, error) {
	view, err := q.Services.Rooms.Read(ctx, roomID, me(ctx), model.PartyGame)
	if err != nil {
		return nil, err
	}
	return each(as[*model.RoomView](view).Hand(), func(piece model.PieceView) *graph.Piece { return (*graph.Piece)(&piece) }), nil
}

func (m mutation) move(ctx context.Context, roomID string, move model.Move) (*graph.MovePayload, error) {
	version, piece, err := m.Parties.Move(ctx, roomID, me(ctx), move)
	if err != nil {
		refusals, err := userErrors(err)
		return &graph.MovePayload{UserErrors: refusals}, err
	}
	return &graph.MovePayload{Version: &version, Piece: (*graph.Piece)(piece)}, nil
}

func (m mutation) UpdateSettings(ctx context.Context, roomID string, settings model.SettingsChange, midRound bool) (*graph.RoomPayload, error) {
	return m.do(ctx, roomID, model.OnlyInLobbyIf(!midRound, model.UpdateSettings(me(ctx), settings)))
}

func (m mutation) SetPhoto(ctx context.Context, roomID string, photo *graphql.Upload, albumPhotoID *string) (*graph.RoomPayload, error) {
	source, err := m.source(ctx, photoArguments{upload: photo, albumPhotoID: albumPhotoID, required: true})
	if err != nil {
		return m.roomPayload(ctx, nil, err)
	}
	state, err := m.Parties.SetPhoto(ctx, roomID, me(ctx), source)
	return m.roomPayload(ctx, state, err)
}

func (m mutation) SetBuiltInPhoto(ctx context.Context, roomID string) (*graph.RoomPayload, error) {
	state, err := m.Parties.SetPhoto(ctx, roomID, me(ctx), m.Gallery.Uploaded(me(ctx), nil))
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

func (m mutation) GrabPiece(ctx context.Context, roomID, pieceID string, turn *int) (*graph.MovePayload, error) {
	return m.move(ctx, roomID, model.Move{PieceID: pieceID, Turn: turn})
}

func (m mutation) MovePiece(ctx context.Context, roomID, pieceID string, x, y float64, drop bool, turn *int) (*graph.MovePayload, error) {
	return m.move(ctx, roomID, model.Move{PieceID: pieceID, Turn: turn, To: &model.Point{X: x, Y: y}, Drop: drop})
}

func (m mutation) RotatePiece(ctx context.Context, roomID, pieceID string, rotation int, turn *int, unlessLocksAt *model.Point) (*graph.MovePayload, error) {
	return m.move(ctx, roomID, model.Move{PieceID: pieceID, Turn: turn, Rotation: &rotation, UnlessLocksAt: unlessLocksAt})
}

func (m mutation) EndTurn(ctx context.Context, roomID string, turn *int) (*graph.RoomPayload, error) {
	return m.do(ctx, roomID, model.EndTurn(me(ctx), turn))
}

func (m mutation) PeekOriginal(ctx context.Context, roomID string) (*graph.PeekPayload, error) {
	url, until, err := m.Parties.Peek(ctx, roomID, me(ctx))
	if err != nil {
		refusals, err := userErrors(err)
		return &graph.PeekPayload{UserErrors: refusals}, err
	}
	return &graph.PeekPayload{URL: &url, ExpiresAt: &until}, nil
}

func (m mutation) ReleasePlayer(ctx context.Context, roomID, playerID string, forRound bool) (*graph.RoomPayload, error) {
	if forRound {
		return m.do(ctx, roomID, model.SitOut(me(ctx), playerID))
	}
	return m.do(ctx, roomID, model.Release(me(ctx), playerID))
}

func (m mutation) GoHome(ctx context.Context, roomID string) (*graph.DonePayload, error) {
	return m.done(ctx, roomID, model.GoHome(me(ctx)))
}

func (s subscription) BoardUpdated(ctx context.Context, roomID string) (<-chan *model.BoardUpdate, error) {
	stream, err := s.Parties.FollowBoard(ctx, roomID, model.Viewer{MemberID: me(ctx)})
	return subscribe(ctx, stream, err)
}

func (s subscription) TimerUpdated(ctx context.Context, roomID string) (<-chan *model.TimerUpdate, error) {
	stream, err := s.Parties.FollowTimer(ctx, roomID, model.Viewer{MemberID: me(ctx)})
	return subscribe(ctx, stream, err)
}

func (s subscription) WatchBoardUpdated(ctx context.Context, token string) (<-chan *model.BoardUpdate, error) {
	stream, err := s.Parties.FollowBoard(ctx, model.WatchedRoomID(token), model.Viewer{WatchToken: token})
	return subscribe(ctx, stream, err)
}

func (s subscription) WatchTimerUpdated(ctx context.Context, token string) (<-chan *model.TimerUpdate, error) {
	stream, err := s.Parties.FollowTimer(ctx, model.WatchedRoomID(token), model.Viewer{WatchToken: token})
	return subscribe(ctx, stream, err)
}

func (m mutation) AddComputerPlayer(ctx context.Context, roomID string, skill model.Skill, nickname *string) (*graph.RoomPayload, error) {
	return m.do(ctx, roomID, model.AddComputer(me(ctx), skill, orZero(nickname)))
}

func (m mutation) SetExtraTime(ctx context.Context, roomID, playerID string, timePercent int, midRound bool) (*graph.RoomPayload, error) {
	return m.do(ctx, roomID, model.OnlyInLobbyIf(!midRound, model.SetExtraTime(me(ctx), playerID, timePercent)))
}

func (m mutation) PauseRound(ctx context.Context, roomID string) (*graph.RoomPayload, error) {
	return m.do(ctx, roomID, model.PauseRound(me(ctx)))
}

func (m mutation) ResumeRound(ctx context.Context, roomID string) (*graph.RoomPayload, error) {
	return m.do(ctx, roomID, model.ResumeRound(me(ctx)))
}

func (m mutation) AddToPile(ctx context.Context, roomID string, photo *graphql.Upload, albumPhotoID *string) (*graph.RoomPayload, error) {
	source, err := m.source(ctx, photoArguments{upload: photo, albumPhotoID: albumPhotoID, required: true})
	if err != nil {
		return m.roomPayload(ctx, nil, err)
	}
	state, err := m.Parties.AddToPile(ctx, roomID, me(ctx), source)
	return m.roomPayload(ctx, state, err)
}

func (m mutation) WithdrawFromPile(ctx context.Context, roomID, pilePhotoID string) (*graph.RoomPayload, error) {
	return m.do(ctx, roomID, model.WithdrawFromPile(me(ctx), pilePhotoID))
}

func (m mutation) PreferPile(ctx context.Context, roomID string, prefer bool) (*graph.RoomPayload, error) {
	return m.do(ctx, roomID, model.PreferPile(me(ctx), prefer))
}

func (m mutation) PlayNextPhoto(ctx context.Context, roomID string, difficulty *model.Difficulty) (*graph.RoomPayload, error) {
	return m.do(ctx, roomID, model.PlayNextPhoto(me(ctx), difficulty))
}

func (m mutation) ProposeRestart(ctx context.Context, roomID string, kind model.RestartKind, difficulty *model.Difficulty) (*graph.RoomPayload, error) {
	return m.do(ctx, roomID, model.ProposeRestart(me(ctx), kind, difficulty))
}

func (m mutation) CastVote(ctx context.Context, roomID, voteID string, approve bool) (*graph.RoomPayload, error) {
	return m.do(ctx, roomID, model.CastVote(me(ctx), voteID, approve))
}

func (m mutation) CancelVote(ctx context.Context, roomID, voteID string) (*graph.RoomPayload, error) {
	return m.do(ctx, roomID, model.CancelVote(me(ctx), voteID))
}

func (m mutation) Rematch(ctx context.Context, roomID string, difficulty *model.Difficulty) (*graph.RoomPayload, error) {
	return m.do(ctx, roomID, model.Rematch(me(ctx), difficulty))
}

func (m mutation) ReturnToLobby(ctx context.Context, roomID string) (*graph.RoomPayload, error) {
	return m.do(ctx, roomID, model.ReturnToLobby(me(ctx)))
}

func (m mutation) ResetTotals(ctx context.Context, roomID string) (*graph.RoomPayload, error) {
	return m.do(ctx, roomID, model.ResetTotals(me(ctx)))
}
