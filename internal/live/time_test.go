package live_test

import (
	"sync/atomic"
	"testing"
	"time"

	"github.com/jogak-game/jogak/internal/play"

	"github.com/jogak-game/jogak/internal/live"
	"github.com/jogak-game/jogak/lib/clock"
	"github.com/jogak-game/jogak/lib/memory"
	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/tools/testkit"
)

// restartWithWallClock replaces the hub by one whose wall clock is off by what step contains.
func (f *fixture) restartWithWallClock(step *atomic.Int64) {
	f.games.Close()
	wall := func() time.Time { return time.Now().Add(time.Duration(step.Load())) }
	f.games = play.Start(f.store, memory.NewBudget(memory.Host()), model.Links{}, clock.New(wall), live.Random)
	f.Cleanup(f.games.Close)
}

func (f fixture) turnNumber(roomID string) int {
	state, err := f.games.Hub.Read(f.Context(), roomID)
	testkit.Must(f, err)
	return state.Room.AsParty().Turn.Number
}

func TestATurnKeepsRealTimeAcrossAStepOfTheWallClock(t *testing.T) {
	for name, by := range map[string]time.Duration{"back": -time.Hour, "forward": 100 * time.Hour} {
		t.Run(name, func(t *testing.T) {
			onFakeTime(t, func(f fixture) {
				var step atomic.Int64
				f.restartWithWallClock(&step)
				room := f.round()
				time.Sleep(7 * time.Second)
				step.Store(int64(by))
				time.Sleep(12 * time.Second)
				before := f.turnNumber(room.ID)
				time.Sleep(time.Second)
				if after := f.turnNumber(room.ID); before != 1 || after != 2 {
					f.Errorf("turn %d after 19 seconds and %d after 20", before, after)
				}
			})
		})
	}
}

func TestARoundGoesOnAfterARestartAtAnEarlierTime(t *testing.T) {
	onFakeTime(t, func(f fixture) {
		room := f.round()
		var step atomic.Int64
		step.Store(int64(-time.Hour))
		f.restartWithWallClock(&step)
		time.Sleep(20 * time.Second)
		if turn := f.turnNumber(room.ID); turn != 2 {
			f.Errorf("turn %d after 20 seconds", turn)
		}
	})
}

func TestAnIdleNodeTakesUpAStepOfTheWallClock(t *testing.T) {
	onFakeTime(t, func(f fixture) {
		var step atomic.Int64
		f.restartWithWallClock(&step)
		for _, by := range []time.Duration{time.Hour, -time.Hour} {
			f.lobby()
			step.Store(int64(by))
			time.Sleep(time.Minute)
			if now, wall := f.games.Hub.Clock().Now(), f.games.Hub.Clock().Wall(); now != wall {
				f.Errorf("the node is at %v and the wall clock at %v", now, wall)
			}
		}
	})
}
