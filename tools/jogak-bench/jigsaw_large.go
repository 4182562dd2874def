package main

import (
	"bytes"
	"compress/gzip"
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"runtime"
	"time"

	"github.com/gorilla/websocket"

	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/model/modeltest"
	"github.com/jogak-game/jogak/tools/testkit"
)

const (
	playerFields = `players { id nickname online score }`
	openJigsaw   = `query($id: ID!) { jigsaw(id: $id) { id version title code ` + playerFields + ` joinQr rotation snapDistance
		bounds { left top width height } pieces { x y outline neighbours edge } table { ` + tableFields + ` } } }`
	jigsawUpdated = `subscription($id: ID!) { jigsawUpdated(roomId: $id) { version title ` + playerFields + ` } }`
	jigsawQuery   = `query($id: ID!) { jigsaw(id: $id) { version looseCount } }`

	// dropsPerSnapshot is about how often Jogak takes one of 5,000 pieces.
	dropsPerSnapshot = 800
)

// largeJigsaw measures what one large jigsaw costs to cut, hold, open, load and store.
func (b *bench) largeJigsaw(ctx context.Context, e *engine) error {
	if err := errors.Join(b.cut(e, cutSmall, b.scale.pieces/10), b.cut(e, cutLarge, b.scale.pieces)); err != nil {
		return err
	}
	fresh, err := e.jigsawOf(ctx, jigsawKind{pieces: b.scale.pieces, players: model.MaxJigsawPlayers})
	if err != nil {
		return err
	}
	for _, step := range []func(context.Context, *engine, *jigsaw) error{b.loadJigsaw, b.openJigsaw, b.storeJigsaw, b.loadJigsaws} {
		if err := step(ctx, e, fresh); err != nil {
			return err
		}
	}
	return nil
}

// cut runs in this process, as the photo's copy would hide it in a request.
func (b *bench) cut(e *engine, m measure, pieces int) error {
	runtime.GC()
	times := 3 * b.scale.pieces / pieces
	before, _ := ownCPU(os.Getpid())
	for range times {
		if _, err := cutJigsaw(model.Member{ID: "host", Nickname: "Host"}, pieces); err != nil {
			return err
		}
	}
	after, err := ownCPU(os.Getpid())
	b.figures.add(e.subject, m, milliseconds(after-before)/float64(times))
	return err
}

// loadJigsaw reads a jigsaw and its cut into a hub in this process, where the live heap can be counted.
func (b *bench) loadJigsaw(ctx context.Context, e *engine, j *jigsaw) error {
	return e.seed(ctx, func(s *seeder) error {
		before := liveHeap()
		view, err := s.games.Rooms.Read(ctx, j.roomID, j.members[0].ID)
		if err != nil {
			return err
		}
		_, err = s.games.Jigsaws.Cut(ctx, view.(*model.JigsawView).OnTable())
		b.figures.add(e.subject, jigsawMemory, (liveHeap()-before)/1e6)
		return err
	})
}

func liveHeap() float64 {
	runtime.GC()
	runtime.GC() // Pools keep their items through one collection.
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	return float64(stats.HeapAlloc)
}

// openJigsaw has one player open the jigsaw and follow it, while another is there.
func (b *bench) openJigsaw(ctx context.Context, e *engine, j *jigsaw) error {
	s, err := e.start(ctx, 1)
	if err != nil {
		return err
	}
	defer s.stop()
	follow := func(seat int) (*websocket.Conn, error) {
		return dialGraphQL(ctx, s.nodes[0].address, j.token(seat), followTable(j.roomID, j.room.Version),
			exchange{subscribeMessage("1", jigsawUpdated, fmt.Sprintf(`"id":"%s"`, j.roomID)), `"jigsawUpdated"`})
	}
	if _, err := fetchGzipped(s, j, 0); err != nil {
		return err
	}
	present, err := follow(0)
	if err != nil {
		return err
	}
	defer present.Close()

	var size int
	used, err := cpuOf(s.pids, func() (err error) {
		size, err = fetchGzipped(s, j, 1)
		return err
	})
	if err != nil {
		return err
	}
	b.figures.add(e.subject, openingBytes, float64(size)/1000)
	b.figures.add(e.subject, cpuForOpening, milliseconds(used))
	newcomer, err := follow(1)
	if err != nil {
		return err
	}
	defer newcomer.Close()
	heard, err := bytesUntilTwoAreOnline(present)
	b.figures.add(e.subject, bytesToOthers, float64(heard)/1000)
	return err
}

