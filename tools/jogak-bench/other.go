package main

import (
	"context"
	"maps"
	"slices"

	"github.com/jogak-game/jogak/storage"
	"github.com/jogak-game/jogak/tools/testkit"
)

// apiJogak is one of two builds that are compared. The other's database may not be one that this
// code can write, so the rooms of both are made through the API, in the same shape as the seeder's.
type apiJogak struct {
	engine
	made []apiRoom
}

func throughAPI(binary, dataDir string) starter {
	return (&apiJogak{engine: engine{binary: binary, config: storage.Config{DataDir: dataDir}}}).startPlay
}

// apiRoom is a room, and its players' tokens by their player ids.
type apiRoom struct {
	vars   testkit.Vars
	tokens map[string]string
}

// startPlay makes the rooms that are still missing, and starts a new turn in each. A second node then
// serves them, so that none of that work is in its memory.
func (o *apiJogak) startPlay(ctx context.Context, rooms int) (*server, error) {
	setUp, err := o.start(ctx, 1)
	if err != nil {
		return nil, err
	}
	url, picture, tables := setUp.nodes[0].url(), testkit.Picture(640, 480), make([]table, rooms)
	o.made = append(o.made, make([]apiRoom, max(rooms-len(o.made), 0))...)
	err = inParallel(rooms, 8, func(i int) (err error) {
		if o.made[i].vars == nil {
			o.made[i], err = newAPIRoom(url, picture)
		}
		return err
	})
	// Turns start last, as making the rooms could use up their clocks.
	if err == nil {
		err = inParallel(rooms, 8, func(i int) (err error) {
			tables[i], err = o.made[i].newTurn(url)
			return err
		})
	}
	if setUp.stop(); err != nil {
		return nil, err
	}
	s, err := o.start(ctx, 1)
	if err == nil {
		s.tables = tables
	}
	return s, err
}

func newAPIRoom(url string, picture []byte) (made apiRoom, err error) {
	room, players, err := fillLobby(url)
	if err != nil {
		return made, err
	}
	made = apiRoom{vars: room, tokens: map[string]string{}}
	if _, err := succeeded(players[0].Post(testkit.Form(testkit.SetPhoto, room, picture))); err != nil {
		return made, err
	}
	_, err = succeeded(players[0].Try(`mutation($room: ID!, $seconds: Int) {
		updateSettings(roomId: $room, settings: {turnSeconds: $seconds}) { userErrors { code } }
		startRound(roomId: $room) { userErrors { code } } }`, testkit.Vars{"room": room["room"], "seconds": largeRoom.turnSeconds}))
	for i := 0; i < len(players) && err == nil; i++ {
		var seat testkit.Result
		if seat, err = succeeded(players[i].Try(`query($room: ID!) { room(id: $room) { me { id } } }`, room)); err != nil {
			break
		}
		playerID := seat.Str("me.id")
		if made.tokens[playerID] = players[i].Token; i >= len(players)/2 {
			_, err = succeeded(players[i].Try(`mutation($room: ID!, $player: ID!) { releasePlayer(roomId: $room, playerId: $player) { userErrors { code } } }`,
				testkit.Vars{"room": room["room"], "player": playerID}))
		}
	}
	return made, err
}

// newTurn is the seeder's newTurn, through the API.
func (r apiRoom) newTurn(url string) (table, error) {
	const state = `{ timer { playerId } board { id } }`
	client := &testkit.Client{URL: url, Token: slices.Collect(maps.Values(r.tokens))[0]}
	now, err := succeeded(client.Try(`query($room: ID!) { room(id: $room) `+state+` }`, r.vars))
	if err != nil {
		return table{}, err
	}
	client.Token = r.tokens[now.Str("timer.playerId")]
	next, err := succeeded(client.Try(`mutation($room: ID!) { endTurn(roomId: $room) { room `+state+` userErrors { code } } }`, r.vars))
	t := table{roomID: r.vars["room"].(string), pieceID: next.Str("room.board.0.id"), tokens: []string{r.tokens[next.Str("room.timer.playerId")]}}
	for _, token := range r.tokens {
		if !slices.Contains(t.tokens, token) {
			t.tokens = append(t.tokens, token)
		}
	}
	return t, err
}
