package model_test

import (
	"cmp"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"
	"time"

	. "github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/model/modeltest"
)

// noon is when every test's room is made.
var noon = TimeOf(time.Date(2026, time.May, 5, 12, 0, 0, 0, time.UTC))

var (
	links     = Links{Site: "https://jogak.example", Key: []byte("key")}
	landscape = Photo{ID: PhotoID([]byte("landscape")), Width: 1600, Height: 1200, UploaderID: "ann"}
	portrait  = Photo{ID: PhotoID([]byte("portrait")), Width: 900, Height: 1600, UploaderID: "ann"}
	// people are member ids and nicknames at once. Ann makes the room.
	people = []string{"ann", "bob", "cy", "dee", "eve", "fay", "gus", "hal", "ivy", "jo", "kim", "lee"}
)

func seeded(seed int) *rand.Rand { return rand.New(rand.NewPCG(uint64(seed), 1)) }

// table is a room on fake time. It checks the invariants after every change.
type table struct {
	PartyRoom
	t   testing.TB
	now Time
	rng *rand.Rand
	log []Entry
	// last is the latest change that was made.
	last Change
	// finalReplay is that of the last round to finish.
	finalReplay *Replay
}

func openRoom(t testing.TB, seed int) *table {
	t.Helper()
	g := &table{t: t, now: noon, rng: seeded(seed)}
	change, err := NewParty(Opening{MemberID: "ann", Nickname: "ann", Title: ""}, SettingsChange{}, g.now, g.rng)
	code(t, err, "")
	g.commit(change)
	return g
}

// lobby has a photo and the first n people.
func lobby(t testing.TB, n int) *table {
	t.Helper()
	g := openRoom(t, 1)
	g.do(SetPhoto("ann", landscape))
	for _, name := range people[1:n] {
		g.do(Join(name, name))
	}
	return g
}

// playing is at the first instant of Ann's turn, with the others to follow as they joined.
func playing(t testing.TB, n int) *table {
	t.Helper()
	return lobby(t, n).start()
}

func finished(t testing.TB) *table {
	t.Helper()
	return playing(t, 2).finish()
}

// start tries seeds until the order that is drawn is the joining order.
func (g *table) start() *table {
	g.t.Helper()
	if g.Phase == PhaseLobby {
		g.do(CutPuzzle("ann"), DealPieces("ann"))
	}
	for seed := 0; ; seed++ {
		change, err := g.Decide(DrawOrder("ann"), g.now, seeded(seed))
		code(g.t, err, "")
		if slices.EqualFunc(change.Room.AsParty().Order, g.Players, func(id string, p Player) bool { return id == p.ID }) {
			g.commit(change)
			return g
		}
	}
}

// finish has each player place one hand piece a turn, and every stray.
func (g *table) finish() *table {
	g.t.Helper()
	for g.Phase == PhasePlaying {
		g.wait(1)
		if strays := g.pieceIDs(func(p *Piece) bool { return p.State == Stray && !p.Resting }); len(strays) > 0 {
			g.place(g.mover(), strays[0])
		} else {
			g.place(g.mover(), g.hand(g.mover())[0])
		}
	}
	return g
}

// fork returns a copy of g that goes its own way.
func fork(g *table) *table {
	other := *g
	other.log = slices.Clip(g.log)
	return &other
}

func (g *table) commit(change Change) {
	g.t.Helper()
	if change.Room == nil {
		return
	}
	g.PartyRoom, g.log, g.last = change.Room.AsParty(), append(g.log, change.Entry), change
	g.finalReplay = cmp.Or(change.Replay, g.finalReplay)
	if err := modeltest.Check(g.Room); err != nil {
		g.t.Fatal(err)
	}
}

func (g *table) try(command Command) error {
	g.t.Helper()
	change, err := g.Decide(command, g.now, g.rng)
	g.commit(change)
	return err
}

func (g *table) do(commands ...Command) {
	g.t.Helper()
	for _, command := range commands {
		code(g.t, g.try(command), "")
	}
}

