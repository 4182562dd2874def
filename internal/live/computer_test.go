package live_test

import (
	"testing"
	"time"

	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/tools/testkit"
)

func TestAComputerWaitsWhileOnlyATelevisionIsOn(t *testing.T) {
	onFakeTime(t, func(f fixture) {
		room := f.do(f.lobby().ID, model.AddComputer(ann, model.Average, ""), model.CreateWatchLink(ann, false), model.StartRound(ann))
		for _, memberID := range []string{ann, ben, ann} {
			if room.AsParty().Turn.PlayerID == room.SeatOf(memberID).ID {
				room = f.do(room.ID, model.EndTurn(memberID, nil))
			}
		}
		television, err := f.games.Parties.FollowBoard(f.Context(), room.ID, model.Viewer{WatchToken: room.Watch.Token})
		testkit.Must(f, err)
		defer television.Close()

		// Longer than it thinks for, and shorter than its turn.
		const pause = 9 * time.Second
		time.Sleep(pause)
		if version := f.storedVersion(room.ID); version != room.Version {
			f.Errorf("with only a television on, the room went from version %d to %d", room.Version, version)
		}
		f.followBoard(room.ID)
		time.Sleep(pause)
		if version := f.storedVersion(room.ID); version < room.Version+2 {
			f.Errorf("with a person online, the room went only from version %d to %d", room.Version, version)
		}
	})
}
