package storage_test

import (
	"encoding/json"
	"math/rand/v2"
	"testing"
	"time"

	"github.com/jogak-game/jogak/internal/live"
	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/storage"
	"github.com/jogak-game/jogak/tools/testkit"
)

func TestMain(m *testing.M) { testkit.Main(m) }

var (
	ann, ben = model.NewID(live.Random), model.NewID(live.Random)
	aPhoto   = model.Photo{ID: model.PhotoID([]byte("a photo")), Width: 1600, Height: 1200}
)

func open(t *testing.T, db storage.Config) *storage.Store {
	t.Helper()
	store, err := storage.Open(t.Context(), db)
	testkit.Must(t, err)
	t.Cleanup(func() { testkit.Must(t, store.Close()) })
	return store
}

// onBothStores runs a test on an open, empty store of each kind.
func onBothStores(t *testing.T, test func(t *testing.T, store *storage.Store, db storage.Config)) {
	t.Parallel()
	testkit.OnBothEngines(t, func(t *testing.T, db storage.Config) { test(t, open(t, db), db) })
}

func decide(t *testing.T, room *model.Room, command model.Command) storage.Commit {
	t.Helper()
	change, err := room.Decide(command, room.At.Add(time.Millisecond), live.Random)
	testkit.Must(t, err)
	return storage.Commit{Before: room, Change: change, CommandID: rand.Int64() | 1}
}

// play commits commands one after another, and returns the room after the last.
func play(t *testing.T, store *storage.Store, room *model.Room, commands ...model.Command) *model.Room {
	t.Helper()
	for _, command := range commands {
		commit := decide(t, room, command)
		testkit.Must(t, store.Log.Append(t.Context(), commit))
		room = commit.Room
	}
	return room
}

func newRoom(t *testing.T, store *storage.Store, title string) *model.Room {
	t.Helper()
	change, err := model.NewParty(model.Opening{MemberID: ann, Nickname: "Ann", Title: title}, model.SettingsChange{}, model.TimeOf(time.Now()), live.Random)
	testkit.Must(t, err)
	testkit.Must(t, store.Log.Append(t.Context(), storage.Commit{Before: new(model.Room), Change: change, CommandID: 1}))
	return change.Room
}

func newRound(t *testing.T, store *storage.Store) *model.Room {
	t.Helper()
	return play(t, store, newRoom(t, store, ""), model.Join(ben, "Ben"), model.SetPhoto(ann, aPhoto), model.StartRound(ann))
}

// drag is a move of the player whose turn it is, which writes nothing but its log row.
func drag(room *model.Room, x int) model.Command {
	for _, p := range room.AsParty().Pieces {
		if p.OwnerID == room.AsParty().Turn.PlayerID {
			mover := ann
			if room.SeatOf(ben).ID == p.OwnerID {
				mover = ben
			}
			return model.Play(mover, model.Move{PieceID: p.ID, To: &model.Point{X: float64(x), Y: 0.1}})
		}
	}
	panic("the player has no piece")
}

// load reads a room as a node that has never seen it does. It is nil when the room is gone.
func load(t *testing.T, store *storage.Store, id string) *model.Room {
	t.Helper()
	tails, err := store.Log.Tails(t.Context(), storage.TailQuery{Have: map[string]int{id: 0}})
	testkit.Must(t, err)
	if tails[id] == nil {
		return nil
	}
	room, _, err := tails[id].Onto(nil, 0)
	testkit.Must(t, err)
	return room
}

func wantSame(t *testing.T, what string, got, want any) {
	t.Helper()
	gotJSON, err := json.Marshal(got)
	testkit.Must(t, err)
	wantJSON, err := json.Marshal(want)
	testkit.Must(t, err)
	if string(gotJSON) != string(wantJSON) {
		t.Fatalf("%s:\n got %s\nwant %s", what, gotJSON, wantJSON)
	}
}

func count(t *testing.T, db storage.Config, query string, args ...any) (n int) {
	t.Helper()
	testkit.Must(t, testkit.SQL(t, db).QueryRowContext(t.Context(), query, args...).Scan(&n))
	return n
}
