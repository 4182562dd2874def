package model

import "slices"

// MidRound lets a command, if allowed, do what it otherwise refuses once a party game is under way:
// Join and Accept seat a latecomer, and UpdateSettings and SetExtraTime change the clocks.
func MidRound(allowed bool, command Command) Command {
	return func(d *draft) error {
		d.midRound = allowed
		return command(d)
	}
}

// wouldBeLate reports whether the photo has been cut for those who have seats already.
func (r *Room) wouldBeLate() bool { return r.Game() == PartyGame && r.Phase != PhaseLobby }

// JoinableMidRound reports whether a newcomer would get a seat, if only as a latecomer.
func (s RoomSummary) JoinableMidRound() bool { return s.PlayerCount < s.Game.rules().seats() }

var errLatecomer = Errorf(NotAllowed, "You are watching this round, and will be dealt into the next.")

// roundSeat is partySeat for what a latecomer may not do.
func (d *draft) roundSeat(by string, phases ...Phase) (*Player, error) {
	p, err := d.partySeat(by, phases...)
	if err == nil && p.Latecomer {
		return nil, errLatecomer
	}
	return p, err
}

// seatOpen is seatsOpen for one seat, which may be nil. No round rests on a latecomer's, so it is always open.
func (r *Room) seatOpen(p *Player) error {
	if p != nil && p.Latecomer {
		return nil
	}
	return r.seatsOpen()
}

func (p *Player) isLatecomer() bool { return p.Latecomer }

// isPersonInRound is true of everybody but computers, removed members and latecomers.
func (p *Player) isPersonInRound() bool { return p.isPerson() && !p.Latecomer }

// roundPlayers returns all but the latecomers, in joining order.
func (r *Room) roundPlayers() []Player {
	return slices.DeleteFunc(slices.Clone(r.Players), func(p Player) bool { return p.Latecomer })
}

func (r *Room) admitLatecomers() {
	for i := range r.Players {
		r.Players[i].Latecomer = false
	}
}

// takeLatecomers moves the latecomers, who come last, out of the view's players.
func (v *SharedView) takeLatecomers() (latecomers []PlayerView) {
	if i := slices.IndexFunc(v.Players, func(p PlayerView) bool { return p.Latecomer }); i >= 0 {
		v.Players, latecomers = v.Players[:i], v.Players[i:]
	}
	return latecomers
}
