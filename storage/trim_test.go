package storage_test

import (
	"errors"
	"testing"
	"time"

	"github.com/jogak-game/jogak/internal/live"
	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/model/modeltest"
	"github.com/jogak-game/jogak/model/shape"
	"github.com/jogak-game/jogak/storage"
	"github.com/jogak-game/jogak/tools/testkit"
)

func TestAFinishedJigsawsLogIsTrimmedAndNoLaggingNodeWinsItsVersions(t *testing.T) {
	onBothStores(t, func(t *testing.T, store *storage.Store, db storage.Config) {
		now := model.TimeOf(time.Now())
		made, err := model.NewJigsaw(model.Opening{MemberID: ann, Nickname: "Ann"}, model.JigsawOptions{Pieces: 250, Shape: shape.Irregular}, aPhoto, now, live.Random)
		testkit.Must(t, err)
		testkit.Must(t, store.Log.Append(t.Context(), storage.Commit{Before: new(model.Room), Change: made, CommandID: 1}))
		place := func(piece int) model.Command {
			return model.Mover{MemberID: ann, Cut: made.Cut}.Drop([]model.Drop{modeltest.AtHome(made.Cut, piece)})
		}
		lagging := play(t, store, made.Room, place(0))
		room := lagging
		for piece := 1; piece < 249; piece++ {
			room = play(t, store, room, place(piece))
		}
		testkit.Must(t, store.Sweeper.Run(t.Context(), now))
		wantSame(t, "rows before the finish", count(t, db, "SELECT count(*) FROM room_log"), 250)

		room = play(t, store, room, place(249))
		testkit.Must(t, store.Sweeper.Run(t.Context(), now))
		wantSame(t, "rows after it", count(t, db, "SELECT count(*) FROM room_log"), 1)
		wantSame(t, "the room", load(t, store, room.ID), room)

		for _, stale := range []model.Command{place(1), model.PostMessage(ann, "hello")} {
			if err := store.Log.Append(t.Context(), decide(t, lagging, stale)); !errors.Is(err, storage.ErrConflict) {
				t.Errorf("a freed version was answered with %v", err)
			}
		}
		room = play(t, store, room, model.PostMessage(ann, "done"))
		tails, err := store.Log.Tails(t.Context(), storage.TailQuery{Have: map[string]int{room.ID: lagging.Version}})
		testkit.Must(t, err)
		caughtUp, _, err := tails[room.ID].Onto(lagging, 0)
		testkit.Must(t, err)
		wantSame(t, "the lagging node's room", caughtUp, room)
	})
}
