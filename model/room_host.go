package model

import (
	"fmt"
	"time"
)

// TransferHost hands the role to another player.
func TransferHost(by, playerID string) Command {
	return func(d *draft) error {
		if err := d.host(by); err != nil {
			return err
		}
		p := d.player(playerID)
		switch {
		case p == nil:
			return errNoPlayer
		case !p.canHost():
			return Errorf(NotAllowed, "Only a person who is neither away nor a latecomer can be the host.").Because("CANNOT_HOST").At("playerId")
		case p.ID != d.HostID:
			d.setHost(p)
		}
		return nil
	}
}

// Sighting says when a member was last online in a room: now, if they are online.
type Sighting struct {
	MemberID string
	At       Time
}

// ClaimHost takes the role from a host who has been offline and silent for as long as the game asks.
// Presence is not in the log, so the caller says when the host was last seen.
func ClaimHost(by string, seen Sighting) Command {
	return func(d *draft) error {
		p, err := d.seated(by)
		if err != nil {
			return err
		}
		host, patience := d.Host(), d.rules().hostPatience()
		switch {
		case p == host:
			return nil
		case p.Latecomer:
			return errLatecomer
		case !p.canHost():
			return Errorf(NotAllowed, "You are away. Enter the room again first.").Because("AWAY")
		case seen.MemberID != host.MemberID || d.At < max(seen.At, host.HeardAt).Add(patience):
			return Errorf(NotAllowed, "The host has not been offline and silent for %s.", inWords(patience)).Because("HOST_NOT_GONE")
		}
		d.setHost(p)
		return nil
	}
}

// inWords writes a number of days, or else of minutes.
func inWords(d time.Duration) string {
	if days := int(d.Hours() / 24); days > 0 {
		return fmt.Sprintf("%d days", days)
	}
	return fmt.Sprintf("%d minutes", int(d.Minutes()))
}

// Host returns the host's seat.
func (r *Room) Host() *Player { return r.player(r.HostID) }

func (p *Player) canHost() bool { return p.isPersonInRound() && !p.Away }

// heir is the longest-seated other player who could be the host, or nil.
func (r *Room) heir(playerID string) *Player {
	return r.firstPlayer(func(p *Player) bool { return p.ID != playerID && p.canHost() })
}

func (d *draft) setHost(p *Player) {
	d.rules().hostChanging(d)
	d.emit(&hostChanged{PlayerID: p.ID})
	if p.Hidden {
		d.emit(&hiddenSet{PlayerID: p.ID})
	}
}

type hostChanged struct {
	PlayerID string `json:"playerId"`
}

func (e *hostChanged) apply(r *Room) { r.HostID = e.PlayerID }
