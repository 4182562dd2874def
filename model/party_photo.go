package model

import (
	"cmp"
)

// SetPhoto chooses the room's picture, in the lobby.
func SetPhoto(by string, photo Photo) Command {
	return partyCommand(by, func(d partyDraft) error {
		if err := d.hostIn(by, PhaseLobby); err != nil {
			return err
		}
		d.emit(&photoSet{photo})
		return nil
	})
}

type photoSet struct{ Photo }

func (e *photoSet) apply(room *Room) {
	r := room.AsParty()
	r.Photo, r.Pile.First, r.Pile.Drawn = e.Photo, false, DrawnPhoto{}
	r.PhotoTakenBack = false
}

func (partyRules) difficulty(r *Room) Difficulty { return r.AsParty().Settings.Difficulty }
func (partyRules) isSurprise(r *Room) bool       { return r.AsParty().Pile.isSurprise() }

func (partyRules) sight(room *Room, p *Player) sight {
	r := room.AsParty()
	switch {
	case r.Phase == PhaseFinished:
		return seesAll
	case p == nil || p.Latecomer:
		return seesNothing
	case r.Phase == PhasePlaying:
		return r.Settings.Difficulty.sight()
	case p.ID == r.HostID && !r.Pile.isSurprise():
		return seesAll
	default:
		return seesNothing
	}
}

func (partyRules) mayPeek(room *Room, p *Player) error {
	r := room.AsParty()
	if err := cmp.Or(r.Phase.oneOf(PhasePlaying), r.notPaused()); err != nil {
		return err
	}
	if p.Latecomer {
		return errLatecomer
	}
	if r.Settings.Difficulty != Normal {
		return Errorf(NotAllowed, "Peeks are for NORMAL difficulty, and this round is %s.", r.Settings.Difficulty).Because("NO_PEEKS")
	}
	return nil
}

// losePhoto ends the round, and waits in the lobby for another photo.
func (partyRules) losePhoto(room *draft) {
	d := room.asParty()
	lost := d.Photo
	if d.cancelVote(); d.Phase == PhasePlaying {
		d.endRound("")
	}
	if d.Phase != PhaseLobby {
		d.restart(ToLobby, d.Settings.Difficulty)
	}
	if d.Photo == lost {
		d.emit(&photoSet{})
	}
	d.rules().loseWaitingPhotos(room, func(p Photo) bool { return p.ID == lost.ID && p.UploaderID == lost.UploaderID })
}
