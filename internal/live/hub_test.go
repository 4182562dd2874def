package live_test

import (
	"context"
	"math/rand/v2"
	"slices"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/jogak-game/jogak/internal/play"
	rooms "github.com/jogak-game/jogak/internal/room"

	"github.com/jogak-game/jogak/internal/live"
	"github.com/jogak-game/jogak/lib/clock"
	"github.com/jogak-game/jogak/lib/memory"
	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/storage"
	"github.com/jogak-game/jogak/tools/testkit"
)

var ann, ben = model.NewID(live.Random), model.NewID(live.Random)

// fixture is a hub on SQLite and fake time. The simulation in storage covers both engines.
type fixture struct {
	*testing.T
	db    storage.Config
	store *storage.Store
	games *play.Services
	dice  *dice
}

// dice is a source of randomness that can be made to panic, in the middle of whatever draws from it.
type dice struct{ broken atomic.Bool }

func (d *dice) Uint64() uint64 {
	if d.broken.Load() {
		panic("broken dice")
	}
	return rand.Uint64()
}

func onFakeTime(t *testing.T, test func(fixture)) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		f := fixture{T: t, db: testkit.NewSQLite(t), dice: new(dice)}
		var err error
		f.store, err = storage.Open(t.Context(), f.db)
		testkit.Must(t, err)
		t.Cleanup(func() { testkit.Must(t, f.store.Close()) })
		f.games = f.startNode()
		test(f)
	})
}

func (f fixture) startNode() *play.Services {
	games := play.Start(f.store, memory.NewBudget(memory.Host()), model.Links{}, clock.New(time.Now), rand.New(f.dice))
	f.Cleanup(games.Close)
	return games
}

func (f fixture) do(roomID string, commands ...model.Command) (room *model.Room) {
	f.Helper()
	for _, command := range commands {
		state, err := f.games.Hub.Do(f.Context(), roomID, command)
		testkit.Must(f, err)
		room = state.Room
	}
	return room
}

func (f fixture) lobby() *model.Room {
	state, err := f.games.Parties.Create(f.Context(), rooms.Request{MemberID: ann, Nickname: new("Ann")}, model.SettingsChange{})
	testkit.Must(f, err)
	return f.do(state.Room.ID, model.Join(ben, "Ben"), model.SetPhoto(ann, model.Photo{ID: model.PhotoID(nil), Width: 1600, Height: 1200}))
}

func (f fixture) round() *model.Room { return f.do(f.lobby().ID, model.StartRound(ann)) }

func (f fixture) storedVersion(roomID string) (version int) {
	testkit.Must(f, testkit.SQL(f, f.db).QueryRowContext(f.Context(), "SELECT max(version) FROM room_log WHERE room_id = $1", roomID).Scan(&version))
	return version
}

func (f fixture) followBoard(roomID string) func() live.Update[*model.BoardUpdate] {
	stream, err := f.games.Parties.FollowBoard(f.Context(), roomID, model.Viewer{MemberID: ann})
	testkit.Must(f, err)
	f.Cleanup(stream.Close)
	next := testkit.Updates(stream)
	return func() live.Update[*model.BoardUpdate] {
		ctx, cancel := context.WithTimeout(f.Context(), time.Second)
		defer cancel()
		update, err := next(ctx)
		testkit.Must(f, err)
		return update
	}
}

func drag(room *model.Room, x float64) model.Command {
	mover := room.Players[slices.IndexFunc(room.Players, func(p model.Player) bool { return p.ID == room.AsParty().Turn.PlayerID })]
	piece := room.AsParty().Pieces[slices.IndexFunc(room.AsParty().Pieces, func(p *model.Piece) bool { return p.OwnerID == mover.ID })]
	return model.Play(mover.MemberID, model.Move{PieceID: piece.ID, To: &model.Point{X: x}})
}

func TestPanicInOneRoomEndsNoOtherAndChangesNothing(t *testing.T) {
	onFakeTime(t, func(f fixture) {
		broken, other := f.lobby(), f.round()
		next := f.followBoard(other.ID)
		next()

		f.dice.broken.Store(true)
		if _, err := f.games.Hub.Do(f.Context(), broken.ID, model.StartRound(ann)); model.CodeOf(err) != model.Internal {
			f.Fatalf("a panic was answered with %v", err)
		}
		f.dice.broken.Store(false)

		if moved := f.do(other.ID, drag(other, 5)); next().Value().Version != moved.Version {
			f.Error("the other room's follower missed a move")
		}
		if after := f.do(broken.ID, model.StartRound(ann)); after.Version != broken.Version+1 {
			f.Errorf("the room went from version %d to %d", broken.Version, after.Version)
		}
	})
}

