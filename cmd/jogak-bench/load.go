package main

import (
	"context"
	"errors"
	"maps"
	"slices"
	"time"

	"github.com/jogak-game/jogak/internal/live"
	"github.com/jogak-game/jogak/internal/testkit"
	"github.com/jogak-game/jogak/model"
)

const (
	untouchedFor = 23 * time.Hour
	// movesAtOnce share a commit while a long log is written. It is also how often Jogak takes a snapshot.
	movesAtOnce = 100
	roomQuery   = `query($id: ID!) { room(id: $id) { version phase timer { turn playerId } } }`
)

// idleRoom has the default clocks, so that thousands of turns pass in a day.
var idleRoom = shape{players: 12, piecesEach: 10, turnSeconds: 20}

// load times the first query of rooms that the node does not have in memory.
func (b *bench) load(ctx context.Context, e *engine) error {
	var warmUp seated
	rooms := map[measure][]seated{}
	err := e.seed(ctx, func(s *seeder) (err error) {
		for i := range b.scale.loads {
			if len(e.longRooms) == i {
				// Their lengths differ, so that they are at all distances from their last snapshots.
				long, err := s.newLongRoom(ctx, b.scale.moves+i*movesAtOnce/b.scale.loads)
				if err != nil {
					return err
				}
				e.longRooms = append(e.longRooms, long)
			}
			_, _, turnErr := s.newTurn(ctx, e.longRooms[i])
			fresh, freshErr := s.newRoom(ctx, largeRoom, live.Now())
			idle, idleErr := s.newRoom(ctx, idleRoom, live.Now().Add(-untouchedFor))
			if err := errors.Join(turnErr, freshErr, idleErr); err != nil {
				return err
			}
			rooms[loadFresh], rooms[loadIdle], rooms[loadLong] = append(rooms[loadFresh], fresh), append(rooms[loadIdle], idle), e.longRooms
		}
		warmUp, err = s.newRoom(ctx, idleRoom, live.Now().Add(-untouchedFor))
		return err
	})
	if err != nil {
		return err
	}
	s, err := e.start(ctx, 1)
	if err != nil {
		return err
	}
	defer s.stop()
	if _, err := timeQuery(s, warmUp); err != nil {
		return err
	}
	times := map[measure][]time.Duration{}
	for i := range b.scale.loads {
		for kind, ofKind := range rooms {
			took, err := timeQuery(s, ofKind[i])
			if err != nil {
				return err
			}
			times[kind] = append(times[kind], took)
		}
	}
	for kind, took := range times {
		b.figures.add(e.subject, kind, milliseconds(percentile(took, 50)))
	}
	return nil
}

func timeQuery(s *server, room seated) (time.Duration, error) {
	client := &testkit.Client{URL: s.nodes[0].url(), Token: slices.Collect(maps.Values(room.tokens))[0]}
	start := time.Now()
	answer, err := succeeded(client.Try(roomQuery, testkit.Vars{"id": room.roomID}))
	took := time.Since(start)
	if err == nil && answer.Str("phase") != "PLAYING" {
		err = unexpected([]byte(answer.Whole.String()))
	}
	return took, err
}

func succeeded(answer testkit.Result, err error) (testkit.Result, error) {
	if err == nil && answer.Failed() {
		err = unexpected([]byte(answer.Whole.String()))
	}
	return answer, err
}

// newLongRoom makes a room in which a piece has been dragged many times.
func (s *seeder) newLongRoom(ctx context.Context, moves int) (seated, error) {
	made, err := s.newRoom(ctx, largeRoom, live.Now())
	if err != nil {
		return made, err
	}
	room, t, err := s.newTurn(ctx, made)
	for n := 0; n < moves && err == nil; {
		// The last moves go one by one, as in play, which leaves the snapshots time to be written.
		batch := min(max(moves-n-2*movesAtOnce, 1), movesAtOnce)
		changes := []model.Change{{Room: room}}
		for ; len(changes) <= batch; n++ {
			x, y := positionOf(n)
			change, err := room.Decide(model.Play(moverOf(room), model.Move{PieceID: t.pieceID, To: &model.Point{X: x, Y: y}}), room.At, live.Random)
			if err != nil {
				return made, err
			}
			changes, room = append(changes, change), change.Room
		}
		err = inParallel(batch, batch, func(i int) error { return s.append(ctx, changes[i].Room, changes[i+1]) })
	}
	return made, err
}
