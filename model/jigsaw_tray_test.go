package model_test

import (
	"fmt"
	"math"
	"strings"
	"testing"

	. "github.com/jogak-game/jogak/model"
)

func (p *jigsaw) trays() []Tray { return p.jigsawView("bob").Trays() }

func TestTraysAreSharedAndTakeSinglePieces(t *testing.T) {
	p := smallJigsaw(t, false)
	p.drop("ann", p.shifted(0, 0, 0))
	p.drop("ann", p.shifted(5, away, 0))
	p.drop("ann", p.shifted(6, away, 0))
	p.hold("bob", 7)
	p.do(p.by("ann").CreateTray(" Sky\u200b ", []int{9, 0, 5, 7, 3, 9}))
	equal(t, []any{*p.result().TrayID, p.result().Moved}, []any{1, []int{3, 9}})
	p.do(p.by("bob").CreateTray("얼굴", nil), p.by("bob").PutInTray(2, []int{7, 3}), p.by("bob").RenameTray(1, "SKY"))
	equal(t, p.trays(), []Tray{{ID: 1, Name: "SKY", Pieces: []int{9}}, {ID: 2, Name: "얼굴", Pieces: []int{7, 3}}})
	equal(t, reloaded(t, p.Room).AsJigsaw().TableSince(0).Trays, p.trays())

	p.ignore(p.by("ann").PutInTray(1, []int{9}))
	p.ignore(p.by("ann").RenameTray(1, "SKY"))
	p.refuse(p.by("ann").PutInTray(1, []int{5, 0}), NotAllowed)
	p.refuse(p.by("ann").PutInTray(1, []int{7}), PieceHeld)
	p.refuse(p.by("ann").PutInTray(1, []int{1, 12}), InvalidInput)
	p.refuse(p.by("ann").CreateTray("Roof", []int{0}), PieceLocked)
	p.refuse(p.by("stranger").PutInTray(1, []int{1}), NotFound)
}

func TestNothingJoinsAPieceInATrayUntilADropTakesItOut(t *testing.T) {
	p := smallJigsaw(t, false)
	p.drop("ann", p.shifted(5, away, 0))
	p.do(p.by("ann").CreateTray("Sky", []int{5}))
	equal(t, p.drop("bob", p.shifted(6, away, 0)), 0)
	equal(t, p.drop("bob", p.shifted(5, away, 0)), 1)
	equal(t, len(p.trays()[0].Pieces), 0)

	p.do(p.by("ann").PutInTray(1, []int{0, 1, 2}))
	p.solve("bob")
	equal(t, []any{p.Phase, len(p.trays()[0].Pieces)}, []any{PhaseFinished, 0})
	p.refuse(p.by("ann").CreateTray("Late", nil), WrongPhase)
}

func TestTippingLaysABlockNearAPointAndDeletingLosesNoPiece(t *testing.T) {
	p, sky := largeJigsaw(t, 300), upTo(30)
	p.do(p.by("ann").CreateTray("Sky", sky), p.by("bob").TipTray(1, &Point{X: math.MaxFloat64, Y: 1000}))
	equal(t, []any{p.result().Moved, p.trays(), p.groupOf(0).X > 3000}, []any{sky, []Tray{{ID: 1, Name: "Sky"}}, true})
	p.wantApart()
	p.wantBlock(sky, 1.3)
	p.ignore(p.by("bob").TipTray(1, nil))
	p.refuse(p.by("bob").TipTray(1, &Point{X: math.NaN()}), InvalidInput)

	p.do(p.by("ann").PutInTray(1, sky))
	before := p.Version
	p.do(p.by("bob").DeleteTray(1, &Point{X: -500, Y: 1000}))
	equal(t, []any{p.result().Moved, p.AsJigsaw().TableSince(before).Trays, p.groupOf(0).X < 0}, []any{sky, []Tray{}, true})
	p.wantApart()
	p.refuse(p.by("ann").PutInTray(1, sky), NotFound)
	p.do(p.by("ann").CreateTray("Sky", nil))
	equal(t, *p.result().TrayID, 2)
}

func TestATableUpdateHasTheTraysOnlyWhenTheyHaveChanged(t *testing.T) {
	p := smallJigsaw(t, false)
	equal(t, p.AsJigsaw().TableSince(0).Trays, []Tray{})
	p.do(p.by("ann").CreateTray("Sky", nil))
	made := p.Version
	p.do(p.by("ann").PutInTray(1, []int{4}))
	update := p.AsJigsaw().TableSince(made)
	equal(t, []any{update.Trays == nil, *update.Groups[0].TrayID}, []any{true, 1})
}

func TestTraysHaveLimitsAndNamesOfTheirOwn(t *testing.T) {
	p := smallJigsaw(t, false)
	p.do(p.by("ann").CreateTray("Sky", nil), p.by("ann").CreateTray(strings.Repeat("👨‍👩‍👧", 20), nil))
	for _, name := range []string{"", " \u3164", "ｓｋｙ", strings.Repeat("a", 21), "a\nb"} {
		p.refuse(p.by("ann").CreateTray(name, nil), InvalidInput)
		p.refuse(p.by("ann").RenameTray(2, name), InvalidInput)
	}
	for i := 2; i < 12; i++ {
		p.do(p.by("ann").CreateTray(fmt.Sprint(i), nil))
	}
	p.refuse(p.by("bob").CreateTray("One more", nil), LimitReached)
}
