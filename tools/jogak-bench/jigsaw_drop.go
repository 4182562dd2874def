package main

import (
	"bytes"
	"context"
	"fmt"
	"strconv"

	"github.com/gorilla/websocket"

	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/tools/testkit"
)

// These ask for the same fields as the web client.
const (
	tableFields = `version reset joins { piece to } groups { piece x y rotation layer placed trayId } scores { playerId score } ` +
		`trays { id name } tidied { playerId count } playedMs droppedAt`
	tableUpdated = `subscription($roomId: ID!, $afterVersion: Int) { tableUpdated(roomId: $roomId, afterVersion: $afterVersion) { ` + tableFields + ` } }`
	dropPieces   = `mutation($roomId: ID!, $drops: [DropInput!]!, $stamp: MoveStamp) { ` +
		`dropPieces(roomId: $roomId, drops: $drops, stamp: $stamp) { version scored moved trayId userErrors { code message field } } }`
	tableVersion = `query($id: ID!) { jigsaw(id: $id) { table { version } } }`

	smallJigsaw = 100
)

// drops measures one player's drops, each made once twelve sockets have the last, in four jigsaws
// that take turns at one node. Early, a single piece is dropped among singles. Late, a group of nine tenths of the pieces is.
func (b *bench) drops(ctx context.Context, e *engine) error {
	kinds := map[measure]jigsawKind{
		dropEarlySmall: {smallJigsaw, socketsPerRoom, 1}, dropEarlyLarge: {b.scale.pieces, socketsPerRoom, 1},
		dropLateSmall: {smallJigsaw, socketsPerRoom, smallJigsaw * 9 / 10}, dropLateLarge: {b.scale.pieces, socketsPerRoom, b.scale.pieces * 9 / 10},
	}
	for _, kind := range kinds {
		if _, err := e.jigsawOf(ctx, kind); err != nil {
			return err
		}
	}
	node, err := e.start(ctx, 1)
	if err != nil {
		return err
	}
	generators := map[measure]*generator{}
	defer func() {
		for _, g := range generators {
			g.close()
		}
		node.stop()
	}()
	for m, kind := range kinds {
		view := *node
		if view.tables, err = dropTable(node, e.jigsaws[kind]); err != nil {
			return err
		}
		generators[m] = newGenerator(ctx, e.subject, &view)
		if err := generators[m].warmUp(1, b.scale.span/turns/2); err != nil {
			return err
		}
	}
	totals := map[measure]tally{}
	for range turns {
		for m, g := range generators {
			t, err := g.rush(b.scale.span / turns / 2)
			if err != nil {
				return err
			}
			totals[m] = tally{latencies: append(totals[m].latencies, t.latencies...), cpu: totals[m].cpu + t.cpu}
		}
	}
	for m, t := range totals {
		b.figures.add(e.subject, m, t.cpuMicroseconds())
	}
	return nil
}

func dropTable(s *server, j *jigsaw) ([]table, error) {
	version, err := currentVersion(s, j)
	t := table{roomID: j.roomID, dialect: dropper{version: version, drop: j.aboveHome(0)}}
	for seat := range j.members {
		t.tokens = append(t.tokens, j.token(seat))
	}
	return []table{t}, err
}

func currentVersion(s *server, j *jigsaw) (int, error) {
	answer, err := succeeded((&testkit.Client{URL: s.nodes[0].url(), Token: j.token(0)}).Try(tableVersion, testkit.Vars{"id": j.roomID}))
	if err != nil {
		return 0, err
	}
	return answer.Int("table.version"), nil
}

// dropper is the dialect of a jigsaw's drops. Nothing else changes the room, so its version counts them.
type dropper struct {
	// version is the room's before the first drop.
	version int
	drop    model.Drop
}

func followTable(roomID string, version int) exchange {
	return exchange{subscribeMessage("0", tableUpdated, fmt.Sprintf(`"roomId":"%s","afterVersion":%d`, roomID, version)), `"tableUpdated"`}
}

func (d dropper) join(ctx context.Context, address string, t table, seat int) (*websocket.Conn, error) {
	return dialGraphQL(ctx, address, t.tokens[seat], followTable(t.roomID, d.version))
}

func (d dropper) move(t table, n int) []byte {
	stamp := fmt.Sprintf(`{"sender":"benchmark","number":%d,"seenVersion":%d,"waitedMs":0}`, d.version+n, d.version)
	return []byte(subscribeMessage("m"+strconv.Itoa(n), dropPieces,
		fmt.Sprintf(`"roomId":"%s","drops":[{"piece":%d,"x":%.2f,"y":%.2f}],"stamp":%s`, t.roomID, d.drop.Piece, d.drop.X+float64(n%8), d.drop.Y, stamp)))
}

func (d dropper) hear(message []byte) (n int, _ []byte, err error) {
	if !bytes.Contains(message, []byte(`"tableUpdated"`)) {
		return 0, nil, checkAnswer(message)
	}
	version, err := strconv.Atoi(string(between(message, `"version":`, `,`)))
	return version - d.version, nil, err
}
