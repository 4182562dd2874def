package model

import "slices"

const (
	// MaxPlayers is the number of seats in a room.
	MaxPlayers = 12
	minPlayers = 2
	// MaxRoomsPerMember bounds the rooms in one member's list.
	MaxRoomsPerMember = 50
)

// Player is a seat in one room.
type Player struct {
	ID string `json:"id"`
	// MemberID is empty for a computer, and once the member has been removed from the platform.
	MemberID string `json:"memberId,omitempty"`
	Nickname string `json:"nickname"`
	// Skill is empty for a person.
	Skill       Skill `json:"skill,omitempty"`
	TimePercent int   `json:"timePercent"`
	Score       int   `json:"score,omitzero"`
	MissedTurns int   `json:"missedTurns,omitzero"`
	Away        bool  `json:"away,omitzero"`
	Hidden      bool  `json:"hidden,omitzero"`
	// HeardAt is the time of the player's last accepted command.
	HeardAt Time `json:"heardAt"`
}

func (p *Player) isComputer() bool { return p.Skill != "" }
func (p *Player) isPerson() bool   { return p.MemberID != "" }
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

// Join seats a member. For one who has a seat it is Enter.
func Join(by, nickname string) Command {
	return func(d *draft) error {
		if d.SeatOf(by) != nil {
			return Enter(by)(d)
		}
		seat := &joined{PlayerID: NewID(d.rng), MemberID: by, Nickname: nickname}
		d.entry.By = seat.PlayerID
		return d.seat(seat)
	}
}

func (d *draft) seat(seat *joined) (err error) {
	if err := d.hasFreeSeat(); err != nil {
		return err
	}
	if seat.Nickname, err = CleanNickname(seat.Nickname); err != nil {
		return err
	}
	if d.hasNickname(seat.Nickname) {
		return Errorf(NicknameTaken, "Somebody in this room is already called %s.", seat.Nickname).At("nickname")
	}
	d.emit(seat)
	return nil
}

func (r *Room) hasFreeSeat() error {
	if err := r.inPhase(PhaseLobby); err != nil {
		return err
	}
	if len(r.Players) >= MaxPlayers {
		return Errorf(RoomFull, "All %d seats are taken.", MaxPlayers)
	}
	return nil
}

func (r *Room) hasNickname(nickname string) bool {
	key := NicknameKey(nickname)
	return r.firstPlayer(func(p *Player) bool { return NicknameKey(p.Nickname) == key }) != nil
}

// Enter comes back to a room: it shows in the member's list again, and they are no longer away.
func Enter(by string) Command {
	return func(d *draft) error {
		p, err := d.seated(by)
		if err != nil {
			return err
		}
		d.passive = true
		if p.Hidden {
			d.emit(&hiddenSet{PlayerID: p.ID})
		}
		if p.Away {
			d.emit(&awaySet{PlayerID: p.ID})
			d.releaseRemoved()
		}
		return nil
	}
}

// Hide takes the room off the member's own list.
func Hide(by string) Command {
	return func(d *draft) error {
		p, err := d.seated(by)
		if err != nil {
			return err
		}
		if p.ID == d.HostID {
			return Errorf(NotAllowed, "The host can't hide the room. Hand over the role, or delete the room.")
		}
		d.passive = true
		if !p.Hidden {
			d.emit(&hiddenSet{PlayerID: p.ID, Hidden: true})
		}
		return nil
	}
}

// Leave gives up a seat in the lobby.
func Leave(by string) Command {
	return func(d *draft) error {
		p, err := d.seated(by, PhaseLobby)
		if err != nil {
			return err
		}
		d.unseat(p.ID)
		return nil
	}
}

// RemovePlayer frees another's seat in the lobby.
func RemovePlayer(by, playerID string) Command {
	return func(d *draft) error {
		if err := d.host(by, PhaseLobby); err != nil {
			return err
		}
		if d.player(playerID) == nil {
			return errNoPlayer
		}
		if playerID == d.HostID {
			return Errorf(NotAllowed, "The host leaves with leaveRoom.").At("playerId")
		}
		d.unseat(playerID)
		return nil
	}
}

func (d *draft) unseat(playerID string) {
	d.emit(&left{PlayerID: playerID})
	if d.firstPlayer((*Player).isPerson) == nil {
		d.emit(&deleted{})
	} else if playerID == d.HostID {
		d.setHost(d.heir(playerID))
	}
}

type joined struct {
	PlayerID string `json:"playerId"`
	MemberID string `json:"memberId,omitempty"`
	Nickname string `json:"nickname"`
	Skill    Skill  `json:"skill,omitempty"`
}

func (e *joined) apply(r *Room) {
	r.Players = append(r.Players, Player{
		ID: e.PlayerID, MemberID: e.MemberID, Nickname: e.Nickname, Skill: e.Skill,
		TimePercent: plainTimePercent, HeardAt: r.At,
	})
}

type left struct {
	PlayerID string `json:"playerId"`
}

func (e *left) apply(r *Room) {
	r.Players = slices.DeleteFunc(r.Players, func(p Player) bool { return p.ID == e.PlayerID })
}

type hiddenSet struct {
	PlayerID string `json:"playerId"`
	Hidden   bool   `json:"hidden"`
}

func (e *hiddenSet) apply(r *Room) { r.player(e.PlayerID).Hidden = e.Hidden }
