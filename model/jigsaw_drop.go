package model

import (
	"cmp"
	"slices"
	"strconv"
)

// MaxGroupsAtOnce bounds the groups in one drop or one hold.
const MaxGroupsAtOnce = 200

// Drop puts a piece's centre at X, Y. Its group comes along.
type Drop struct {
	Piece int
	X, Y  float64
	// Rotation is nil for a group that keeps its own.
	Rotation *int
}

// pose is how a group lies: where the picture's top left corner would be, and the turn about it.
// Groups with the same pose fit together, whichever pieces they have.
type pose struct {
	origin   Point
	rotation int
}

func poseOf(home, centre Point, rotation int) pose {
	return pose{origin: centre.minus(home.turned(rotation)), rotation: rotation}
}

func (p pose) centreOf(home Point) Point { return p.origin.plus(home.turned(p.rotation)) }

func (p pose) isNear(q pose, distance float64) bool {
	gap := p.origin.minus(q.origin)
	return p.rotation == q.rotation && gap.X*gap.X+gap.Y*gap.Y <= distance*distance
}

// atHome is the pose of the picture in its frame.
var atHome pose

// DropPieces puts down some groups, all or none. Each may be placed, but only a single drop can join.
func DropPieces(by string, drops []Drop, cut JigsawCut, pointers Pointers) Command {
	return func(d *draft) error {
		m, err := d.jigsawMove(by, cut, pointers)
		if err != nil {
			return err
		}
		if len(drops) == 0 || len(drops) > MaxGroupsAtOnce {
			return Errorf(InvalidInput, "drops must have 1 to %d entries.", MaxGroupsAtOnce).At("drops")
		}
		leaders, poses := make([]int, len(drops)), make([]pose, len(drops))
		for i, drop := range drops {
			var refusal *Error
			if leaders[i], refusal = m.Jigsaw.take(drop.Piece, leaders[:i], m.held); refusal != nil {
				return refusal.At("drops", strconv.Itoa(i), "piece")
			}
			if poses[i], refusal = m.landing(drop, leaders[i]); refusal != nil {
				return refusal.At("drops", strconv.Itoa(i), refusal.Field[0])
			}
		}
		m.countTime()
		if len(drops) == 1 && !poses[0].isNear(atHome, m.Jigsaw.SnapDistance) {
			leaders[0], poses[0] = m.join(leaders[0], poses[0])
		}
		m.putDown(leaders, poses)
		return nil
	}
}

// jigsawMove is one player's command on a jigsaw's table.
type jigsawMove struct {
	*draft
	Jigsaw *Jigsaw
	player *Player
	cut    JigsawCut
	// held has the leaders of the groups that the others hold.
	held map[int]bool
}

func (d *draft) jigsawMove(by string, cut JigsawCut, pointers Pointers) (*jigsawMove, error) {
	p, err := d.jigsawSeat(by)
	if err != nil {
		return nil, err
	}
	if cut == nil { // It has been deleted with its room.
		return nil, ErrNoRoom
	}
	d.entry.By = p.ID
	r := d.AsJigsaw()
	return &jigsawMove{draft: d, Jigsaw: r.Jigsaw, player: p, cut: cut, held: r.heldByOthers(p, pointers, d.At)}, nil
}

// take returns the leader of a piece's group, unless it can't be moved along with those already taken.
func (j *Jigsaw) take(piece int, taken []int, held map[int]bool) (leader int, refusal *Error) {
	if piece < 0 || piece >= j.PieceCount {
		return 0, Errorf(InvalidInput, "There is no piece %d. They are numbered 0 to %d.", piece, j.PieceCount-1)
	}
	switch leader = j.Table.leaderOf(piece); {
	case slices.Contains(taken, leader):
		return 0, Errorf(InvalidInput, "The group of piece %d is named twice.", piece)
	case j.Table.record(leader).Placed:
		return 0, Errorf(PieceLocked, "Piece %d is already in its place.", piece)
	case held[leader]:
		return 0, Errorf(PieceHeld, "Somebody else is holding piece %d.", piece)
	}
	return leader, nil
}

