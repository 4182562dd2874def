package main

import (
	"context"
	"errors"
	"maps"
	"slices"
	"time"

	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/tools/testkit"
)

const (
	untouchedFor = 23 * time.Hour
	// movesPerSnapshot is about how often Jogak takes one of a party.
	movesPerSnapshot = 100
	roomQuery        = `query($id: ID!) { room(id: $id) { version phase timer { turn playerId } } }`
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
				long, err := s.newLongRoom(ctx, b.scale.moves+i*movesPerSnapshot/b.scale.loads)
				if err != nil {
					return err
				}
				e.longRooms = append(e.longRooms, long)
			}
			_, _, turnErr := s.newTurn(ctx, e.longRooms[i])
			fresh, freshErr := s.newRoom(ctx, largeRoom, model.TimeOf(time.Now()))
			idle, idleErr := s.newRoom(ctx, idleRoom, model.TimeOf(time.Now()).Add(-untouchedFor))
			if err := errors.Join(turnErr, freshErr, idleErr); err != nil {
				return err
			}
			rooms[loadFresh], rooms[loadIdle], rooms[loadLong] = append(rooms[loadFresh], fresh), append(rooms[loadIdle], idle), e.longRooms
		}
		warmUp, err = s.newRoom(ctx, idleRoom, model.TimeOf(time.Now()).Add(-untouchedFor))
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
	if _, err := timeQuery(s, roomQuery, warmUp); err != nil {
		return err
	}
	times := map[measure][]time.Duration{}
	for i := range b.scale.loads {
		for kind, ofKind := range rooms {
			took, err := timeQuery(s, roomQuery, ofKind[i])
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

// timeQuery fails unless the room is still in play.
func timeQuery(s *server, query string, room seated) (time.Duration, error) {
	client := &testkit.Client{URL: s.nodes[0].url(), Token: slices.Collect(maps.Values(room.tokens))[0]}
	start := time.Now()
	answer, err := succeeded(client.Try(query, testkit.Vars{"id": room.roomID}))
	took := time.Since(start)
	if err == nil && answer.Str("phase") != "PLAYING" && answer.IsNull("looseCount") {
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
	made, err := s.newRoom(ctx, largeRoom, model.TimeOf(time.Now()))
	if err != nil {
		return made, err
	}
	room, t, err := s.newTurn(ctx, made)
	if err == nil {
		_, err = s.doMany(ctx, room, moves, func(room *model.Room, n int) model.Command {
			x, y := positionOf(n)
			return model.Play(moverOf(room), model.Move{PieceID: t.pieceID, To: &model.Point{X: x, Y: y}})
		})
	}
	return made, err
}
