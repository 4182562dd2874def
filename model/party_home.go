package model

// GoHome has the game go on without the asker, in this round and the later ones, until they enter the
// room again. Their seat, points and photos stay. A latecomer has no part in the game yet, and just leaves.
//
// A round can't go on with nobody. If no other person is playing, it is paused: for those who sit
// it out, or else for the asker, who then is not away.
func GoHome(by string) Command {
	return partyCommand(by, func(d partyDraft) error {
		p := d.SeatOf(by)
		switch {
		case p.Latecomer:
			return Leave(by)(d.draft)
		case p.WentHome:
			return nil
		case d.heir(p.ID) == nil:
			d.cancelVote()
			if d.Phase == PhasePlaying {
				d.pause(p)
			}
			d.endSitOuts()
		}
		if d.heir(p.ID) == nil {
			return nil
		}
		if !p.Away || p.ID == d.HostID {
			d.release(p)
		}
		d.emit(&wentHome{PlayerID: p.ID})
		return nil
	})
}

type wentHome struct {
	PlayerID string `json:"playerId"`
}

func (e *wentHome) apply(r *Room) {
	p := r.player(e.PlayerID)
	p.SittingOut, p.WentHome = false, true
}
