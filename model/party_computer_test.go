package model_test

import (
	"encoding/json"
	"fmt"
	"math"
	"testing"

	. "github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/model/modeltest"
)

// letComputersPlay runs the round to its end. People end their turns after placing a hand piece.
func (g *table) letComputersPlay(afterStep func(before *Room)) {
	g.t.Helper()
	for g.Phase == PhasePlaying {
		at, ok := g.ComputerDue()
		if !ok {
			if name, turn := g.mover(), g.Turn.Number; len(g.hand(name)) == 0 {
				g.do(EndTurn(name, nil))
			} else if g.place(name, g.hand(name)[0]); g.Phase == PhasePlaying && g.Turn.Number == turn {
				g.do(EndTurn(name, nil))
			}
			continue
		}
		before := g.Room
		g.now = max(g.now, at)
		change, err := g.Decide(ComputerActs, g.now, nil)
		code(g.t, err, "")
		if change.Room == nil {
			g.t.Fatal("the computer was due and did nothing")
		}
		g.PartyRoom = change.Room.AsParty()
		afterStep(before)
	}
	code(g.t, modeltest.Check(g.Room), "")
}

func againstComputer(t *testing.T, skill Skill, settings SettingsChange) *table {
	t.Helper()
	g := lobby(t, 1)
	g.do(AddComputer("ann", skill, ""), UpdateSettings("ann", settings))
	return g
}

func TestSeatingAComputer(t *testing.T) {
	g := lobby(t, 1)
	g.do(Join("bob", "ROBO 1"), AddComputer("ann", Beginner, " "), AddComputer("ann", Expert, "로봇"))
	g.refuse(AddComputer("ann", "GENIUS", ""), InvalidInput)
	g.refuse(AddComputer("ann", Expert, "Ann"), NicknameTaken)
	g.refuse(TransferHost("ann", g.id("로봇")), NotAllowed)
	robo := g.view("bob").Players[2]
	equal(t, []any{robo.Nickname, robo.Computer, *robo.Skill, robo.Online}, []any{"Robo 2", true, Beginner, false})

	v, _ := g.View("bob", ViewContext{Now: g.now, Online: map[string]bool{"bob": true}})
	equal(t, []bool{v.Seat().Players[0].Online, v.Seat().Players[1].Online, v.Seat().Players[2].Online}, []bool{false, true, true})
	v, _ = g.View("bob", ViewContext{Now: g.now, Online: map[string]bool{"stranger": true}})
	equal(t, v.Seat().Players[2].Online, false)
}

func TestAComputerThinksActsOnceAndKeepsNoRoomAlive(t *testing.T) {
	g := againstComputer(t, Average, SettingsChange{}).start()
	g.ignore(ComputerActs)
	g.do(EndTurn("ann", nil))
	g.wait(1.799)
	g.ignore(ComputerActs)
	g.wait(0.001)
	g.do(ComputerActs)
	equal(t, len(g.view("ann").Board()), 1)
	g.ignore(ComputerActs)
	equal(t, g.ActiveAt, noon)
}

func TestAComputerVotesWithTheHostAndWaitsForTheRest(t *testing.T) {
	g := againstComputer(t, Average, SettingsChange{}).start()
	g.do(ProposeRestart("ann", ToLobby, nil))
	equal(t, g.Vote.Status, VotePassed)

	g.do(Join("bob", "bob"), Join("cy", "cy"))
	g.start().do(EndTurn("ann", nil), ProposeRestart("ann", ToLobby, nil))
	equal(t, g.Vote.YesPlayerIDs, []string{g.id("ann"), g.id("Robo 1")})
	g.wait(30)
	g.ignore(ComputerActs)
}

func TestAReleasedComputerIsBackForTheNextRound(t *testing.T) {
	g := againstComputer(t, Average, SettingsChange{}).start()
	// A round that version 0.1.0 stored can have a computer that has missed turns.
	var missed Events
	code(t, json.Unmarshal(fmt.Appendf(nil, `[{"missedSet":{"playerId":%q,"turns":2}}]`, g.id("Robo 1")), &missed), "")
	g.PartyRoom = g.Apply(Entry{At: g.now, Events: missed}).AsParty()
	g.do(Release("ann", g.id("Robo 1")))
	g.finish().do(Rematch("ann", nil))
	equal(t, len(g.hand("Robo 1")), 4)
}

func TestComputersFinishRoundsAtEveryTurnLength(t *testing.T) {
	for seconds := 5; seconds <= 300; seconds++ {
		for _, skill := range []Skill{Beginner, Average, Expert} {
			g := againstComputer(t, skill, SettingsChange{TurnSeconds: &seconds, PiecesPerPlayer: new(3)})
			g.rng = seeded(seconds)
			g.do(StartRound("ann"))
			g.letComputersPlay(func(*Room) {})
			equal(t, g.seat("Robo 1").Score, 3)
		}
	}
}

func TestComputersPlaceWhatTheirSkillSaysAndDragInSight(t *testing.T) {
	for skill, want := range map[Skill]float64{Beginner: 0.5, Average: 0.75, Expert: 0.95} {
		for _, seconds := range []int{5, 20} {
			start := againstComputer(t, skill, SettingsChange{TurnSeconds: &seconds, PiecesPerPlayer: new(10)})
			var placed, dealt float64
			for range 50 {
				g := fork(start)
				g.do(StartRound("ann"))
				g.letComputersPlay(func(before *Room) {
					if was := before.AsParty().Piece(before.AsParty().Turn.TouchedID); was != nil {
						// A step is a sixteenth of the board, and the last may add the snap.
						if now := g.Piece(was.ID); math.Hypot(now.Centre.X-was.Centre.X, now.Centre.Y-was.Centre.Y) > 100+80 {
							t.Fatalf("a piece jumped from %v to %v", was.Centre, now.Centre)
						}
					}
				})
				dealt += 10
				placed += float64(len(g.pieceIDs(func(p *Piece) bool { return p.OwnerID == g.id("Robo 1") && !p.WasStray })))
			}
			if math.Abs(placed/dealt-want) > 0.06 {
				t.Errorf("%s with %d s placed %v of %v, want a share of %v", skill, seconds, placed, dealt, want)
			}
		}
	}
}
