package e2e

import (
	"slices"
	"testing"
	"time"

	"github.com/jogak-game/jogak/storage"
	"github.com/jogak-game/jogak/tools/testkit"
)

// tappedTable is a round whose host is at a server behind a wiretap. The other player is at a healthy one.
func tappedTable(t *testing.T) (*wiretap, *testkit.Table) {
	t.Helper()
	db := storage.Config{DatabaseURL: testkit.OwnPostgres(t).URL}
	w := newWiretap(t, db)
	table := testkit.NewTable(t, 2, 3, testkit.Start(t, w.db).URL, testkit.Start(t, db).URL).Start()
	if mover := table.Mover(); mover != table.Host() {
		mover.Must("endTurn", "")
	}
	return w, table
}

// intoTrap sends a request whose commit meets a fault, and returns the code of its answer.
func intoTrap(w *wiretap, fault commitFault, id string, c *testkit.Client, query string, vars testkit.Vars) string {
	c.T.Helper()
	sprung, sent := w.setTrap(id, fault), time.Now()
	answer := c.Do(query, vars)
	if waited := time.Since(sent); waited > unavailableWithin || answer.Failed() && answer.Code() != "UNAVAILABLE" {
		c.T.Errorf("after %s: %s", waited, answer.Whole)
	}
	select {
	case <-sprung:
	default:
		c.T.Fatalf("the wiretap saw no commit of %s", query)
	}
	return answer.Code()
}

func TestACommitWhoseAnswerIsLostIsAppliedOnce(t *testing.T) {
	t.Parallel()
	for name, fault := range map[string]commitFault{"the connection closes": closeAfterCommit, "nothing comes": silenceAfterCommit} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			w, table := tappedTable(t)
			host := table.Host()
			var subscribers []*testkit.Operation
			for _, p := range table.Players {
				subscribers = append(subscribers, p.Dial().Send(testkit.BoardUpdated, testkit.Vars{"room": table.ID}))
				subscribers[len(subscribers)-1].Next()
			}
			// Presence is written in the background, and must not be what springs the trap.
			for i, p := range table.Players {
				testkit.Eventually(t, "presence", func() bool { return playerIn(table.Players[1-i].Room(), p.ID).Bool("online") })
			}
			before := host.Room()

			// A move is one statement, which database/sql sends again. A message is a transaction.
			codes := []string{intoTrap(w, fault, table.ID, host.Client, testkit.MovePiece, testkit.Vars{"room": table.ID, "piece": before.Str("hand.0.id"), "x": 7, "y": 9, "drop": false})}
			for _, board := range subscribers {
				board.Until(func(update testkit.Result) bool { return update.Int("pieces.0.x") == 7 })
			}
			codes = append(codes, intoTrap(w, fault, table.ID, host.Client, postMessage, testkit.Vars{"room": table.ID, "text": "Once"}))

			if fault == closeAfterCommit && !slices.Equal(codes, []string{"", ""}) {
				t.Errorf("the server could have found its own rows, but answered %q", codes)
			}
			room := host.OK(ledgerQuery, testkit.Vars{"room": table.ID})
			if room.Int("version") != before.Int("version")+2 || !slices.Equal(chatOf(room.JSON), []string{"Once"}) {
				t.Errorf("two commands after version %d: %s", before.Int("version"), room)
			}
			table.Finish()
		})
	}
}

func TestASoloCommitWhoseAnswerIsLostIsAppliedOnce(t *testing.T) {
	t.Parallel()
	w := newWiretap(t, storage.Config{DatabaseURL: testkit.OwnPostgres(t).URL})
	player := testkit.SignUp(t, testkit.Start(t, w.db).URL, "Mina")
	game := player.OK(`mutation { startSolo { game { id version } userErrors { code } } }`, nil).At("game")
	vars := testkit.Vars{"id": game.Str("id")}

	intoTrap(w, closeAfterCommit, game.Str("id"), player, `mutation($id: ID!) { resetSolo(gameId: $id) { userErrors { code } } }`, vars)

	if version := player.OK(`query($id: ID!) { soloGame(id: $id) { version } }`, vars).Int("version"); version != game.Int("version")+1 {
		t.Errorf("one reset took version %d to %d", game.Int("version"), version)
	}
}

// Its row takes the room's next version, and PostgreSQL has no way to know that it is gone.
func TestANodeCutOffInATransactionDoesNotBlockTheRoom(t *testing.T) {
	t.Parallel()
	w, table := tappedTable(t)
	if code := intoTrap(w, silenceBeforeCommit, table.ID, table.Host().Client, postMessage, testkit.Vars{"room": table.ID, "text": "Never"}); code != "UNAVAILABLE" {
		t.Errorf("a message that was not saved was answered with %q", code)
	}
	w.partition()

	other := table.Players[1]
	other.OK(postMessage, testkit.Vars{"room": table.ID, "text": "Still here"})
	if chat := chatOf(other.OK(ledgerQuery, testkit.Vars{"room": table.ID}).JSON); !slices.Equal(chat, []string{"Still here"}) {
		t.Errorf("the chat is %q", chat)
	}
}

func playerIn(room testkit.JSON, id string) testkit.JSON {
	players := room.List("players")
	return players[slices.IndexFunc(players, func(p testkit.JSON) bool { return p.Str("id") == id })]
}