func TestPanicAtADeadlineIsTriedAgain(t *testing.T) {
	onFakeTime(t, func(f fixture) {
		room := f.round()
		f.followBoard(room.ID)
		f.dice.broken.Store(true)
		time.Sleep(21 * time.Second)
		f.dice.broken.Store(false)
		during := f.storedVersion(room.ID)
		time.Sleep(5 * time.Second)
		if after := f.storedVersion(room.ID); during != room.Version || after != room.Version+1 {
			f.Errorf("versions %d, %d and %d; want the deadline to be written once, after the panic", room.Version, during, after)
		}
	})
}

func TestUnreadableRoomFailsOnlyItself(t *testing.T) {
	onFakeTime(t, func(f fixture) {
		broken, other := f.round(), f.round()
		_, err := testkit.SQL(f, f.db).ExecContext(f.Context(), "UPDATE room_log SET entry = '?' WHERE room_id = $1", broken.ID)
		testkit.Must(f, err)

		games := f.startNode()
		if _, err := games.Hub.Read(f.Context(), broken.ID); model.CodeOf(err) != model.Internal {
			f.Errorf("reading it: %v", err)
		}
		page, err := games.Rooms.List(f.Context(), storage.RoomList{MemberID: ann}, storage.Page{First: 10})
		views := page.Rooms
		if err != nil || len(views) != 1 || views[0].Seat().ID != other.ID {
			f.Errorf("the list has %d rooms, %v", len(views), err)
		}
	})
}

func TestOnlyAFollowedRoomHasATimer(t *testing.T) {
	onFakeTime(t, func(f fixture) {
		followed, alone := f.round(), f.round()
		f.followBoard(followed.ID)
		time.Sleep(time.Minute + time.Millisecond)
		if turns, idle := f.storedVersion(followed.ID)-followed.Version, f.storedVersion(alone.ID)-alone.Version; turns != 3 || idle != 0 {
			f.Errorf("the followed room wrote %d rows and the other %d; want 3 and 0", turns, idle)
		}
	})
}

func TestUntouchedDayIsCaughtUpInOneRow(t *testing.T) {
	onFakeTime(t, func(f fixture) {
		room := f.round()
		f.games.Close()
		time.Sleep(23 * time.Hour)
		state, err := f.startNode().Hub.Read(f.Context(), room.ID)
		testkit.Must(f, err)
		if turns, rows := state.Room.AsParty().Turn.Number-room.AsParty().Turn.Number, f.storedVersion(room.ID)-room.Version; turns != 23*60*3 || rows != 1 {
			f.Errorf("%d turns in %d rows", turns, rows)
		}
	})
}

func TestSlowFollowerSkipsAhead(t *testing.T) {
	onFakeTime(t, func(f fixture) {
		room := f.round()
		next := f.followBoard(room.ID)
		next()
		for x := range 50 {
			room = f.do(room.ID, drag(room, float64(x)))
		}
		if update := next().Value(); update.Version != room.Version || update.Reset || len(update.Pieces) != 1 || *update.Pieces[0].X != 49 {
			f.Errorf("after 50 moves to version %d: %+v", room.Version, update)
		}
	})
}

func TestBoardUpdatesHaveOneKeyOnlyIfTheyAreTheSame(t *testing.T) {
	onFakeTime(t, func(f fixture) {
		room := f.round()
		first, second, behind := f.followBoard(room.ID), f.followBoard(room.ID), f.followBoard(room.ID)
		whole := first().Key
		second()
		behind()
		f.do(room.ID, drag(room, 1))
		step := first().Key
		if same := second().Key; step == nil || same != step {
			f.Errorf("one step has the keys %v and %v", step, same)
		}
		f.do(room.ID, drag(room, 2))
		keys := map[any]bool{whole: true, step: true, first().Key: true, behind().Key: true, f.followBoard(room.ID)().Key: true, f.followBoard(f.round().ID)().Key: true}
		if len(keys) != 6 {
			f.Errorf("six different updates have the keys %v", keys)
		}
	})
}

func TestCommitIsShownThoughItsCallerHasGone(t *testing.T) {
	onFakeTime(t, func(f fixture) {
		room := f.round()
		next := f.followBoard(room.ID)
		next()
		gone, hangUp := context.WithCancel(f.Context())
		hangUp()
		_, err := f.games.Hub.Do(gone, room.ID, drag(room, 1))
		testkit.Must(f, err)
		if version := next().Value().Version; version != room.Version+1 {
			f.Errorf("the follower got version %d", version)
		}
	})
}
