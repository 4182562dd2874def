package model

import (
	"math"
	"strconv"
	"time"
)

// PointerLifetime is how long a pointer, and so its hold, lasts after its last drag.
const PointerLifetime = 5 * time.Second

// Pointer is where a player points, and what they hold. Pointers are never stored.
type Pointer struct {
	PlayerID string  `json:"id"`
	X        float64 `json:"x"`
	Y        float64 `json:"y"`
	// Pieces has one piece of each group that is held. The first has its centre at X, Y.
	Pieces []int `json:"pieces,omitempty"`
	// Rotation is that of the first group, if it has been turned in the hand.
	Rotation *int `json:"rotation,omitempty"`
	// Until is when it lapses, by the clock of the node that has it.
	Until Time `json:"-"`
}

// Pointers has the latest pointer of each of a room's players, by player id.
type Pointers map[string]Pointer

// Drag is where a player says that they point, and what they hold. With no pieces it lets go.
type Drag struct {
	Pieces   []int
	To       Point
	Rotation *int
}

// Drag returns a member's new pointer. It changes nothing, so it is not a Command.
func (r JigsawRoom) Drag(by string, drag Drag, pointers Pointers, now Time) (Pointer, error) {
	pieces, to := drag.Pieces, drag.To
	if r.IsGone(now) {
		return Pointer{}, ErrNoRoom
	}
	p, err := r.jigsawSeat(by)
	if err != nil {
		return Pointer{}, err
	}
	if len(pieces) > MaxGroupsAtOnce {
		return Pointer{}, Errorf(InvalidInput, "pieces must have at most %d entries.", MaxGroupsAtOnce).At("pieces")
	}
	if refusal := to.check(); refusal != nil {
		return Pointer{}, refusal
	}
	if drag.Rotation != nil {
		rotation, refusal := r.allowedRotation(*drag.Rotation)
		if refusal != nil {
			return Pointer{}, refusal
		}
		drag.Rotation = &rotation
	}
	held, leaders := r.heldByOthers(p, pointers, now), make([]int, len(pieces))
	for i, piece := range pieces {
		var refusal *Error
		if leaders[i], refusal = r.take(piece, leaders[:i], held); refusal != nil {
			return Pointer{}, refusal.At("pieces", strconv.Itoa(i))
		}
	}
	// Hundredths of a pixel are finer than any screen, and keep a pointer short on the wire.
	to = r.Bounds.nearest(Point{X: math.Round(to.X*100) / 100, Y: math.Round(to.Y*100) / 100})
	return Pointer{PlayerID: p.ID, X: to.X, Y: to.Y, Pieces: pieces, Rotation: drag.Rotation, Until: now.Add(PointerLifetime)}, nil
}

// heldByOthers returns the leaders of the groups that anybody but this player holds.
func (r JigsawRoom) heldByOthers(p *Player, pointers Pointers, now Time) map[int]bool {
	held := make(map[int]bool, len(pointers))
	for i := range r.Players {
		if pointer := pointers[r.Players[i].ID]; now < pointer.Until && pointer.PlayerID != p.ID {
			for _, piece := range pointer.Pieces {
				held[r.Table.leaderOf(piece)] = true
			}
		}
	}
	return held
}

// PointerUpdate is everybody's pointers. Nothing in it depends on the viewer.
type PointerUpdate struct {
	RoomID string
	// Version is the table's.
	Version  int
	Pointers []Pointer
}

// PointerUpdate returns the pointers that have not lapsed and whose players still have seats.
func (r JigsawRoom) PointerUpdate(pointers Pointers, now Time) *PointerUpdate {
	update := &PointerUpdate{RoomID: r.ID, Version: r.Changed.Board}
	for i := range r.Players {
		if pointer := pointers[r.Players[i].ID]; now < pointer.Until {
			update.Pointers = append(update.Pointers, pointer)
		}
	}
	return update
}