// fetchGzipped returns the size of a whole jigsaw as it is sent to a seat.
func fetchGzipped(s *server, j *jigsaw, seat int) (int, error) {
	params, _ := json.Marshal(testkit.Vars{"query": openJigsaw, "variables": testkit.Vars{"id": j.roomID}}) // They are only strings.
	request, err := http.NewRequest(http.MethodPost, s.nodes[0].url()+"/graphql", bytes.NewReader(params))
	if err != nil {
		return 0, err
	}
	request.Header = http.Header{"Content-Type": {"application/json"}, "Accept-Encoding": {"gzip"}, "Authorization": {j.token(seat)}}
	response, err := httpClient.Do(request)
	if err != nil {
		return 0, err
	}
	defer response.Body.Close()
	unzipped, err := gzip.NewReader(response.Body)
	if err != nil {
		return 0, fmt.Errorf("the opening is not gzipped: %w", err)
	}
	text, err := io.ReadAll(unzipped)
	if err == nil && bytes.Count(text, []byte(`"outline"`)) != len(j.cut) {
		err = unexpected(text)
	}
	return int(response.ContentLength), err
}

func bytesUntilTwoAreOnline(conn *websocket.Conn) (total int, _ error) {
	_ = conn.SetReadDeadline(time.Now().Add(patience))
	var message bytes.Buffer
	for bytes.Count(message.Bytes(), []byte(`"online":true`)) < 2 {
		if err := readMessage(conn, &message); err != nil {
			return 0, err
		}
		total += message.Len()
	}
	return total, nil
}

// storeJigsaw measures how the database grows with a jigsaw whose every piece is placed in one drop.
func (b *bench) storeJigsaw(ctx context.Context, e *engine, _ *jigsaw) error {
	before, err := e.storedBytes()
	if err != nil {
		return err
	}
	err = e.seed(ctx, func(s *seeder) error {
		j, err := s.newJigsaw(ctx, jigsawKind{pieces: b.scale.pieces, players: socketsPerRoom})
		if err != nil {
			return err
		}
		return s.drop(ctx, j, len(j.cut), func(piece int) model.Drop { return modeltest.AtHome(j.cut, piece) })
	})
	if err != nil {
		return err
	}
	after, err := e.storedBytes()
	b.figures.add(e.subject, jigsawStored, float64(after-before)/1e6)
	return err
}

// storedBytes is the size of the database while no node is running.
func (e *engine) storedBytes() (size int64, _ error) {
	if e.config.DatabaseURL == "" {
		info, err := os.Stat(filepath.Join(e.config.DataDir, "jogak.db"))
		if err != nil {
			return 0, err
		}
		return info.Size(), nil
	}
	db, err := sql.Open("postgres", e.config.DatabaseURL)
	if err != nil {
		return 0, err
	}
	defer db.Close()
	err = db.QueryRow("SELECT pg_database_size(current_database())").Scan(&size)
	return size, err
}

// loadJigsaws times the first query at a new node. The long jigsaw gets more drops between the
// tries, so that they are at all distances from its last snapshot.
func (b *bench) loadJigsaws(ctx context.Context, e *engine, fresh *jigsaw) error {
	warmUp, err := e.jigsawOf(ctx, jigsawKind{smallJigsaw, socketsPerRoom, 1})
	if err != nil {
		return err
	}
	long, err := e.jigsawOf(ctx, jigsawKind{pieces: b.scale.pieces, players: model.MaxJigsawPlayers, joined: 1})
	if err != nil {
		return err
	}
	spread, times := long.room.AsJigsaw().TableSince(0).Groups, map[measure][]time.Duration{}
	for try, drops := 0, b.scale.drops; try < b.scale.loads; try, drops = try+1, dropsPerSnapshot/b.scale.loads {
		err := e.seed(ctx, func(s *seeder) error {
			return s.drop(ctx, long, drops, func(n int) model.Drop {
				lies := spread[n%len(spread)]
				return model.Drop{Piece: lies.Piece, X: lies.X + 0.25, Y: lies.Y + 0.25}
			})
		})
		if err != nil {
			return err
		}
		s, err := e.start(ctx, 1)
		if err != nil {
			return err
		}
		_, warmErr := timeQuery(s, jigsawQuery, warmUp.seated)
		freshTook, freshErr := timeQuery(s, jigsawQuery, fresh.seated)
		longTook, longErr := timeQuery(s, jigsawQuery, long.seated)
		if s.stop(); warmErr != nil || freshErr != nil || longErr != nil {
			return errors.Join(warmErr, freshErr, longErr)
		}
		times[loadFreshJigsaw], times[loadLongJigsaw] = append(times[loadFreshJigsaw], freshTook), append(times[loadLongJigsaw], longTook)
	}
	for m, took := range times {
		b.figures.add(e.subject, m, milliseconds(percentile(took, 50)))
	}
	return nil
}
