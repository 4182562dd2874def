package model

import (
	"cmp"
	"slices"
	"strconv"
)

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

// Drop puts down some groups, all or none. Each may be placed, but only a single drop can join.
func (by Mover) Drop(drops []Drop) Command {
	return by.command(func(m *jigsawMove) error {
		if len(drops) == 0 || len(drops) > MaxGroupsAtOnce {
			return Errorf(InvalidInput, "drops must have 1 to %d entries.", MaxGroupsAtOnce).At("drops")
		}
		leaders, poses := make([]int, len(drops)), make([]pose, len(drops))
		for i, drop := range drops {
			var refusal *Error
			if leaders[i], refusal = m.take(drop.Piece, leaders[:i]); refusal != nil {
				return refusal.At("drops", strconv.Itoa(i), "piece")
			}
			if poses[i], refusal = m.landing(drop, leaders[i]); refusal != nil {
				return refusal.At("drops", strconv.Itoa(i), refusal.Field[0])
			}
		}
		m.countTime()
		looseBefore := m.Jigsaw.LooseCount
		if len(drops) == 1 && !poses[0].isNear(atHome, m.Jigsaw.SnapDistance) {
			leaders[0], poses[0] = m.join(leaders[0], poses[0])
		}
		m.putDown(leaders, poses, m.Jigsaw.LooseCount < looseBefore)
		return nil
	})
}

// allowedRotation brings a rotation that a client sent to 0, 90, 180 or 270 degrees, if pieces can be turned so.
func (j *Jigsaw) allowedRotation(degrees int) (int, *Error) {
	rotation, refusal := quarterTurns(degrees)
	if rotation != 0 && !j.Rotation {
		refusal = Errorf(InvalidInput, "This jigsaw's pieces can't be turned.").At("rotation")
	}
	return rotation, refusal
}

// landing is the pose that a drop asks for, moved so that the whole group is on the table.
func (m *jigsawMove) landing(drop Drop, leader int) (pose, *Error) {
	to := Point{X: drop.X, Y: drop.Y}
	if refusal := to.check(); refusal != nil {
		return pose{}, refusal
	}
	rotation, refusal := m.Jigsaw.allowedRotation(valueOr(drop.Rotation, m.Jigsaw.Table.record(leader).Rotation))
	if refusal != nil {
		return pose{}, refusal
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
		isNear := poseOf(m.cut.home(leader), group.centre(), group.Rotation).isNear(p, m.Jigsaw.SnapDistance)
		if isNear && leader != except && group.Tray == 0 && !m.held[leader] {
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
func (m *jigsawMove) putDown(leaders []int, poses []pose, hasJoined bool) {
	moved := groupsMoved{Sender: m.senderID}
	var placed []int
	for i, leader := range leaders {
		p := poses[i]
		if p.isNear(atHome, m.Jigsaw.SnapDistance) || m.Jigsaw.Table.record(leader).Size == m.Jigsaw.PieceCount {
			p, placed = atHome, append(placed, leader)
		}
		centre := p.centreOf(m.cut.home(leader))
		// A piece that is left in the frame was only tried there, unless it came with others that were sorted.
		sorted := m.Photo.frame().nearest(centre) != centre || len(leaders) > 1 && m.Jigsaw.Table.record(leader).Sorted
		moved.Places = append(moved.Places, GroupPlace{Leader: leader, X: centre.X, Y: centre.Y, Rotation: p.rotation, Sorted: sorted})
	}
	if !hasJoined && len(placed) < len(leaders) {
		moved.UndoFor = m.player.ID
	}
	m.emit(&moved)
	for _, leader := range placed {
		m.emit(&groupPlaced{Leader: leader, By: m.contribution()})
	}
	if m.Jigsaw.LooseCount == 0 {
		m.finishJigsaw()
	}
}
