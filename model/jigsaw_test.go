package model_test

import (
	"fmt"
	"strings"
	"testing"

	. "github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/model/modeltest"
	"github.com/jogak-game/jogak/model/shape"
)

// jigsaw is a room on fake time, with Ann and Bob at it.
type jigsaw struct {
	*table
	cut      JigsawCut
	pointers Pointers
}

func openJigsaw(t testing.TB, options JigsawOptions, photo Photo) *jigsaw {
	t.Helper()
	g := &table{t: t, now: noon, rng: seeded(1)}
	change, err := NewJigsaw(Opening{MemberID: "ann", Nickname: "ann"}, options, photo, g.now, g.rng)
	code(t, err, "")
	g.commit(change)
	g.do(Join("bob", "bob"))
	return &jigsaw{table: g, cut: change.Cut, pointers: Pointers{}}
}

// smallJigsaw has 3 rows of 4 pieces, numbered row by row.
func smallJigsaw(t testing.TB, rotation bool) *jigsaw {
	t.Helper()
	p := openJigsaw(t, JigsawOptions{Pieces: 12, Shape: shape.Classic, Rotation: rotation}, landscape)
	equal(t, p.cut[5].Neighbours, []int{1, 4, 6, 9})
	return p
}

func (p *jigsaw) by(member string) Mover {
	return Mover{MemberID: member, Cut: p.cut, Pointers: p.pointers}
}

func (p *jigsaw) dropping(by string, drops ...Drop) Command { return p.by(by).Drop(drops) }

// result is that of the last command, which was a move.
func (p *jigsaw) result() MoveResult { return Mover{}.Result(p.Room, p.last) }

// drop returns what it scored.
func (p *jigsaw) drop(by string, drops ...Drop) int {
	p.t.Helper()
	before := p.AsJigsaw().LooseCount
	p.do(p.dropping(by, drops...))
	equal(p.t, p.result().Scored, before-p.AsJigsaw().LooseCount)
	return p.result().Scored
}

// shifted is the drop of an upright piece at a distance from its home.
func (p *jigsaw) shifted(piece int, x, y float64) Drop {
	return Drop{Piece: piece, X: p.cut[piece].X + x, Y: p.cut[piece].Y + y, Rotation: new(0)}
}

func (p *jigsaw) groupOf(piece int) PieceGroup { return modeltest.TableOf(p.Room).GroupOf(piece) }

func (p *jigsaw) centreOf(piece int) Point {
	at := modeltest.TableOf(p.Room).Beside(p.cut, piece, piece)
	return Point{X: at.X, Y: at.Y}
}

func (p *jigsaw) solve(by string) {
	p.t.Helper()
	for _, group := range modeltest.TableOf(p.Room).Loose() {
		p.wait(1)
		p.drop(by, modeltest.AtHome(p.cut, group.Piece))
	}
}

func (p *jigsaw) jigsawView(member string) *JigsawView {
	p.t.Helper()
	v, err := p.View(member, p.context())
	code(p.t, err, "")
	return v.(*JigsawView)
}

func TestAJigsawSeatsFiftyAtAnyTime(t *testing.T) {
	p := smallJigsaw(t, false)
	p.drop("ann", p.shifted(0, 0, 0))
	for i := 2; i < 50; i++ {
		p.do(Join(fmt.Sprint(i), fmt.Sprint("Player ", i)))
		equal(t, p.Summary().Joinable(), i < 49)
	}
	p.refuse(Join("late", "late"), RoomFull)
	p.do(RemovePlayer("ann", p.id("bob"), false), Leave("2"), RemoveMember("3"), Invite(Member{ID: "ann"}, Contact{Member: Member{ID: "late"}}))
	p.solve("ann")
	p.do(Join("late", "late"), Leave("ann"))
	equal(t, []any{len(p.Players), p.Host().MemberID, p.Summary().Game}, []any{47, "4", JigsawGame})
}

