package storage_test

import (
	"bytes"
	"context"
	"encoding/json"
	"maps"
	"slices"
	"time"

	"github.com/jogak-game/jogak/internal/live"
	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/model/modeltest"
	"github.com/jogak-game/jogak/tools/testkit"
)

// history is every version of a room, rebuilt from the log's rows without the store's help.
type history struct {
	id       string
	versions []*model.Room
	erased   bool
	// cut is nil for a party game.
	cut model.JigsawCut
}

func (h *history) latest() *model.Room { return h.versions[len(h.versions)-1] }

func (h *history) isOver() bool { return h.erased || h.latest().IsGone(model.TimeOf(time.Now())) }

// keepTrimmedRows has the database set aside the rows that are trimmed from a log, perhaps before they were read here.
func (s *simulation) keepTrimmedRows() {
	const keep = `INSERT INTO trimmed_log SELECT OLD.room_id, OLD.version, OLD.command_id, OLD.expires_at, OLD.entry, OLD.active_at
		FROM rooms WHERE id = OLD.room_id AND NOT deleted;`
	trigger := "CREATE TRIGGER keep AFTER DELETE ON room_log BEGIN " + keep + " END"
	if s.db.DatabaseURL != "" {
		trigger = "CREATE FUNCTION keep() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN " + keep + ` RETURN NULL; END $$;
			CREATE TRIGGER keep AFTER DELETE ON room_log FOR EACH ROW EXECUTE FUNCTION keep()`
	}
	_, err := s.log.ExecContext(s.t.Context(), "CREATE TABLE trimmed_log AS SELECT * FROM room_log; "+trigger)
	testkit.Must(s.t, err)
}

// sortingEvents are the kinds of a jigsaw's event that a run counts, by their names in the log.
var sortingEvents = []string{"trayMade", "trayDeleted", "stepsUndone", "tidied", "stampUsed"}

func (s *simulation) readLog(h *history) {
	rows, err := s.log.QueryContext(s.t.Context(),
		`SELECT version, entry FROM (SELECT * FROM room_log UNION ALL SELECT * FROM trimmed_log) AS whole
		WHERE room_id = $1 AND version >= $2 AND EXISTS (SELECT 1 FROM room_log WHERE room_id = $1) ORDER BY version`, h.id, h.latest().Version)
	testkit.Must(s.t, err)
	defer rows.Close()
	for h.erased = true; rows.Next(); h.erased = false {
		var version int
		var text []byte
		testkit.Must(s.t, rows.Scan(&version, &text))
		if version == h.latest().Version {
			continue
		}
		var stored struct{ Data model.Entry }
		testkit.Must(s.t, json.Unmarshal(text, &stored))
		before, room := h.latest(), h.latest().Apply(stored.Data)
		if room.Version != version || room.At < before.At {
			s.t.Fatalf("entry %d at %v follows version %d at %v", version, room.At, before.Version, before.At)
		}
		testkit.Must(s.t, modeltest.Check(room))
		if room.Phase != before.Phase {
			s.seen[string(room.Phase)]++
		}
		for _, kind := range sortingEvents {
			s.seen[kind] += bytes.Count(text, []byte(`"`+kind+`"`))
		}
		h.versions = append(h.versions, room)
	}
	testkit.Must(s.t, rows.Err())
}

// follower is a subscriber who builds a board or a table from updates alone.
type follower struct {
	room   *history
	viewer model.Viewer
	stop   func()
	// Its goroutine leaves updates here, and closes the channel when the stream ends.
	updates chan any
	ended   error

	version int
	board   map[string]model.PieceView
	table   modeltest.Table
}