// landing is the pose that a drop asks for, moved so that the whole group is on the table.
func (m *jigsawMove) landing(drop Drop, leader int) (pose, *Error) {
	to := Point{X: drop.X, Y: drop.Y}
	if refusal := to.check(); refusal != nil {
		return pose{}, refusal
	}
	rotation, refusal := quarterTurns(valueOr(drop.Rotation, m.Jigsaw.Table.record(leader).Rotation))
	if refusal != nil {
		return pose{}, refusal
	}
	if rotation != 0 && !m.Jigsaw.Rotation {
		return pose{}, Errorf(InvalidInput, "This jigsaw's pieces can't be turned.").At("rotation")
	}
	landed := poseOf(m.cut.home(drop.Piece), m.Jigsaw.Bounds.nearest(to), rotation)
	toShift := func(area Bounds) Point {
		return m.Jigsaw.Bounds.shiftToContain(boundsBetween(landed.centreOf(area.topLeft()), landed.centreOf(area.bottomRight())))
	}
	// Where the whole picture would fit, a large group's pieces need not be gone through. A piece's
	// box can pass the picture's edge by a pixel.
	if toShift(m.Photo.frame().grown(2)) == (Point{}) {
		return landed, nil
	}
	covered := m.cut.box(leader, m.cut.home(leader), 0)
	for piece := range m.Jigsaw.Table.members(leader) {
		covered = covered.union(m.cut.box(piece, m.cut.home(piece), 0))
	}
	landed.origin = landed.origin.plus(toShift(covered))
	return landed, nil
}

// join moves a dropped group to meet the nearest neighbour that fits it, and then takes in every
// other that fits. It returns the leader and pose of the group that results.
func (m *jigsawMove) join(leader int, dropped pose) (int, pose) {
	// Most drops are of one piece that fits nothing, and its neighbours are quicker to ask than the whole table.
	liesNear := func(piece int) bool {
		return m.poseOfGroup(m.Jigsaw.Table.leaderOf(piece)).isNear(dropped, m.Jigsaw.SnapDistance)
	}
	if m.Jigsaw.Table.record(leader).Size == 1 && !slices.ContainsFunc(m.cut[leader].Neighbours, liesNear) {
		return leader, dropped
	}
	near := m.groupsNear(dropped, leader)
	first := slices.IndexFunc(near, func(other int) bool { return m.areNeighbours(leader, other) })
	if first < 0 {
		return leader, dropped
	}
	met := m.poseOfGroup(near[first])
	waiting := m.groupsNear(met, leader)
	for before := 0; len(waiting) != before; {
		before = len(waiting)
		waiting = slices.DeleteFunc(waiting, func(other int) bool {
			fits := m.areNeighbours(leader, other)
			if fits {
				leader = m.merge(leader, other)
			}
			return fits
		})
	}
	return leader, met
}

// groupsNear returns the free groups that would fit one with this pose if they were its
// neighbours, nearest first.
func (m *jigsawMove) groupsNear(p pose, except int) (leaders []int) {
	for leader, group := range m.Jigsaw.Table.looseGroups() {
		if poseOf(m.cut.home(leader), group.centre(), group.Rotation).isNear(p, m.Jigsaw.SnapDistance) && leader != except && !m.held[leader] {
			leaders = append(leaders, leader)
		}
	}
	slices.SortStableFunc(leaders, func(a, b int) int {
		return cmp.Compare(m.poseOfGroup(a).origin.distanceTo(p.origin), m.poseOfGroup(b).origin.distanceTo(p.origin))
	})
	return leaders
}

func (m *jigsawMove) poseOfGroup(leader int) pose {
	group := m.Jigsaw.Table.record(leader)
	return poseOf(m.cut.home(leader), group.centre(), group.Rotation)
}

// bySize returns two groups' leaders, the larger group's first.
func (m *jigsawMove) bySize(a, b int) (larger, smaller int) {
	if m.Jigsaw.Table.record(a).Size > m.Jigsaw.Table.record(b).Size {
		return a, b
	}
	return b, a
}

func (m *jigsawMove) areNeighbours(a, b int) bool {
	larger, smaller := m.bySize(a, b)
	for piece := range m.Jigsaw.Table.members(smaller) {
		if slices.ContainsFunc(m.cut[piece].Neighbours, func(next int) bool { return m.Jigsaw.Table.leaderOf(next) == larger }) {
			return true
		}
	}
	return false
}

func (m *jigsawMove) merge(a, b int) (leader int) {
	larger, smaller := m.bySize(a, b)
	m.emit(&groupsJoined{Leader: larger, Follower: smaller, By: m.contribution()})
	return larger
}

// putDown moves the groups, and places those that are near home or have every piece.
func (m *jigsawMove) putDown(leaders []int, poses []pose) {
	var moved groupsMoved
	var placed []int
	for i, leader := range leaders {
		p := poses[i]
		if p.isNear(atHome, m.Jigsaw.SnapDistance) || m.Jigsaw.Table.record(leader).Size == m.Jigsaw.PieceCount {
			p, placed = atHome, append(placed, leader)
		}
		centre := p.centreOf(m.cut.home(leader))
		moved.Places = append(moved.Places, GroupPlace{Leader: leader, X: centre.X, Y: centre.Y, Rotation: p.rotation})
	}
	m.emit(&moved)
	for _, leader := range placed {
		m.emit(&groupPlaced{Leader: leader, By: m.contribution()})
	}
	if m.Jigsaw.LooseCount == 0 {
		m.finishJigsaw()
	}
}
