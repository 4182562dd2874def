package storage_test

import (
	"errors"
	"strings"
	"sync"
	"testing"

	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/storage"
	"github.com/jogak-game/jogak/tools/testkit"
)

func TestReopenedStoreHasTheSameRoomAndImageKey(t *testing.T) {
	t.Parallel()
	testkit.OnBothEngines(t, func(t *testing.T, db storage.Config) {
		store := open(t, db)
		room := newRound(t, store)
		room = play(t, store, room, drag(room, 7))
		key := store.Secrets.ImageKey()
		testkit.Must(t, store.Close())

		store = open(t, db)
		wantSame(t, "room", load(t, store, room.ID), room)
		wantSame(t, "image key", store.Secrets.ImageKey(), key)
	})
}

func TestOneChangeWinsEachVersion(t *testing.T) {
	onBothStores(t, func(t *testing.T, store *storage.Store, _ storage.Config) {
		room := newRound(t, store)
		// Hiding also writes a seat, so both ways of committing are in the race.
		rivals := []storage.Commit{decide(t, room, model.Hide(ben))}
		for x := range 8 {
			rivals = append(rivals, decide(t, room, drag(room, x)))
		}
		var winners []storage.Commit
		for i, err := range appendTogether(t, store, rivals) {
			if err == nil {
				winners = append(winners, rivals[i])
			} else if !errors.Is(err, storage.ErrConflict) {
				t.Errorf("a loser got %v", err)
			}
		}
		if len(winners) != 1 {
			t.Fatalf("%d winners", len(winners))
		}

		tails, err := store.Log.Tails(t.Context(), storage.TailQuery{Have: map[string]int{room.ID: room.Version}})
		testkit.Must(t, err)
		for _, rival := range rivals {
			latest, own, err := tails[room.ID].Onto(room, rival.CommandID)
			testkit.Must(t, err)
			wantSame(t, "the room after the race", latest, winners[0].Room)
			wantSame(t, "whether a rival finds its own row", own != nil, rival.CommandID == winners[0].CommandID)
		}
	})
}

func TestConflictOrDeletionFailsNoOtherRoomInTheBatch(t *testing.T) {
	onBothStores(t, func(t *testing.T, store *storage.Store, _ storage.Config) {
		var commits []storage.Commit
		for range 12 {
			room := newRound(t, store)
			commits = append(commits, decide(t, room, drag(room, 1)))
		}
		const overtaken, deleted = 4, 8
		play(t, store, commits[overtaken].Before, drag(commits[overtaken].Before, 2))
		play(t, store, commits[deleted].Before, model.DeleteRoom(ann))

		for i, err := range appendTogether(t, store, commits) {
			if i == overtaken || i == deleted {
				wantSame(t, "whether it is a conflict", errors.Is(err, storage.ErrConflict), true)
				continue
			}
			testkit.Must(t, err)
			wantSame(t, "a room in the same batch", load(t, store, commits[i].Room.ID), commits[i].Room)
		}
		wantSame(t, "the deleted room", load(t, store, commits[deleted].Room.ID), nil)
	})
}

func TestBatchOfAnySizeIsStoredWhole(t *testing.T) {
	onBothStores(t, func(t *testing.T, store *storage.Store, _ storage.Config) {
		room := newRound(t, store)
		for _, size := range []int{2, 1, 2, storage.MaxPreparedRows, storage.MaxPreparedRows + 1} {
			commits := make([]storage.Commit, size)
			for i := range commits {
				commits[i] = decide(t, room, drag(room, room.Version%2+1))
				room = commits[i].Room
			}
			testkit.Must(t, store.AppendAsOneBatch(t.Context(), commits))
			wantSame(t, "the room after a batch", load(t, store, room.ID), room)
		}
	})
}

func appendTogether(t *testing.T, store *storage.Store, commits []storage.Commit) []error {
	errs := make([]error, len(commits))
	var all sync.WaitGroup
	for i, commit := range commits {
		all.Go(func() { errs[i] = store.Log.Append(t.Context(), commit) })
	}
	all.Wait()
	return errs
}

func TestLoserOfARaceWritesNothingBesideTheLog(t *testing.T) {
	onBothStores(t, func(t *testing.T, store *storage.Store, db storage.Config) {
		room := newRoom(t, store, "")
		late := decide(t, room, model.PostMessage(ann, "too late"))
		play(t, store, room, model.Join(ben, "Ben"))

		wantSame(t, "whether it is a conflict", errors.Is(store.Log.Append(t.Context(), late), storage.ErrConflict), true)
		wantSame(t, "messages", count(t, db, "SELECT count(*) FROM messages"), 0)
	})
}

func TestSnapshotShortensALoadAndLeavesTheLogWhole(t *testing.T) {
	onBothStores(t, func(t *testing.T, store *storage.Store, db storage.Config) {
		room := newRound(t, store)
		for room.Written < 64<<10 {
			room = play(t, store, room, drag(room, room.Version))
		}
		second, direct := room.Version, testkit.SQL(t, db)
		for range 30 {
			room = play(t, store, room, drag(room, room.Version))
		}
		testkit.Eventually(t, "the second snapshot", func() bool {
			var version int
			return direct.QueryRowContext(t.Context(), "SELECT version FROM snapshots").Scan(&version) == nil && version == second
		})
		wantSame(t, "log rows", count(t, db, "SELECT count(*) FROM room_log"), second+30)

		_, err := direct.ExecContext(t.Context(), "UPDATE room_log SET entry = 'unread' WHERE version <= $1", second)
		testkit.Must(t, err)
		wantSame(t, "room", load(t, store, room.ID), room)
	})
}

func TestUnreadableLogIsAnErrorThatNamesTheCause(t *testing.T) {
	onBothStores(t, func(t *testing.T, store *storage.Store, db storage.Config) {
		for damage, cause := range map[string]string{
			`DELETE FROM room_log`: "entry 3 follows version 1",
			`UPDATE room_log SET entry = replace(entry, '"format":1', '"format":2')`: "has format 2",
			`UPDATE room_log SET entry = replace(entry, '"joined"', '"teleported"')`: `unknown event "teleported"`,
		} {
			room := newRound(t, store)
			_, err := testkit.SQL(t, db).ExecContext(t.Context(), damage+" WHERE room_id = $1 AND version = 2", room.ID)
			testkit.Must(t, err)
			tails, err := store.Log.Tails(t.Context(), storage.TailQuery{Have: map[string]int{room.ID: 0}})
			testkit.Must(t, err)
			if _, _, err := tails[room.ID].Onto(nil, 0); err == nil || !strings.Contains(err.Error(), cause) {
				t.Errorf("after %s: %v, want %q", damage, err, cause)
			}
		}
	})
}

func TestTextIsStoredAsTyped(t *testing.T) {
	onBothStores(t, func(t *testing.T, store *storage.Store, _ storage.Config) {
		for _, text := range []string{`\u0000`, `\\u0000\`, `'); DROP TABLE x--`, `?0 ? $1 ?TableName`, `"%_" <b>&`, `할머니 👵🏽`} {
			room := play(t, store, newRoom(t, store, text), model.Join(ben, text))
			commit := decide(t, room, model.PostMessage(ben, text))
			testkit.Must(t, store.Log.Append(t.Context(), commit))

			loaded := load(t, store, room.ID)
			message, err := store.Messages.After(t.Context(), room.ID, 0)
			testkit.Must(t, err)
			wantSame(t, "title, nickname, author and message",
				[]string{loaded.Title, loaded.SeatOf(ben).Nickname, message.Nickname, message.Text}, []string{text, text, text, text})
		}
	})
}
