package modeltest

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/jogak-game/jogak/model"
)

// Table is a jigsaw's table as a client builds it, from updates alone.
type Table struct {
	Version int
	Trays   []model.Tray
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
	if update.Trays != nil {
		t.Trays = update.Trays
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

// TrayNames are by id.
func (t *Table) TrayNames() map[int]string {
	names := map[int]string{}
	for _, tray := range t.Trays {
		names[tray.ID] = tray.Name
	}
	return names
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
	mover := model.Mover{MemberID: by, Cut: cut, Pointers: pointers}
	if rng.IntN(2) == 0 {
		// The number is sometimes one that has been used, and the version often out of date.
		mover.Stamp = &model.MoveStamp{
			Sender: pick(rng, "phone", "tablet"), Number: r.Version - rng.IntN(6), SeenVersion: max(0, r.Version-rng.IntN(10)), WaitedMs: rng.IntN(5000),
		}
	}
	switch roll := rng.IntN(28); {
	case r.Phase == model.PhaseFinished && roll < 3:
		return model.DeleteRoom(by)
	case roll < 12:
		return mover.Drop(drops[:1])
	case roll < 14:
		return pick(rng, mover.Drop(drops), mover.Tidy())
	case roll < 16:
		return mover.Undo()
	case roll < 22:
		return randomSorting(mover, table, rng)
	case roll < 23:
		return join(pick(rng, memberIDs...), rng)
	default:
		return anything(r, memberIDs, rng)
	}
}

func randomSorting(mover model.Mover, table *Table, rng *rand.Rand) model.Command {
	pieces, trayID := rng.Perm(len(mover.Cut))[:1+rng.IntN(6)], 1
	if len(table.Trays) > 0 {
		trayID = pick(rng, table.Trays...).ID
	}
	name := pick(rng, "Sky", "sky", "Edges", "얼굴", " ")
	near := pick(rng, nil, &model.Point{X: rng.NormFloat64() * 2000, Y: rng.NormFloat64() * 2000})
	return pick(rng,
		mover.CreateTray(name, pieces[1:]), mover.RenameTray(trayID, name), mover.PutInTray(trayID, pieces), mover.PutInTray(trayID, pieces),
		mover.TipTray(trayID, near), mover.DeleteTray(trayID, near), mover.Gather(pieces), mover.PutBack(pieces),
	)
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
	c.trays(table)
	for _, g := range table.Groups() {
		b := j.Bounds
		c.must(g.X >= b.Left && g.Y >= b.Top && g.X <= b.Left+b.Width && g.Y <= b.Top+b.Height, fmt.Sprintf("piece %d is off the table", g.Piece))
		c.must(g.Rotation%90 == 0 && g.Rotation >= 0 && g.Rotation < 360, "a group is askew")
		c.must(g.Rotation == 0 || j.Rotation && !g.Placed, "a group is turned that can't be")
	}
}

func (c *checker) trays(table *Table) {
	c.must(len(table.Trays) <= 12, "over 12 trays")
	listed, names := map[int]int{}, map[string]bool{}
	for _, tray := range table.Trays {
		c.must(!names[strings.ToLower(tray.Name)], "two trays share a name")
		names[strings.ToLower(tray.Name)] = true
		for _, piece := range tray.Pieces {
			listed[piece] = tray.ID
		}
	}
	for _, g := range table.Groups() {
		id, isListed := listed[g.Piece]
		c.must(isListed == (g.TrayID != nil) && (!isListed || id == *g.TrayID), fmt.Sprintf("piece %d and its tray disagree", g.Piece))
		c.must(!isListed || !g.Placed, "a placed piece is in a tray")
	}
	for piece := range table.joinedTo {
		c.must(table.GroupOf(piece).TrayID == nil, "joined pieces are in a tray")
	}
}
