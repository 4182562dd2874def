package e2e

import (
	"fmt"
	"sync"
	"testing"

	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/storage"
	"github.com/jogak-game/jogak/tools/testkit"
)

func TestRacingRequestsCannotPassAMembersLimits(t *testing.T) {
	t.Parallel()
	const (
		createRoom = `mutation { createRoom { userErrors { code } } }`
		startSolo  = `mutation { startSolo(rows: 2, columns: 2) { userErrors { code } } }`
		joinRoom   = `mutation { joinRoom(code: %q) { userErrors { code } } }`
		enterRoom  = `mutation { enterRoom(roomId: %q) { userErrors { code } } }`
	)
	testkit.OnBothEngines(t, func(t *testing.T, db storage.Config) {
		urls := []string{testkit.Start(t, db, "--no-rate-limit").URL}
		if db.DatabaseURL != "" {
			urls = append(urls, testkit.Start(t, db, "--no-rate-limit").URL)
		}
		mina, joon := testkit.SignUp(t, urls[0], "Mina"), testkit.SignUp(t, urls[0], "Joon")
		raceForTheLastPlace := func(requests []string) {
			t.Helper()
			codes := make([]string, len(requests))
			var racing sync.WaitGroup
			for i, request := range requests {
				racing.Go(func() { codes[i] = mina.At(urls[i%len(urls)]).Do(request, nil).Code() })
			}
			racing.Wait()
			tally := map[string]int{}
			for _, code := range codes {
				tally[code]++
			}
			if tally[""] != 1 || tally["LIMIT_REACHED"] != len(requests)-1 {
				t.Errorf("want one winner, got %v", tally)
			}
		}

		var forRooms, forGames []string
		for range 4 {
			hidden := testkit.Seat(3, joon, mina)
			hidden.Players[1].Must("hideRoom", "")
			forRooms = append(forRooms, createRoom, fmt.Sprintf(joinRoom, testkit.Seat(3, joon).Code), fmt.Sprintf(enterRoom, hidden.ID))
			forGames = append(forGames, startSolo, startSolo)
		}
		for range model.MaxRoomsPerMember - 1 {
			mina.OK(createRoom, nil)
		}
		raceForTheLastPlace(forRooms)

		mina.OK(startSolo, nil)
		_, err := testkit.SQL(t, db).Exec(`
			WITH RECURSIVE n (i) AS (SELECT 2 UNION ALL SELECT i + 1 FROM n WHERE i < $1)
			INSERT INTO solo_games (id, member_id, version, created_at, expires_at, state)
			SELECT 'copy' || i, member_id, version, created_at, expires_at, state FROM n, solo_games`, model.MaxSoloGamesPerMember-1)
		testkit.Must(t, err)
		raceForTheLastPlace(forGames)
	})
}