// refuse also checks that the refusal changed nothing.
func (g *table) refuse(command Command, want Code) {
	g.t.Helper()
	g.unchanged(func() { g.t.Helper(); code(g.t, g.try(command), want) })
}

func (g *table) ignore(command Command) { g.t.Helper(); g.refuse(command, "") }

func (g *table) unchanged(during func()) {
	g.t.Helper()
	before := toJSON(g.t, g.Room)
	during()
	if toJSON(g.t, g.Room) != before {
		g.t.Fatal("the room changed")
	}
}

func (g *table) wait(seconds float64) {
	g.t.Helper()
	g.now += Time(seconds*1000 + 0.5)
	g.do(nil)
}

func (g *table) id(name string) string { return g.seat(name).ID }

func (g *table) seat(name string) *Player {
	return &g.Players[slices.IndexFunc(g.Players, func(p Player) bool { return p.Nickname == name })]
}

func (g *table) mover() string {
	return g.Players[slices.IndexFunc(g.Players, func(p Player) bool { return p.ID == g.Turn.PlayerID })].Nickname
}

func (g *table) pieceIDs(match func(*Piece) bool) (ids []string) {
	for _, p := range g.Pieces {
		if match(p) {
			ids = append(ids, p.ID)
		}
	}
	return ids
}

func (g *table) hand(name string) []string {
	return g.pieceIDs(func(p *Piece) bool { return p.State == InHand && p.OwnerID == g.id(name) })
}

func (g *table) strays() []string { return g.pieceIDs(func(p *Piece) bool { return p.State == Stray }) }

func grab(by, pieceID string) Command { return Play(by, Move{PieceID: pieceID}) }

func (g *table) place(by, pieceID string) {
	g.t.Helper()
	g.do(Play(by, modeltest.Solve(g.Piece(pieceID))))
	equal(g.t, g.Piece(pieceID).State, Locked)
}

// fumble reveals a hand piece and ends the turn, which leaves a stray.
func (g *table) fumble(by string) string {
	g.t.Helper()
	piece := g.hand(by)[0]
	g.do(grab(by, piece), EndTurn(by, nil))
	return piece
}

// clocks compares the timer with a line such as "ann: stray 14, hand 20, STRAY runs".
func (g *table) clocks(want string) {
	g.t.Helper()
	timer := g.TimerUpdate(g.now).Timer
	state := map[bool]string{false: "runs", true: "waits"}[timer.Paused]
	equal(g.t, fmt.Sprintf("%s: stray %v, hand %v, %s %s", g.mover(), float64(timer.StrayMs)/1000, float64(timer.HandMs)/1000, timer.Running, state), want)
	equal(g.t, timer.TotalMs, timer.StrayMs+timer.HandMs)
}

func (g *table) context() ViewContext { return ViewContext{Now: g.now, Links: links} }

func (g *table) view(member string) *RoomView {
	g.t.Helper()
	v, err := g.View(member, g.context())
	code(g.t, err, "")
	return v.(*RoomView)
}

func equal[T any](t testing.TB, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Fatalf("got %+v, want %+v", got, want)
	}
}

func code(t testing.TB, err error, want Code) {
	t.Helper()
	if CodeOf(err) != want {
		t.Fatalf("got %q (%v), want %q", CodeOf(err), err, want)
	}
}

func errOf[T any](_ T, err error) error { return err }

func toJSON(t testing.TB, value any) string {
	t.Helper()
	data, err := json.Marshal(value)
	code(t, err, "")
	return string(data)
}

// reloaded returns the room as it reads back from its snapshot.
func reloaded(t testing.TB, r *Room) *Room {
	t.Helper()
	snapshot, err := r.Game().EmptySnapshot()
	code(t, err, "")
	code(t, json.Unmarshal([]byte(toJSON(t, r)), snapshot), "")
	return snapshot.Restore()
}

func throughJSON[T any](t testing.TB, value T) (back T) {
	t.Helper()
	code(t, json.Unmarshal([]byte(toJSON(t, value)), &back), "")
	return back
}
