package model_test

import (
	"errors"
	"math"
	"slices"
	"testing"

	. "github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/model/modeltest"
)

// away is a distance from home at which nothing is placed.
const away = 300

func TestAnUprightDropNearHomeIsPlacedForGood(t *testing.T) {
	p := smallJigsaw(t, true)
	equal(t, p.AsJigsaw().SnapDistance, 400.0/3)
	turned := p.shifted(5, 0, 0)
	turned.Rotation = new(-270)
	equal(t, []int{p.drop("ann", turned), p.groupOf(5).Rotation, p.drop("ann", p.shifted(5, 134, 0))}, []int{0, 90, 0})
	equal(t, p.drop("bob", p.shifted(5, 0, -133)), 1)
	equal(t, p.groupOf(5), PieceGroup{Piece: 5, X: p.cut[5].X, Y: p.cut[5].Y, Placed: true})
	p.refuse(p.dropping("ann", p.shifted(5, away, 0)), PieceLocked)
}

func TestADropMovesToMeetATrueNeighbourAtItsRotation(t *testing.T) {
	p := smallJigsaw(t, true)
	p.drop("ann", Drop{Piece: 5, X: 700, Y: 500, Rotation: new(90)})
	table := modeltest.TableOf(p.Room)
	fit := table.Beside(p.cut, 6, 5)
	wrongWay, tooFar, near := fit, fit, fit
	wrongWay.Rotation, tooFar.X, near.X = new(180), fit.X+134, fit.X+133
	equal(t, []int{p.drop("ann", table.Beside(p.cut, 7, 5)), p.drop("ann", p.shifted(7, away, away))}, []int{0, 0})
	equal(t, []int{p.drop("ann", wrongWay), p.drop("ann", tooFar), p.drop("ann", near)}, []int{0, 0, 1})
	equal(t, []Point{p.centreOf(5), p.centreOf(6)}, []Point{{X: 700, Y: 500}, {X: fit.X, Y: fit.Y}})
	equal(t, fit.Y > 800, true) // A clockwise quarter turn brings the right-hand neighbour below.

	p.drop("bob", p.shifted(6, -away, 0))
	equal(t, p.centreOf(5), Point{X: p.cut[5].X - away, Y: p.cut[5].Y})
}

func TestJoinsCascadeButLeaveOutAHeldGroup(t *testing.T) {
	p := smallJigsaw(t, false)
	equal(t, p.drop("ann", p.shifted(0, away, 0), p.shifted(2, away, 30), p.shifted(3, away, 60), p.shifted(5, away, 40), p.shifted(8, away, 0)), 0)
	p.hold("bob", 5)
	equal(t, p.drop("ann", p.shifted(1, away, 5)), 3)
	equal(t, []Point{p.centreOf(3), p.centreOf(5)}, []Point{{X: p.cut[3].X + away, Y: p.cut[3].Y}, {X: p.cut[5].X + away, Y: p.cut[5].Y + 40}})
	equal(t, len(p.AsJigsaw().TableSince(p.Version-1).Groups), 1)
}

func TestAJoinCanBringAGroupHome(t *testing.T) {
	p := smallJigsaw(t, false)
	var allButOne []Drop
	for piece := 1; piece < 12; piece++ {
		allButOne = append(allButOne, p.shifted(piece, -away, away))
	}
	equal(t, []int{p.drop("ann", allButOne...), p.drop("bob", p.shifted(0, -away, away))}, []int{0, 12})
	equal(t, []any{p.Phase, p.groupOf(3).Placed, p.centreOf(3)}, []any{PhaseFinished, true, Point{X: p.cut[3].X, Y: p.cut[3].Y}})
}

func TestSeveralDropsAtOnceArePlacedButNotJoined(t *testing.T) {
	p := smallJigsaw(t, false)
	equal(t, p.drop("ann", p.shifted(0, 9, 0), p.shifted(5, away, 0), p.shifted(6, away, 0)), 1)
	equal(t, p.groupOf(5).Layer < p.groupOf(6).Layer, true)
}

func TestADropOffTheTableLandsWithItsWholeGroupAtTheEdge(t *testing.T) {
	p := smallJigsaw(t, false)
	p.drop("ann", p.shifted(0, away, 0))
	p.drop("ann", p.shifted(1, away, 0))
	p.drop("ann", Drop{Piece: 1, X: -math.MaxFloat64, Y: 500})
	equal(t, math.Abs(p.centreOf(0).X-p.cut[0].HalfWidth-p.AsJigsaw().Bounds.Left) < 1e-6, true)
	equal(t, p.centreOf(1).Y, 500.0)
}

func TestABadDropNamesItsFaultAndChangesNothing(t *testing.T) {
	p := smallJigsaw(t, false)
	p.drop("ann", p.shifted(0, away, 0))
	p.drop("ann", p.shifted(1, away, 0))
	good := p.shifted(0, 0, 0)
	for _, c := range []struct {
		drops []Drop
		field []string
	}{
		{nil, []string{"drops"}},
		{slices.Repeat([]Drop{good}, 201), []string{"drops"}},
		{[]Drop{good, {Piece: 12}}, []string{"drops", "1", "piece"}},
		{[]Drop{{Piece: -1}}, []string{"drops", "0", "piece"}},
		{[]Drop{good, {Piece: 1}}, []string{"drops", "1", "piece"}},
		{[]Drop{good, {Piece: 2, X: math.NaN()}}, []string{"drops", "1", "x"}},
		{[]Drop{{Piece: 2, Y: math.Inf(1)}}, []string{"drops", "0", "y"}},
		{[]Drop{{Piece: 2, Rotation: new(45)}}, []string{"drops", "0", "rotation"}},
		{[]Drop{{Piece: 2, Rotation: new(90)}}, []string{"drops", "0", "rotation"}},
	} {
		p.refuse(p.dropping("ann", c.drops...), InvalidInput)
		refusal, _ := errors.AsType[*Error](p.try(p.dropping("ann", c.drops...)))
		equal(t, refusal.Field, c.field)
	}
	p.refuse(p.dropping("stranger", good), NotFound)
}

func TestADropIsPushedAsTheTableAndNotAsTheRoom(t *testing.T) {
	p := smallJigsaw(t, false)
	room := p.Changed.Room
	p.drop("bob", p.shifted(0, 0, 0))
	dropped := p.Version
	equal(t, p.Changed.Room, room)
	p.do(PostMessage("ann", "nice"))
	equal(t, p.AsJigsaw().TableSince(dropped-1), &TableUpdate{
		RoomID: p.ID, Version: dropped, LooseCount: 11, DroppedAt: noon, Groups: []PieceGroup{p.groupOf(0)}, Scores: []Score{{PlayerID: p.id("bob"), Score: 1}},
	})
	equal(t, p.AsJigsaw().TableSince(p.Version), &TableUpdate{RoomID: p.ID, Version: dropped, LooseCount: 11, DroppedAt: noon})
	equal(t, p.AsJigsaw().TableSince(p.Version+1).Reset, true)
	p.solve("ann")
	equal(t, p.Changed.Room, p.Version)
}
