package model

import "math/rand/v2"

const missesBeforeRelease = 2

// Release marks a player as away and turns their hand into strays.
func Release(by, playerID string) Command {
	return func(d *draft) error {
		asker, err := d.seated(by, PhasePlaying, PhaseFinished)
		if err != nil {
			return err
		}
		p := d.player(playerID)
		switch {
		case d.isVoting():
			return errVoteOpen
		case p == nil:
			return errNoPlayer
		case p.Away:
			return nil
		case p != asker && p.MissedTurns < missesBeforeRelease:
			return Errorf(NotAllowed, "Another player can be released only after %d missed turns in a row.", missesBeforeRelease)
		case d.heir(p.ID) == nil:
			return Errorf(NotAllowed, "The last person who is not away can't be released.")
		}
		d.release(p)
		return nil
	}
}

func (d *draft) release(p *Player) {
	d.cancelVote()
	d.emit(&awaySet{PlayerID: p.ID, Away: true})
	if p.ID == d.HostID {
		d.setHost(d.heir(p.ID))
	}
	if d.Phase != PhasePlaying {
		return
	}
	d.scatterHand(p.ID)
	if d.Turn.PlayerID == p.ID {
		d.endTurn()
	}
}

func (d *draft) scatterHand(playerID string) {
	for _, piece := range d.Pieces {
		if piece.isHiddenBy(playerID) {
			d.emit(&strayed{PieceID: piece.ID, Centre: d.wrongPlace(piece, d.rng)})
		}
	}
}

// wrongPlace draws a place, clear of the board's edges, where the piece would not lock.
func (r *Room) wrongPlace(piece *Piece, rng *rand.Rand) Point {
	along := func(edge int) float64 { return float64(edge/10 + rng.IntN(edge*8/10+1)) }
	for {
		if at := (Point{X: along(r.Photo.Width), Y: along(r.Photo.Height)}); !r.isNearPlace(piece, at) {
			return at
		}
	}
}

// RemoveMember takes a member whom the platform has removed out of the room: they leave a lobby,
// and are released elsewhere. It is nobody's activity.
func RemoveMember(memberID string) Command {
	return func(d *draft) error {
		p := d.SeatOf(memberID)
		if p == nil {
			return nil
		}
		if d.Phase == PhaseLobby {
			d.unseat(p.ID)
			return nil
		}
		d.emit(&memberRemoved{PlayerID: p.ID})
		if d.firstPlayer((*Player).isPerson) == nil {
			d.emit(&deleted{})
		}
		d.releaseRemoved()
		return nil
	}
}

// releaseRemoved releases the seats of removed members. While every other person is away, such a
// seat has to stand in as the host, and is released when one of them comes back.
func (d *draft) releaseRemoved() {
	for i := range d.Players {
		if p := &d.Players[i]; p.isRemoved() && !p.Away && d.heir(p.ID) != nil {
			d.release(p)
		}
	}
}

func (d *draft) setMissed(p *Player, turns int) {
	if p.MissedTurns != turns {
		d.emit(&missedSet{PlayerID: p.ID, Turns: turns})
	}
}

type missedSet struct {
	PlayerID string `json:"playerId"`
	Turns    int    `json:"turns"`
}

func (e *missedSet) apply(r *Room) { r.player(e.PlayerID).MissedTurns = e.Turns }

type awaySet struct {
	PlayerID string `json:"playerId"`
	Away     bool   `json:"away"`
}

func (e *awaySet) apply(r *Room) {
	p := r.player(e.PlayerID)
	if p.Away = e.Away; !e.Away {
		p.MissedTurns = 0
	}
}

type memberRemoved struct {
	PlayerID string `json:"playerId"`
}

func (e *memberRemoved) apply(r *Room) { r.player(e.PlayerID).MemberID = "" }
