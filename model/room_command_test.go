package model_test

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	. "github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/model/modeltest"
)

// playAtRandom gives a room random commands at random times, and calls visit after each change.
func playAtRandom(t *testing.T, seed, steps int, visit func(g *table, before *Room)) {
	t.Helper()
	defer func() {
		if t.Failed() {
			t.Logf("the seed was %d", seed)
		}
	}()
	g := openRoom(t, seed)
	members := people[:2+seed%4]
	for ; steps > 0 && !g.IsGone(g.now); steps-- {
		g.now += Time(g.rng.IntN([]int{1, 500, 500, 2000, 2000, 2000, 9000, 60_000}[g.rng.IntN(8)]))
		before := g.Room
		if err := g.try(modeltest.RandomCommand(g.Room, members, g.rng)); err != nil && !CodeOf(err).IsRefusal() {
			t.Fatal(err)
		}
		if g.Room != before {
			visit(g, before)
		}
	}
}

func TestRandomPlayKeepsTheInvariants(t *testing.T) {
	kinds, completed := map[string]bool{}, 0
	for seed := range 60 {
		var turnStart, pausedMs Time
		playAtRandom(t, seed, 1000, func(g *table, before *Room) {
			for _, e := range g.log[len(g.log)-1].Events {
				kinds[reflect.TypeOf(e).Elem().Name()] = true
			}
			if g.Phase == PhaseFinished && before.Phase == PhasePlaying {
				completed++
			}
			for _, p := range before.AsParty().Pieces {
				if now := g.Piece(p.ID); p.State == Locked && now != nil {
					equal(t, now, p)
				}
			}
			if g.Deleted || g.Phase != PhasePlaying {
				return
			}
			if g.Turn.Number != before.AsParty().Turn.Number {
				turnStart, pausedMs = g.At, 0
				mover := slices.IndexFunc(before.Players, func(p Player) bool { return p.ID == g.Turn.PlayerID })
				equal(t, g.Turn.ClockMs, before.AsParty().Settings.TurnSeconds*10*before.Players[mover].AtParty().TimePercent)
			} else if before.AsParty().Pause != nil {
				pausedMs += g.At - before.At
			} else if before.AsParty().Turn.Paused {
				pausedMs += min(g.At, before.AsParty().Vote.EndsAt) - before.At
			}
			timer := g.TimerUpdate(g.At).Timer
			if length := int(g.At-turnStart-pausedMs) + timer.TotalMs; length > 2*g.Turn.ClockMs {
				t.Fatalf("turn %d can last %d ms", g.Turn.Number, length)
			}
		})
	}
	for _, kind := range []string{
		"deleted", "memberRemoved", "voteSet", "awaySet", "kept", "strayed", "lobbyReopened", "extraTimeSet",
		"seatClaimed", "piecesRekeyed", "paused", "resumed", "ejected", "pardoned", "codeChanged", "chatErased",
		"piled", "unpiled", "photoDrawn", "drawUndone", "photoRevealed", "roundTallied", "totalsReset",
		"photoSetAside", "asideLost", "asideRestored", "satOut", "wentHome",
	} {
		if !kinds[kind] {
			t.Errorf("random play never led to %s", kind)
		}
	}
	if completed < 60 {
		t.Errorf("only %d rounds were completed", completed)
	}
}

func TestEarlierRoomsNeverChange(t *testing.T) {
	for seed := range 10 {
		rooms := map[*Room]string{}
		playAtRandom(t, seed, 600, func(g *table, _ *Room) {
			rooms[g.Room] = toJSON(t, g.Room)
			// A node that loses a race has decided another future from the same room.
			if !g.Deleted {
				_ = fork(g).try(modeltest.RandomCommand(g.Room, people[:4], g.rng))
			}
		})
		for room, was := range rooms {
			equal(t, toJSON(t, room), was)
		}
	}
}

func TestCheckAsksWithoutDoing(t *testing.T) {
	g := lobby(t, 2)
	g.ignore(Check(SetPhoto("ann", portrait)))
	g.ignore(Check(StartRound("ann")))
	g.refuse(Check(SetPhoto("bob", portrait)), NotHost)
}

func TestEachFeedChangesOnlyForItsOwnNews(t *testing.T) {
	g := playing(t, 2)
	feeds := func(command Command, want string) {
		t.Helper()
		g.do(command)
		var got []string
		for feed, version := range map[string]int{"room": g.Changed.Room, "board": g.Changed.Board, "timer": g.Changed.Timer, "chat": g.Changed.Chat} {
			if version == g.Version {
				got = append(got, feed)
			}
		}
		slices.Sort(got)
		equal(t, strings.Join(got, " "), want)
	}
	stray, piece := g.fumble("ann"), g.hand("bob")[0]
	feeds(grab("bob", piece), "board room timer")
	feeds(Play("bob", Move{PieceID: piece, To: &Point{}}), "board")
	feeds(grab("bob", stray), "board timer")
	feeds(PostMessage("ann", "left a bit"), "chat")
	feeds(ProposeRestart("ann", ToLobby, nil), "room timer")
	feeds(CastVote("bob", g.Vote.ID, true), "board room timer")
}
