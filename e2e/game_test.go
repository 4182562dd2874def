package e2e

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/jogak-game/jogak/storage"
	"github.com/jogak-game/jogak/tools/testkit"
	"github.com/jogak-game/jogak/tools/testkit/need"
)

func TestWholeGame(t *testing.T) { playWholeGames(t, testkit.Picture(1600, 1200)) }

func TestWholeGameOnAPhonePhoto(t *testing.T) {
	folder := need.RealPhotos(t)
	photo, err := os.ReadFile(filepath.Join(folder, "pixel_ultrahdr.jpg"))
	testkit.Must(t, err)
	playWholeGames(t, photo)
}

func playWholeGames(t *testing.T, photo []byte) {
	testkit.OnBothEngines(t, func(t *testing.T, db storage.Config) {
		server := testkit.Start(t, db)
		for _, size := range []struct{ players, pieces int }{{2, 4}, {12, 10}} {
			t.Run(fmt.Sprintf("%d players of %d pieces", size.players, size.pieces), func(t *testing.T) {
				table := testkit.NewTable(t, size.players, size.pieces, server.URL).SetPhoto(photo)
				var boards []*testkit.Operation
				for _, p := range table.Players {
					boards = append(boards, p.Dial().Send(testkit.BoardUpdated, testkit.Vars{"room": table.ID}))
				}

				room := table.Start().Finish().Host().Room()

				if room.Str("phase") != "FINISHED" || !room.Bool("result.complete") || len(room.List("board")) != size.players*size.pieces {
					t.Fatalf("the round did not finish whole: %s", room)
				}
				for _, standing := range room.List("result.standings") {
					if standing.Int("score") != size.pieces || standing.Int("rank") != 1 {
						t.Errorf("everyone placed their own hand, and yet: %s", standing)
					}
				}
				for _, board := range boards {
					board.AwaitBoard(testkit.BoardOf(room.List("board")))
				}
			})
		}
	})
}