func TestEachGameRefusesTheOthersCommands(t *testing.T) {
	p, g := smallJigsaw(t, false), playing(t, 2)
	for _, command := range []Command{
		StartRound("ann"), CutPuzzle("bob"), SetPhoto("ann", portrait), UpdateSettings("ann", SettingsChange{}), AddComputer("ann", Expert, ""),
		grab("ann", "piece"), EndTurn("ann", nil), Release("ann", p.id("ann")), ProposeRestart("ann", SameCut, nil), CastVote("bob", "vote", true),
		CancelVote("ann", "vote"), Rematch("ann", nil), ReturnToLobby("ann"), SetExtraTime("ann", p.id("bob"), 200), DealPieces("ann"), DrawOrder("ann"),
	} {
		p.refuse(command, WrongGame)
	}
	p.refuse(StartRound("stranger"), NotFound)
	code(t, p.Game().OneOf(PartyGame), WrongGame)
	code(t, errOf(p.Peek("ann", p.now)), WrongGame)
	equal(t, p.jigsawView("ann").Game, JigsawGame)

	g.refuse(p.dropping("ann", p.shifted(0, 0, 0)), WrongGame)
	g.refuse(p.by("ann").Tidy(), WrongGame)
	code(t, g.Game().OneOf(JigsawGame), WrongGame)
	code(t, g.Game().OneOf([]Game{}...), WrongGame)
	code(t, g.Game().OneOf(), "")
	code(t, errOf(g.AsJigsaw().Drag("ann", Drag{}, nil, g.now)), WrongGame)
	equal(t, g.view("ann").Game, PartyGame)
}

func TestAJigsawsPhotoIsForItsSeatsAndItsWatchLink(t *testing.T) {
	p := smallJigsaw(t, false)
	p.do(CreateWatchLink("ann", true))
	view, err := p.WatchView(p.Watch.Token, p.context())
	code(t, err, "")
	watched := view.(*WatchedJigsawView)
	code(t, errOf(p.View("stranger", p.context())), NotFound)
	bobs, televisions := grantIn(t, p.jigsawView("bob").Photo.URL), grantIn(t, watched.Photo.URL)
	equal(t, []any{p.Honours(bobs, p.now), p.Honours(televisions, p.now), *watched.Code}, []any{true, true, p.Code})
	p.do(RemovePlayer("ann", p.id("bob"), false), RevokeWatchLink("ann"))
	equal(t, []bool{p.Honours(bobs, p.now), p.Honours(televisions, p.now)}, []bool{false, false})
}

func TestAJigsawThatCannotBeCutSaysWhy(t *testing.T) {
	for _, c := range []struct {
		pieces, width, height int
		want                  Code
		says                  string
	}{
		{5, 1600, 1200, InvalidInput, "6 to 5000"},
		{5001, 4096, 3072, InvalidInput, "6 to 5000"},
		{342, 640, 480, PhotoTooSmall, "at most 341 would fit"},
		{6, 60, 60, PhotoTooSmall, "only 4 pieces would fit"},
		{6, 1600, 40, PhotoTooSmall, "too narrow"},
	} {
		_, err := NewJigsaw(Opening{MemberID: "ann", Nickname: "ann"}, JigsawOptions{Pieces: c.pieces, Shape: shape.Classic}, Photo{Width: c.width, Height: c.height}, noon, seeded(1))
		code(t, err, c.want)
		equal(t, strings.Contains(err.Error(), c.says), true)
	}
	openJigsaw(t, JigsawOptions{Pieces: 341, Shape: shape.Irregular}, Photo{Width: 640, Height: 480})
}

// Random play checks the invariants after every change, and that earlier rooms, the log, a snapshot
// and clients who skip updates all stay true.
func TestRandomJigsaws(t *testing.T) {
	var finishes int
	for seed := range 12 {
		p := openJigsaw(t, JigsawOptions{Pieces: 20 + 5*seed, Shape: []shape.Kind{shape.Classic, shape.Irregular}[seed%2], Rotation: seed%3 > 0}, landscape)
		p.rng = seeded(seed)
		client := modeltest.TableOf(p.Room)
		for range 800 {
			before, stored := p.Room, toJSON(t, p.Room)
			p.now += Time(p.rng.IntN(3000))
			if _ = p.try(modeltest.RandomJigsawCommand(p.Room, p.cut, people, p.rng)); p.Deleted {
				break
			}
			equal(t, toJSON(t, before), stored)
			if p.Room != before && p.rng.IntN(10) == 0 {
				equal(t, toJSON(t, reloaded(t, before).Apply(throughJSON(t, p.last.Entry))), toJSON(t, p.Room))
				client.Apply(p.AsJigsaw().TableSince(client.Version))
				equal(t, client.Groups(), modeltest.TableOf(p.Room).Groups())
				equal(t, client.TrayNames(), modeltest.TableOf(p.Room).TrayNames())
			}
		}
		if p.Phase == PhaseFinished {
			finishes++
			p.wantReplayToAddUp()
		}
	}
	equal(t, finishes >= 6, true)
}
