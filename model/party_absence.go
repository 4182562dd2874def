package model

import (
	"cmp"
	"math/rand/v2"
)

const missesBeforeRelease = 2

// Release marks a player as away and turns their hand into strays.
func Release(by, playerID string) Command {
	return func(d *draft) error {
		asker, err := d.roundSeat(by, PhasePlaying, PhaseFinished)
		if err := cmp.Or(err, d.notPaused()); err != nil {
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

// SitOut is a Release of oneself that ends with the round.
func SitOut(by, playerID string) Command {
	return func(d *draft) error {
		p, err := d.partySeat(by, PhasePlaying)
		if err != nil {
			return err
		}
		if p.ID != playerID {
			return Errorf(NotAllowed, "Only you can choose to sit a round out.").At("playerId")
		}
		if err := Release(by, playerID)(d); err != nil || p.SittingOut {
			return err
		}
		d.emit(&satOut{PlayerID: p.ID})
		return nil
	}
}

// EnterUnlessSittingOut is Enter for a page that is opened again, which must not undo that choice.
func EnterUnlessSittingOut(by string) Command {
	return func(d *draft) error {
		p, err := d.unhide(by)
		if err != nil || p.SittingOut {
			return err
		}
		return Enter(by)(d)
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

// removeMember frees a seat in the lobby, or a latecomer's, and releases any other.
func (partyRules) removeMember(d *draft, p *Player) {
	if d.seatOpen(p) == nil {
		d.unseat(p.ID)
		return
	}
	d.emit(&memberRemoved{PlayerID: p.ID})
	if d.firstPlayer((*Player).isPersonInRound) == nil {
		d.emit(&deleted{})
	}
	d.releaseRemoved()
}

// entered ends being away, which gives the player a say in an open vote.
func (partyRules) entered(d *draft, p *Player) {
	if !p.Away {
		return
	}
	d.emit(&awaySet{PlayerID: p.ID})
	d.releaseRemoved()
	if d.isVoting() {
		d.tally(*d.Vote)
	}
}

func (p *Player) isRemoved() bool { return !p.isPerson() && !p.isComputer() }

// releaseRemoved releases the seats of removed members. While every other person is away, such a
// seat has to stand in as the host, and is released when one of them comes back.
func (d *draft) releaseRemoved() {
	for i := range d.Players {
		if p := &d.Players[i]; p.isRemoved() && !p.Away && d.heir(p.ID) != nil {
			d.release(p)
		}
	}
}

// setMissed charges no computer with a turn: it misses one only because nobody is online.
func (d *draft) setMissed(p *Player, turns int) {
	if p.isComputer() {
		turns = 0
	}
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
		p.MissedTurns, p.SittingOut = 0, false
	}
}

type satOut struct {
	PlayerID string `json:"playerId"`
}

func (e *satOut) apply(r *Room) { r.player(e.PlayerID).SittingOut = true }

type memberRemoved struct {
	PlayerID string `json:"playerId"`
}

func (e *memberRemoved) apply(r *Room) {
	p := r.player(e.PlayerID)
	p.MemberID, p.Skill = "", ""
}