func (s *simulation) follow(room *history, n *node) {
	f := &follower{room: room, viewer: model.Viewer{MemberID: s.members[s.rng.IntN(len(s.members))]}, updates: make(chan any, 1000)}
	var err error
	if room.cut != nil {
		stream, refusal := n.games.Jigsaws.FollowTable(s.t.Context(), room.id, f.viewer, 0)
		err = startFollowing(f, stream, refusal)
	} else {
		stream, refusal := n.games.Parties.FollowBoard(s.t.Context(), room.id, f.viewer)
		err = startFollowing(f, stream, refusal)
	}
	wantSame(s.t, "whether a follower is let in", err == nil, room.latest().SeatOf(f.viewer.MemberID) != nil)
	if err == nil {
		n.followers = append(n.followers, f)
	}
}

func startFollowing[T any](f *follower, stream *live.Stream[T], refusal error) error {
	if refusal != nil {
		return refusal
	}
	ctx, cancel := context.WithCancel(context.Background())
	f.stop = func() { cancel(); stream.Close() }
	next := testkit.Updates(stream)
	go func() {
		defer close(f.updates)
		for {
			update, err := next(ctx)
			if f.ended = err; err != nil {
				return
			}
			f.updates <- update.Value()
		}
	}()
	return nil
}

// lag is how far behind lost hints may leave a subscriber: one poll.
const lag = 5 * time.Second

func (s *simulation) checkFollower(f *follower) (ended bool) {
	for {
		select {
		case update, open := <-f.updates:
			if !open {
				wantSame(s.t, "why a stream ended", model.CodeOf(f.ended), model.NotFound)
				lostSeat := func(r *model.Room) bool { return r.SeatOf(f.viewer.MemberID) == nil }
				if !f.room.isOver() && !slices.ContainsFunc(f.room.versions[f.version:], lostSeat) {
					s.t.Fatal("a player's stream ended for no reason")
				}
				f.stop()
				return true
			}
			s.checkUpdate(f, update)
		default:
			s.checkFresh(f)
			return false
		}
	}
}

func (s *simulation) checkUpdate(f *follower, update any) {
	switch update := update.(type) {
	case *model.BoardUpdate:
		s.seen["update"]++
		if update.Reset {
			f.board = map[string]model.PieceView{}
		}
		for _, piece := range update.Pieces {
			f.board[piece.ID] = piece
		}
		var board []model.PieceView
		for _, id := range slices.Sorted(maps.Keys(f.board)) {
			board = append(board, f.board[id])
		}
		if logged := s.reach(f, update.Version); logged != nil {
			wantSame(s.t, "a follower's board", board, logged.AsParty().BoardSince(0, model.Links{}).Pieces)
		}
	case *model.TableUpdate:
		s.seen["table update"]++
		f.table.Apply(update)
		if logged := s.reach(f, update.Version); logged != nil {
			wantSame(s.t, "a follower's table", f.table.Groups(), modeltest.TableOf(logged).Groups())
			wantSame(s.t, "a follower's trays", f.table.TrayNames(), modeltest.TableOf(logged).TrayNames())
		}
	}
}

// reach moves a follower on to a version, and returns the room as the log has it then: nil if it has been erased.
func (s *simulation) reach(f *follower, version int) *model.Room {
	if version <= f.version {
		s.t.Fatalf("update %d came after %d", version, f.version)
	}
	if f.version = min(version, len(f.room.versions)-1); f.version == version {
		return f.room.versions[version]
	}
	if !f.room.erased {
		s.t.Fatalf("version %d was pushed and is not in the log", version)
	}
	return nil
}

func (s *simulation) checkFresh(f *follower) {
	if f.room.isOver() {
		return
	}
	if deadline := f.room.latest().Deadline(); deadline < model.TimeOf(time.Now().Add(-lag)) {
		s.t.Fatalf("a followed room's deadline of %v is overdue", deadline)
	}
	for _, later := range f.room.versions[f.version+1:] {
		if behind := model.TimeOf(time.Now()).Sub(later.At); later.Changed.Board > f.version && behind > lag {
			s.t.Fatalf("a follower at version %d has lacked %d for %v", f.version, later.Version, behind)
		}
	}
}
