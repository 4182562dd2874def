package model

import (
	"cmp"
	"slices"
)

// Player is a seat in one room.
type Player struct {
	ID string `json:"id"`
	// MemberID is empty for a computer, and for a seat that outlasts its member's removal.
	MemberID string `json:"memberId,omitempty"`
	Nickname string `json:"nickname"`
	Score    int    `json:"score,omitzero"`
	// Away says that the game goes on without this player.
	Away bool `json:"away,omitzero"`
	// SittingOut says that the player chose to be away, and only for this round.
	SittingOut bool `json:"sittingOut,omitzero"`
	// WentHome says that the player chose to be away until they ask to join in again.
	WentHome bool `json:"wentHome,omitzero"`
	// Latecomer says that the player joined while seats were closed, and only watches until the next round.
	Latecomer bool `json:"latecomer,omitzero"`
	// Skill is set for a computer.
	Skill  Skill `json:"skill,omitempty"`
	Hidden bool  `json:"hidden,omitzero"`
	// HeardAt is the time of the player's last accepted command.
	HeardAt Time `json:"heardAt"`
	// ClaimedAt is when the seat last changed hands by a seat link.
	ClaimedAt Time `json:"claimedAt,omitzero"`

	// inGame is what the game keeps of the player. An event replaces it, and never changes it in place.
	inGame any
}

// Skill is how well a computer plays.
type Skill string

func (p *Player) isPerson() bool   { return p.MemberID != "" }
func (p *Player) isComputer() bool { return p.Skill != "" }
func (p *Player) isRemoved() bool  { return !p.isPerson() && !p.isComputer() }

// SeatOf returns a member's seat, or nil.
func (r *Room) SeatOf(memberID string) *Player {
	return r.firstPlayer(func(p *Player) bool { return p.isPerson() && p.MemberID == memberID })
}

func (r *Room) player(id string) *Player {
	return r.firstPlayer(func(p *Player) bool { return p.ID == id })
}

func (r *Room) firstPlayer(match func(*Player) bool) *Player {
	for i := range r.Players {
		if match(&r.Players[i]) {
			return &r.Players[i]
		}
	}
	return nil
}

var errNoPlayer = Errorf(NotFound, "There is no such player in this room.").At("playerId")

// Join seats a member, as a latecomer if a round is under way. One whom the host removed from that round gets
// their seat back. For one who has a seat it is Enter.
func Join(by, nickname string) Command {
	return func(d *draft) error {
		if d.SeatOf(by) != nil {
			return Enter(by)(d)
		}
		if p := d.formerSeat(by); p != nil {
			return d.reseat(p, by, nickname)
		}
		seat := &joined{PlayerID: NewID(d.rng), MemberID: by, Nickname: nickname}
		d.entry.By = seat.PlayerID
		return d.seat(seat)
	}
}

func (d *draft) seat(seat *joined) (err error) {
	if err := d.letIn(seat.MemberID); err != nil {
		return err
	}
	seat.Latecomer = d.seatsOpen() != nil
	if err := cmp.Or(d.mayAct(seat.Latecomer), d.hasFreeSeat()); err != nil {
		return err
	}
	if seat.Nickname, err = d.freeNickname(seat.Nickname, seat.PlayerID); err == nil {
		d.emit(seat)
		d.rules().seatTaken(d, d.player(seat.PlayerID))
	}
	return err
}

// CheckNewcomer refuses somebody with no account yet whom Join would refuse, so that none is made for nothing.
func (r *Room) CheckNewcomer(nickname string) error {
	_, err := r.freeNickname(nickname, "")
	return cmp.Or(r.hasFreeSeat(), err)
}

// freeNickname cleans a nickname for a player, and refuses one that another has.
func (r *Room) freeNickname(typed, playerID string) (string, error) {
	nickname, err := CleanNickname(typed)
	if err != nil {
		return "", err
	}
	if other := r.playerCalled(nickname); other != nil && other.ID != playerID {
		return "", Errorf(NicknameTaken, "Somebody in this room is already called %s.", nickname).At("nickname")
	}
	return nickname, nil
}

// RenameSeat changes the asker's nickname in the room, unless a round depends on their seat.
func RenameSeat(by, typed string) Command {
	return func(d *draft) error {
		p, err := d.seated(by)
		if err := cmp.Or(err, d.seatOpen(p)); err != nil {
			return err
		}
		nickname, err := d.freeNickname(typed, p.ID)
		if err == nil && nickname != p.Nickname {
			d.emit(&renamed{PlayerID: p.ID, Nickname: nickname})
		}
		return err
	}
}

