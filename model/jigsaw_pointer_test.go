package model_test

import (
	"math"
	"testing"

	. "github.com/jogak-game/jogak/model"
)

func (p *jigsaw) drag(by string, to Point, pieces ...int) error {
	pointer, err := p.AsJigsaw().Drag(by, Drag{Pieces: pieces, To: to}, p.pointers, p.now)
	if err == nil {
		p.pointers[pointer.PlayerID] = pointer
	}
	return err
}

func (p *jigsaw) hold(by string, pieces ...int) {
	p.t.Helper()
	code(p.t, p.drag(by, Point{}, pieces...), "")
}

func TestAHoldCoversTheGroupAndEndsByItself(t *testing.T) {
	for name, end := range map[string]func(*jigsaw){
		"letting go":   func(p *jigsaw) { p.hold("bob") },
		"five seconds": func(p *jigsaw) { p.wait(0.001) },
		"leaving":      func(p *jigsaw) { p.do(Leave("bob")) },
	} {
		t.Run(name, func(t *testing.T) {
			p := smallJigsaw(t, false)
			p.drop("ann", p.shifted(0, away, 0))
			p.drop("ann", p.shifted(1, away, 0))
			p.hold("bob", 7, 0)
			p.wait(4.999)
			code(t, p.drag("ann", Point{}, 1), PieceHeld)
			p.refuse(p.dropping("ann", p.shifted(2, 0, 0), p.shifted(1, 0, 0)), PieceHeld)
			end(p)
			p.hold("ann", 1)
			equal(t, p.drop("ann", p.shifted(1, 0, 0)), 1)
		})
	}
}

func TestABadDragIsRefused(t *testing.T) {
	p := smallJigsaw(t, false)
	p.drop("ann", p.shifted(0, 0, 0))
	code(t, p.drag("ann", Point{}, 0), PieceLocked)
	code(t, p.drag("ann", Point{}, 12), InvalidInput)
	code(t, p.drag("ann", Point{}, 1, 1), InvalidInput)
	code(t, p.drag("ann", Point{}, make([]int, 201)...), InvalidInput)
	code(t, p.drag("ann", Point{X: math.NaN()}), InvalidInput)
	code(t, p.drag("stranger", Point{}), NotFound)
}

func TestATurnInTheHandIsShown(t *testing.T) {
	turned := Drag{Pieces: []int{1}, Rotation: new(-90)}
	p := smallJigsaw(t, true)
	pointer, err := p.AsJigsaw().Drag("ann", turned, nil, p.now)
	code(t, err, "")
	equal(t, *pointer.Rotation, 270)
	code(t, errOf(p.AsJigsaw().Drag("ann", Drag{Pieces: []int{1}, Rotation: new(45)}, nil, p.now)), InvalidInput)
	code(t, errOf(smallJigsaw(t, false).AsJigsaw().Drag("ann", turned, nil, p.now)), InvalidInput)
}

func TestPointersStayOnTheTableAndLapse(t *testing.T) {
	p := smallJigsaw(t, false)
	code(t, p.drag("bob", Point{X: math.MaxFloat64, Y: 1.23456}, 3), "")
	p.wait(3)
	p.hold("ann")
	b, seen := p.AsJigsaw().Bounds, p.AsJigsaw().PointerUpdate(p.pointers, p.now).Pointers
	equal(t, []any{len(seen), seen[1].PlayerID, seen[1].X, seen[1].Y, seen[1].Pieces}, []any{2, p.id("bob"), b.Left + b.Width, 1.23, []int{3}})
	p.wait(2)
	equal(t, p.AsJigsaw().PointerUpdate(p.pointers, p.now).Pointers, seen[:1])
}
