package testkit

import (
	"fmt"
	"maps"
	"testing"
)

// PieceFields and RoomFields select all that a player needs.
const (
	PieceFields = `id version state imageUrl width height x y rotation layer resting lockedById`
	RoomFields  = `id version code phase round pieceCount host { id } me { id } settings { piecesPerPlayer turnSeconds difficulty }
		players { id nickname score handCount online away missedTurns } photo { width height url thumbnailUrl }
		timer { turn playerId running paused strayMs handMs totalMs endsAt } vote { id status needed }
		result { complete finisher { playerId } standings { playerId score rank } }
		hand { ` + PieceFields + ` } board { ` + PieceFields + ` }`
)

// The operations that most tests need.
const (
	BoardUpdated = `subscription($room: ID!) { boardUpdated(roomId: $room) { version reset pieces { ` + PieceFields + ` } } }`
	RoomUpdated  = `subscription($room: ID!) { roomUpdated(roomId: $room) { ` + RoomFields + ` } }`
	MovePiece    = `mutation($room: ID!, $piece: ID!, $x: Float!, $y: Float!, $drop: Boolean! = true, $turn: Int) {
		movePiece(roomId: $room, pieceId: $piece, x: $x, y: $y, drop: $drop, turn: $turn) { version piece { ` + PieceFields + ` } userErrors { code } } }`
	RotatePiece = `mutation($room: ID!, $piece: ID!, $rotation: Int!) {
		rotatePiece(roomId: $room, pieceId: $piece, rotation: $rotation) { version piece { ` + PieceFields + ` } userErrors { code } } }`
	JoinRoom = `mutation($code: String!, $nickname: String) { joinRoom(code: $code, nickname: $nickname) { room { id me { id } } userErrors { code } } }`
	SetPhoto = `mutation($room: ID!, $photo: Upload!) { setPhoto(roomId: $room, photo: $photo) { room { photo { width height url } } userErrors { code message } } }`
)

// Player is a client with a seat.
type Player struct {
	*Client
	RoomID string
	ID     string
}

// Table is a room and its players. The first is the host.
type Table struct {
	t       testing.TB
	ID      string
	Code    string
	Players []*Player
	// Original is what the host saw of the photo in the lobby.
	Original *Sight
}

// NewTable seats new guests in a lobby, spread over the servers, with turns too long to run out.
func NewTable(t testing.TB, players, piecesEach int, urls ...string) *Table {
	t.Helper()
	var clients []*Client
	for i := range players {
		clients = append(clients, SignUp(t, urls[i%len(urls)], fmt.Sprintf("Player %d", i+1)))
	}
	return Seat(piecesEach, clients...)
}

// Seat is NewTable for members who exist.
func Seat(piecesEach int, clients ...*Client) *Table {
	clients[0].T.Helper()
	room := clients[0].OK(`mutation($n: Int) { createRoom(settings: {piecesPerPlayer: $n, turnSeconds: 300}) { room { id code } userErrors { code } } }`, Vars{"n": piecesEach})
	table := &Table{t: clients[0].T, ID: room.Str("room.id"), Code: room.Str("room.code")}
	for _, c := range clients {
		table.Players = append(table.Players, &Player{Client: c, RoomID: table.ID, ID: c.OK(JoinRoom, Vars{"code": table.Code}).Str("room.me.id")})
	}
	return table
}

// Host returns the player who made the room.
func (table *Table) Host() *Player { return table.Players[0] }

// SetPhoto uploads a photo, and looks at the game copy.
func (table *Table) SetPhoto(file []byte) *Table {
	table.t.Helper()
	set := Succeeded(table.t, table.Host().Upload(SetPhoto, Vars{"room": table.ID}, file))
	table.Original = table.Host().See(set.Str("room.photo.url"))
	return table
}

// Start starts a round, on a generated picture if the room has no photo yet.
func (table *Table) Start() *Table {
	table.t.Helper()
	if table.Original == nil {
		table.SetPhoto(Picture(640, 480))
	}
	table.Host().Must("startRound", "")
	return table
}

// Mover returns the player whose turn it is, or nil outside play.
func (table *Table) Mover() *Player {
	table.t.Helper()
	id := table.Host().OK(`query($room: ID!) { room(id: $room) { timer { playerId } } }`, Vars{"room": table.ID}).Str("timer.playerId")
	for _, p := range table.Players {
		if p.ID == id {
			return p
		}
	}
	return nil
}

// Finish plays to the last piece.
func (table *Table) Finish() *Table {
	table.t.Helper()
	for p := table.Mover(); p != nil; p = table.Mover() {
		table.Place(p, p.Movable())
	}
	return table
}

// Place finds a piece's place from its image, and locks it there.
func (table *Table) Place(p *Player, piece JSON) {
	table.t.Helper()
	at := table.Original.Locate(p.See(piece.Str("imageUrl")))
	move := p.OK(RotatePiece, Vars{"room": table.ID, "piece": piece.Str("id"), "rotation": at.Rotation})
	if move.Str("piece.state") != "LOCKED" {
		move = p.OK(MovePiece, Vars{"room": table.ID, "piece": piece.Str("id"), "x": at.X, "y": at.Y})
	}
	if move.Str("piece.state") != "LOCKED" {
		table.t.Fatalf("the piece did not lock at %+v: %s", at, move)
	}
}

// Room reads the room as the player sees it.
func (p *Player) Room() JSON {
	p.T.Helper()
	return p.OK(`query($room: ID!) { room(id: $room) { `+RoomFields+` } }`, Vars{"room": p.RoomID}).JSON
}

// Movable returns a piece that the player, whose turn it is, may move.
func (p *Player) Movable() JSON {
	p.T.Helper()
	room := p.Room()
	for _, piece := range room.List("board") {
		if piece.Str("state") == "REVEALED" || piece.Str("state") == "STRAY" && !piece.Bool("resting") && room.Int("timer.strayMs") > 0 {
			return piece
		}
	}
	return room.At("hand.0")
}

// Call runs a mutation that takes roomId, with any other arguments written out, for its userErrors.
func (p *Player) Call(mutation, arguments string) Result {
	p.T.Helper()
	return p.Do(fmt.Sprintf(`mutation { %s(roomId: %q %s) { userErrors { code message field } } }`, mutation, p.RoomID, arguments), nil)
}

// Must is Call for a mutation that must succeed.
func (p *Player) Must(mutation, arguments string) {
	p.T.Helper()
	Succeeded(p.T, p.Call(mutation, arguments))
}

// Board is what a subscriber of BoardUpdated has built, by piece id.
type Board map[string]string

// BoardOf makes a Board of a list of pieces.
func BoardOf(pieces []JSON) Board {
	board := Board{}
	for _, piece := range pieces {
		board[piece.Str("id")] = piece.String()
	}
	return board
}

// Board merges the updates that have come so far.
func (op *Operation) Board() Board {
	board := Board{}
	for _, update := range op.All() {
		if update.Bool("reset") {
			clear(board)
		}
		maps.Copy(board, BoardOf(update.List("pieces")))
	}
	return board
}

// AwaitBoard waits until a subscriber has built this board.
func (op *Operation) AwaitBoard(want Board) {
	op.socket.t.Helper()
	if !maps.Equal(op.Board(), want) {
		op.Until(func(Result) bool { return maps.Equal(op.Board(), want) })
	}
}
