package model

import (
	"cmp"
	"time"
)

const peekLifetime = 5 * time.Second

// SetPhoto chooses the room's picture, in the lobby.
func SetPhoto(by string, photo Photo) Command {
	return func(d *draft) error {
		if err := d.partyHost(by, PhaseLobby); err != nil {
			return err
		}
		d.emit(&photoSet{photo})
		return nil
	}
}

func sightInPlay(difficulty Difficulty) sight {
	if difficulty == Easy {
		return seesThumbnail
	}
	return seesNothing
}

func (partyRules) sight(r *Room, p *Player) sight {
	switch {
	case r.Phase == PhaseFinished:
		return seesAll
	case p == nil || p.Latecomer:
		return seesNothing
	case r.Phase == PhasePlaying:
		return sightInPlay(r.Settings.Difficulty)
	case p.ID == r.HostID && !r.Pile.isSurprise():
		return seesAll
	default:
		return seesNothing
	}
}

// Peek grants a short look at the thumbnail. It changes nothing, so it is not a Command.
func (r *Room) Peek(by string, now Time) (Grant, error) {
	if r.IsGone(now) || r.SeatOf(by) == nil {
		return Grant{}, ErrNoRoom
	}
	if err := cmp.Or(r.mustBe(PartyGame, WrongGame), r.Phase.oneOf(PhasePlaying), r.notPaused()); err != nil {
		return Grant{}, err
	}
	if r.SeatOf(by).Latecomer {
		return Grant{}, errLatecomer
	}
	if r.Settings.Difficulty != Normal {
		return Grant{}, Errorf(NotAllowed, "Peeks are for NORMAL difficulty, and this round is %s.", r.Settings.Difficulty)
	}
	return Grant{Holder: PlayerGrant, OwnerID: r.ID, Viewer: by, PhotoID: r.Photo.ID, Thumbnail: true, Until: now.Add(peekLifetime)}, nil
}
