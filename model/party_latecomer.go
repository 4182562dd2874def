package model

import "slices"

// roundSeat is seatedIn for what a latecomer may not do.
func (d partyDraft) roundSeat(by string, phases ...Phase) (*Player, error) {
	p, err := d.seatedIn(by, phases...)
	if err == nil && p.Latecomer {
		return nil, errLatecomer
	}
	return p, err
}

// roundPlayers returns all but the latecomers, in joining order.
func (d partyDraft) roundPlayers() []Player {
	return slices.DeleteFunc(slices.Clone(d.Players), func(p Player) bool { return p.Latecomer })
}

func (r PartyRoom) admitLatecomers() {
	for i := range r.Players {
		r.Players[i].Latecomer = false
	}
}
