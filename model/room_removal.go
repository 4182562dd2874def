package model

import "slices"

const (
	// MaxBars is how many members a room can keep out.
	MaxBars = 100
	// removalsRemembered is how many of those who lost their seat, and are not barred, can still be told so.
	removalsRemembered = 50
)

// RemovalKind is how a member lost a seat that they did not give up.
type RemovalKind string

// The kinds of removal.
const (
	RemovedOnce    RemovalKind = "REMOVED"
	RemovedForGood RemovalKind = "BARRED"
	SeatPassed     RemovalKind = "PASSED"
	// EndedWithPhoto is never in a room's Removals, since the room is gone.
	EndedWithPhoto RemovalKind = "PHOTO_TAKEN_BACK"
)

// Removal records that a member's seat was taken from them. It ends when they take another.
type Removal struct {
	MemberID string      `json:"memberId"`
	PlayerID string      `json:"playerId"`
	Nickname string      `json:"nickname"`
	Kind     RemovalKind `json:"kind"`
}

// BarView is somebody who is barred, as the host sees them.
type BarView struct{ PlayerID, Nickname string }

// RemovePlayer takes another's seat from them. With bar they can't come back until LiftBar.
func RemovePlayer(by, playerID string, bar bool) Command {
	return func(d *draft) error {
		if err := d.host(by); err != nil {
			return err
		}
		p := d.player(playerID)
		if err := d.mayAct(d.seatOpen(p) != nil); err != nil {
			return err
		}
		switch {
		case p == nil || p.isRemoved():
			return errNoPlayer
		case p.ID == d.HostID:
			return Errorf(NotAllowed, "The host leaves with leaveRoom.").Because("NOT_ANOTHER_PERSON").At("playerId")
		case d.isOwner(p):
			return errOwnersSeat
		case bar && p.isPerson() && len(d.bars()) >= MaxBars:
			return Errorf(LimitReached, "This room has barred %d people, which is the most. Lift a bar, and change the code.", MaxBars).Because("TOO_MANY_BARS").At("bar")
		}
		if p.isPerson() {
			removal := Removal{MemberID: p.MemberID, PlayerID: p.ID, Nickname: p.Nickname, Kind: RemovedOnce}
			if bar {
				removal.Kind = RemovedForGood
			}
			d.recordRemoval(removal)
		}
		d.rules().removeMember(d, p)
		return nil
	}
}

func (d *draft) recordRemoval(removal Removal) {
	d.emit(&ejected{removal})
	if len(d.Removals)-len(d.bars()) > removalsRemembered {
		oldest := slices.IndexFunc(d.Removals, func(one Removal) bool { return one.Kind != RemovedForGood })
		d.pardon(d.Removals[oldest].MemberID)
	}
}

// LiftBar lets the member who was barred from a seat join again.
func LiftBar(by, playerID string) Command {
	return func(d *draft) error {
		if err := d.host(by); err != nil {
			return err
		}
		for _, bar := range d.bars() {
			if bar.PlayerID == playerID {
				d.pardon(bar.MemberID)
				if d.player(playerID) != nil {
					// The round has kept their seat, which formerSeat finds by this record.
					bar.Kind = RemovedOnce
					d.recordRemoval(bar)
				}
				return nil
			}
		}
		return Errorf(NotFound, "That player is not barred from this room.").At("playerId")
	}
}

// RemovalOf says how a member's seat was taken from them, or nil if it was not.
func (r *Room) RemovalOf(memberID string) *RemovalKind {
	if i := slices.IndexFunc(r.Removals, func(one Removal) bool { return one.MemberID == memberID }); i >= 0 {
		return new(r.Removals[i].Kind)
	}
	return nil
}

// Bars reports whether the room keeps a member out.
func (r *Room) Bars(memberID string) bool {
	return valueOr(r.RemovalOf(memberID), "") == RemovedForGood
}

// letIn comes before every way in which a member gets a seat. It refuses one who is barred.
func (d *draft) letIn(memberID string) error {
	if d.Bars(memberID) {
		return Errorf(Barred, "The host has barred you from this room.")
	}
	d.pardon(memberID)
	return nil
}

func (d *draft) pardon(memberID string) {
	if d.RemovalOf(memberID) != nil {
		d.emit(&pardoned{MemberID: memberID})
	}
}

func (r *Room) bars() []Removal {
	return slices.DeleteFunc(slices.Clone(r.Removals), func(one Removal) bool { return one.Kind != RemovedForGood })
}

// barsFor is empty for all but the host.
func (r *Room) barsFor(viewer *Player) (bars []BarView) {
	if viewer.ID != r.HostID {
		return nil
	}
	for _, bar := range r.bars() {
		bars = append(bars, BarView{PlayerID: bar.PlayerID, Nickname: bar.Nickname})
	}
	return bars
}

// ChangeCode gives the room a new code. Storage refuses one that another room has, and it is then drawn again.
func ChangeCode(by string) Command {
	return func(d *draft) error {
		if err := d.host(by); err != nil {
			return err
		}
		d.emit(&codeChanged{Code: newCode(d.rng, roomCodeLength)})
		return nil
	}
}

type ejected struct{ Removal }

// apply also takes a barred member out of the results, which keep their nickname, so that a round which
// is kept later gives them no keepsake. One who gave the photo stays in, to be able to take it back.
func (e *ejected) apply(r *Room) {
	r.Removals = append(slices.Clip(r.Removals), e.Removal)
	if e.Kind != RemovedForGood || r.Photo.UploaderID == e.MemberID {
		return
	}
	r.History = slices.Clone(r.History)
	for i, result := range r.History {
		if at := slices.IndexFunc(result.Standings, func(s Standing) bool { return s.MemberID == e.MemberID }); at >= 0 {
			r.History[i].Standings = slices.Clone(result.Standings)
			r.History[i].Standings[at].MemberID = ""
		}
	}
}

type pardoned struct {
	MemberID string `json:"memberId"`
}

func (e *pardoned) apply(r *Room) {
	r.Removals = slices.DeleteFunc(slices.Clone(r.Removals), func(one Removal) bool { return one.MemberID == e.MemberID })
	if len(r.Removals) == 0 {
		r.Removals = nil // As a snapshot reads back.
	}
}

type codeChanged struct {
	Code string `json:"code"`
}

func (e *codeChanged) apply(r *Room) { r.Code = e.Code }