func (r *Room) hasFreeSeat() error {
	if seats := r.rules().seats(); len(r.Players) >= seats {
		return Errorf(RoomFull, "All %d seats are taken.", seats)
	}
	return nil
}

func (r *Room) playerCalled(nickname string) *Player {
	key := NicknameKey(nickname)
	return r.firstPlayer(func(p *Player) bool { return NicknameKey(p.Nickname) == key })
}

// Enter comes back to a room: it shows in the member's list again, and they are no longer away.
func Enter(by string) Command {
	return func(d *draft) error {
		p, err := d.unhide(by)
		if err == nil {
			d.rules().entered(d, p)
		}
		return err
	}
}

// EnterUnlessSittingOut is Enter for a page that is opened again, which must not undo the choice to sit out or go home.
func EnterUnlessSittingOut(by string) Command {
	return func(d *draft) error {
		p, err := d.unhide(by)
		if err != nil || p.SittingOut || p.WentHome {
			return err
		}
		return Enter(by)(d)
	}
}

func (d *draft) unhide(by string) (*Player, error) {
	p, err := d.seated(by)
	if d.passive = true; err == nil && p.Hidden {
		d.emit(&hiddenSet{PlayerID: p.ID})
	}
	return p, err
}

// Hide takes the room off the member's own list.
func Hide(by string) Command {
	return func(d *draft) error {
		p, err := d.seated(by)
		if err != nil {
			return err
		}
		if p.ID == d.HostID {
			return Errorf(NotAllowed, "The host can't hide the room. Hand over the role, or delete the room.").Because("HOST_CANNOT_HIDE")
		}
		d.passive = true
		if !p.Hidden {
			d.emit(&hiddenSet{PlayerID: p.ID, Hidden: true})
		}
		return nil
	}
}

// Leave gives up a seat.
func Leave(by string) Command {
	return func(d *draft) error {
		p, err := d.seated(by)
		if err := cmp.Or(err, d.seatOpen(p)); err != nil {
			return err
		}
		d.unseat(p.ID)
		return nil
	}
}

// RemoveMember takes a member whose account is gone out of the room. It is nobody's activity.
func RemoveMember(memberID string) Command {
	return func(d *draft) error {
		if p := d.SeatOf(memberID); p != nil {
			d.rules().removeMember(d, p)
		}
		return nil
	}
}

func (d *draft) unseat(playerID string) {
	d.emit(&left{PlayerID: playerID})
	if first := d.firstPlayer((*Player).isPerson); first == nil {
		d.emit(&deleted{})
	} else if playerID == d.HostID {
		// If everybody else is away, one of them has to be present, to be the host.
		heir := cmp.Or(d.heir(playerID), first)
		d.setHost(heir)
		d.rules().entered(d, heir)
	}
}

type joined struct {
	PlayerID  string `json:"playerId"`
	MemberID  string `json:"memberId,omitempty"`
	Nickname  string `json:"nickname"`
	Skill     Skill  `json:"skill,omitempty"`
	Latecomer bool   `json:"latecomer,omitzero"`
}

func (e *joined) apply(r *Room) {
	if r.Version == 1 && len(r.Players) == 0 {
		r.MakerID = e.MemberID
	}
	r.Players = append(r.Players, Player{ID: e.PlayerID, MemberID: e.MemberID, Nickname: e.Nickname, HeardAt: r.At, Skill: e.Skill, Latecomer: e.Latecomer})
}

type left struct {
	PlayerID string `json:"playerId"`
}

func (e *left) apply(r *Room) {
	r.Players = slices.DeleteFunc(r.Players, func(p Player) bool { return p.ID == e.PlayerID })
}

// memberRemoved empties a seat that a round still depends on.
type memberRemoved struct {
	PlayerID string `json:"playerId"`
}

func (e *memberRemoved) apply(r *Room) {
	p := r.player(e.PlayerID)
	p.MemberID, p.Skill = "", ""
}

type hiddenSet struct {
	PlayerID string `json:"playerId"`
	Hidden   bool   `json:"hidden"`
}

func (e *hiddenSet) apply(r *Room) { r.player(e.PlayerID).Hidden = e.Hidden }

type renamed struct {
	PlayerID string `json:"playerId"`
	Nickname string `json:"nickname"`
}

func (e *renamed) apply(r *Room) { r.player(e.PlayerID).Nickname = e.Nickname }
