package modeltest

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/jogak-game/jogak/model"
)

// Table is a jigsaw's table as a client builds it, from updates alone.
type Table struct {
	Version int
	// joinedTo leads from a piece towards the one that stands for its group.
	joinedTo map[int]int
	groups   map[int]model.PieceGroup
}

// TableOf returns a jigsaw's table as a newcomer gets it.
func TableOf(r *model.Room) *Table {
	t := new(Table)
	t.Apply(r.AsJigsaw().TableSince(0))
	return t
}

// Apply brings the table up to an update's version.
func (t *Table) Apply(update *model.TableUpdate) {
	if t.Version = update.Version; update.Reset {
		t.joinedTo, t.groups = map[int]int{}, map[int]model.PieceGroup{}
	}
	for _, join := range update.Joins {
		if a, b := t.root(join.Piece), t.root(join.To); a != b {
			t.joinedTo[a] = b
			delete(t.groups, a)
		}
	}
	for _, group := range update.Groups {
		t.groups[t.root(group.Piece)] = group
	}
}

func (t *Table) root(piece int) int {
	for to, joined := t.joinedTo[piece]; joined; to, joined = t.joinedTo[piece] {
		piece = to
	}
	return piece
}

// GroupOf returns the latest entry for a piece's group.
func (t *Table) GroupOf(piece int) model.PieceGroup { return t.groups[t.root(piece)] }

// Groups returns every group's entry, by the piece that it names.
func (t *Table) Groups() []model.PieceGroup {
	return slices.SortedFunc(maps.Values(t.groups), func(a, b model.PieceGroup) int { return cmp.Compare(a.Piece, b.Piece) })
}

// Loose returns the entries of the groups that are not placed.
func (t *Table) Loose() []model.PieceGroup {
	return slices.DeleteFunc(t.Groups(), func(g model.PieceGroup) bool { return g.Placed })
}

// Beside returns the drop that puts a piece exactly where it belongs in the group of another.
func (t *Table) Beside(cut model.JigsawCut, piece, other int) model.Drop {
	group := t.GroupOf(other)
	sin, cos := math.Sincos(float64(group.Rotation) * math.Pi / 180)
	sin, cos = math.Round(sin), math.Round(cos)
	x, y := cut[piece].X-cut[group.Piece].X, cut[piece].Y-cut[group.Piece].Y
	return model.Drop{Piece: piece, X: group.X + x*cos - y*sin, Y: group.Y + x*sin + y*cos, Rotation: &group.Rotation}
}

// AtHome returns the drop that places a piece.
func AtHome(cut model.JigsawCut, piece int) model.Drop {
	return model.Drop{Piece: piece, X: cut[piece].X, Y: cut[piece].Y, Rotation: new(0)}
}

// RandomDrop draws a drop of a loose group: at home, by a neighbour, or anywhere on the table or off it.
func (t *Table) RandomDrop(setup model.JigsawSetup, cut model.JigsawCut, rng *rand.Rand) model.Drop {
	piece := rng.IntN(len(cut))
	if loose := t.Loose(); len(loose) > 0 && rng.IntN(10) > 0 {
		piece = pick(rng, loose...).Piece
	}
	b := setup.Bounds
	anywhere := model.Drop{Piece: piece, X: b.Left + (rng.Float64()*1.2-0.1)*b.Width, Y: b.Top + (rng.Float64()*1.2-0.1)*b.Height}
	if setup.Rotation {
		anywhere.Rotation = new(90 * rng.IntN(4))
	}
	beside := t.Beside(cut, piece, pick(rng, cut[piece].Neighbours...))
	drop := pick(rng, AtHome(cut, piece), beside, beside, beside, anywhere, anywhere)
	drop.X += rng.NormFloat64() * setup.SnapDistance / 2
	return drop
}

// RandomJigsawCommand is RandomCommand for a jigsaw. Some are the party game's, to be refused.
func RandomJigsawCommand(r *model.Room, cut model.JigsawCut, memberIDs []string, rng *rand.Rand) model.Command {
	table, holder := TableOf(r), pick(rng, r.Players...)
	by := pick(rng, pick(rng, r.Players...).MemberID, r.Host().MemberID, pick(rng, memberIDs...))
	pointers := model.Pointers{holder.ID: {PlayerID: holder.ID, Pieces: []int{rng.IntN(len(cut))}, Until: math.MaxInt64}}
	drops := []model.Drop{table.RandomDrop(r.AsJigsaw().JigsawSetup, cut, rng), table.RandomDrop(r.AsJigsaw().JigsawSetup, cut, rng)}
	switch roll := rng.IntN(20); {
	case r.Phase == model.PhaseFinished && roll < 2:
		return model.DeleteRoom(by)
	case roll < 12:
		return model.DropPieces(by, drops[:1], cut, pointers)
	case roll < 14:
		return pick(rng, model.DropPieces(by, drops, cut, pointers), model.TidyTable(by, cut, pointers))
	case roll < 15:
		return join(pick(rng, memberIDs...), rng)
	default:
		return anything(r, memberIDs, rng)
	}
}

func (c *checker) table() {
	j, table := c.AsJigsaw().Jigsaw, TableOf(c.Room)
	c.must(len(c.Players) <= 50, "over 50 seats")
	c.must(len(table.groups)+len(table.joinedTo) == j.PieceCount, "a piece is in no group, or in two")
	c.must(len(table.Loose()) == j.LooseCount, "looseCount is not the number of loose groups")
	c.must((j.LooseCount == 0) == (c.Phase == model.PhaseFinished), "the finish and the last loose group do not go together")
	var scored int
	for _, contribution := range j.Contributions {
		scored += contribution.Score
	}
	c.must(scored == j.PieceCount-j.LooseCount, "the contributions do not add up")
	for _, g := range table.Groups() {
		b := j.Bounds
		c.must(g.X >= b.Left && g.Y >= b.Top && g.X <= b.Left+b.Width && g.Y <= b.Top+b.Height, fmt.Sprintf("piece %d is off the table", g.Piece))
		c.must(g.Rotation%90 == 0 && g.Rotation >= 0 && g.Rotation < 360, "a group is askew")
		c.must(g.Rotation == 0 || j.Rotation && !g.Placed, "a group is turned that can't be")
	}
}
