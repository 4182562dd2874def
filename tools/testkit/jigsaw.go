package testkit

import (
	"encoding/json"
	"reflect"
	"testing"

	"github.com/jogak-game/jogak/internal/jigsaw"
	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/model/modeltest"
)

// The operations that most tests of a jigsaw need.
const (
	TableFields  = `roomId version reset looseCount joins { piece to } groups { piece x y rotation layer placed } scores { playerId score }`
	CreateJigsaw = `mutation($photo: Upload, $pieces: Int! = 12, $shape: PieceShape! = CLASSIC, $rotation: Boolean! = false) {
		createJigsaw(photo: $photo, pieces: $pieces, shape: $shape, rotation: $rotation) { jigsaw { id code photo { width height url } } userErrors { code message field } } }`
	JoinJigsaw    = `mutation($code: String!) { joinJigsaw(code: $code) { jigsaw { id me { id } } userErrors { code } } }`
	DropPieces    = `mutation($room: ID!, $drops: [DropInput!]!) { dropPieces(roomId: $room, drops: $drops) { version scored userErrors { code field } } }`
	DragPieces    = `mutation($room: ID!, $pieces: [Int!]!, $x: Float! = 0, $y: Float! = 0) { dragPieces(roomId: $room, pieces: $pieces, x: $x, y: $y) { userErrors { code } } }`
	TableUpdated  = `subscription($room: ID!, $after: Int) { tableUpdated(roomId: $room, afterVersion: $after) { ` + TableFields + ` } }`
	PointersMoved = `subscription($room: ID!) { pointersMoved(roomId: $room) { roomId version pointers { playerId x y pieces } } }`
)

// Jigsaw is a jigsaw and its players, the first of whom is the host, with what the API told them of it.
type Jigsaw struct {
	ID, Code string
	Players  []*Player
	Setup    model.JigsawSetup
	Cut      model.JigsawCut
}

// NewJigsaw has the first client make a jigsaw of a photo, with the variables of CreateJigsaw, and seats them all.
func NewJigsaw(photo []byte, options Vars, clients ...*Client) *Jigsaw {
	host := clients[0]
	host.T.Helper()
	made := Succeeded(host.T, host.Upload(CreateJigsaw, options, photo))
	j := OpenJigsaw(made.Str("jigsaw.id"), host)
	for _, c := range clients[1:] {
		j.Join(c)
	}
	return j
}

// OpenJigsaw reads a jigsaw for its host.
func OpenJigsaw(id string, host *Client) *Jigsaw {
	host.T.Helper()
	j := &Jigsaw{ID: id}
	// The aliases are the names that the model stores a cut by.
	read := host.OK(`query($room: ID!) { jigsaw(id: $room) {
		code me { id } shape rotation pieceCount snapDistance bounds { left top width height } pieces { x y o: outline n: neighbours e: edge } } }`, Vars{"room": j.ID})
	j.Code, j.Players = read.Str("code"), []*Player{{Client: host, RoomID: id, ID: read.Str("me.id")}}
	j.Setup, j.Cut = decode[model.JigsawSetup](host.T, read.JSON), decode[model.JigsawCut](host.T, read.At("pieces"))
	return j
}

func decode[T any](t testing.TB, j JSON) (value T) {
	t.Helper()
	Must(t, json.Unmarshal([]byte(j.String()), &value))
	return value
}

// Join seats one more.
func (j *Jigsaw) Join(c *Client) *Player {
	c.T.Helper()
	j.Players = append(j.Players, &Player{Client: c, RoomID: j.ID, ID: c.OK(JoinJigsaw, Vars{"code": j.Code}).Str("jigsaw.me.id")})
	return j.Players[len(j.Players)-1]
}

// Host returns the player who made the jigsaw.
func (j *Jigsaw) Host() *Player { return j.Players[0] }

// Finish has the host put every loose group in its place.
func (j *Jigsaw) Finish() *Jigsaw {
	j.Host().T.Helper()
	for _, group := range j.Host().Table().Loose() {
		j.Host().OK(DropPieces, j.Drops(modeltest.AtHome(j.Cut, group.Piece)))
	}
	return j
}

// Drops returns the variables of DropPieces.
func (j *Jigsaw) Drops(drops ...model.Drop) Vars {
	list := make([]Vars, len(drops))
	for i, drop := range drops {
		list[i] = Vars{"piece": drop.Piece, "x": drop.X, "y": drop.Y, "rotation": drop.Rotation}
	}
	return Vars{"room": j.ID, "drops": list}
}

// Drop is a member's drop of one group, for the jigsaw's service.
func Drop(roomID, memberID string, drop model.Drop) jigsaw.Move {
	return jigsaw.Move{RoomID: roomID, MemberID: memberID, Command: func(by model.Mover) model.Command { return by.Drop([]model.Drop{drop}) }}
}

// Table reads a jigsaw's whole table.
func (p *Player) Table() *modeltest.Table {
	p.T.Helper()
	return TableFrom(p.T, p.OK(`query($room: ID!) { jigsaw(id: $room) { table { `+TableFields+` } } }`, Vars{"room": p.RoomID}).At("table"))
}

// TableFrom builds a table from updates with TableFields.
func TableFrom(t testing.TB, updates ...JSON) *modeltest.Table {
	t.Helper()
	table := new(modeltest.Table)
	for _, update := range updates {
		ApplyTo(t, table, update)
	}
	return table
}

// ApplyTo applies an update with TableFields to a table.
func ApplyTo(t testing.TB, table *modeltest.Table, update JSON) {
	t.Helper()
	table.Apply(decode[*model.TableUpdate](t, update))
}

// AwaitTable waits until a subscriber of TableUpdated has reached a table's version, and fails
// unless its updates then make that table.
func (op *Operation) AwaitTable(want *modeltest.Table) {
	t := op.socket.t
	t.Helper()
	reached := func(update Result) bool { return update.Int("version") >= want.Version }
	if all := op.All(); len(all) == 0 || !reached(all[len(all)-1]) {
		op.Until(reached)
	}
	var updates []JSON
	for _, update := range op.All() {
		updates = append(updates, Succeeded(t, update).JSON)
	}
	if got := TableFrom(t, updates...); !reflect.DeepEqual(got.Groups(), want.Groups()) {
		t.Fatalf("a subscriber's table at version %d is not the server's at %d", got.Version, want.Version)
	}
}
