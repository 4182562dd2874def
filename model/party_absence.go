package model

import (
	"cmp"
	"math/rand/v2"
)

const missesBeforeRelease = 2

// Release marks a player as away and turns their hand into strays.
func Release(by, playerID string) Command {
	return partyCommand(by, func(d partyDraft) error {
		p := d.player(playerID)
		if err := d.mayRelease(by, p); err != nil || p.Away {
			return err
		}
		d.release(p)
		return nil
	})
}

func (d partyDraft) mayRelease(by string, p *Player) error {
	asker, err := d.roundSeat(by, PhasePlaying, PhaseFinished)
	if err := cmp.Or(err, d.notPaused()); err != nil {
		return err
	}
	switch {
	case d.isVoting():
		return errVoteOpen
	case p == nil:
		return errNoPlayer
	case p.Away:
		return nil
	case p != asker && p.AtParty().MissedTurns < missesBeforeRelease:
		return Errorf(NotAllowed, "Another player can be released only after %d missed turns in a row.", missesBeforeRelease).Because("TOO_FEW_MISSES")
	case d.heir(p.ID) == nil:
		return Errorf(NotAllowed, "The last person who is not away can't be released.").Because("LAST_PLAYER")
	}
	return nil
}

// SitOut is a Release of oneself that ends with the round. A host stays the host.
func SitOut(by, playerID string) Command {
	return partyCommand(by, func(d partyDraft) error {
		p, err := d.seatedIn(by, PhasePlaying)
		if err != nil {
			return err
		}
		if p.ID != playerID {
			return Errorf(NotAllowed, "Only you can choose to sit a round out.").Because("ONLY_YOURSELF").At("playerId")
		}
		if err := d.mayRelease(by, p); err != nil || p.SittingOut {
			return err
		}
		d.goOnWithout(p)
		d.emit(&satOut{PlayerID: p.ID})
		return nil
	})
}

// endSitOuts brings back those who are away only for a round. A computer is one of them, since it
// can't enter the room again by itself.
func (d partyDraft) endSitOuts() {
	sitsOut := func(p *Player) bool { return p.Away && (p.isComputer() || p.SittingOut && p.isPerson()) }
	for p := d.firstPlayer(sitsOut); p != nil; p = d.firstPlayer(sitsOut) {
		d.rules().entered(d.draft, p)
	}
}

// release goes on without a player who may not be back, so the host's role passes to another.
func (d partyDraft) release(p *Player) {
	d.cancelVote()
	if p.ID == d.HostID {
		d.setHost(d.heir(p.ID))
	}
	d.goOnWithout(p)
}

func (d partyDraft) goOnWithout(p *Player) {
	d.emit(&awaySet{PlayerID: p.ID, Away: true})
	if d.Phase != PhasePlaying {
		return
	}
	d.scatterHand(p.ID)
	if d.Turn.PlayerID == p.ID {
		d.endTurn()
	}
}

func (d partyDraft) scatterHand(playerID string) {
	for _, piece := range d.Pieces {
		if piece.isHiddenBy(playerID) {
			d.emit(&strayed{PieceID: piece.ID, Centre: d.room().wrongPlace(piece, d.rng)})
		}
	}
}

// wrongPlace draws a place, clear of the board's edges, where the piece would not lock.
func (r PartyRoom) wrongPlace(piece *Piece, rng *rand.Rand) Point {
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
	d.asParty().releaseRemoved()
}

// entered ends being away, which gives the player a say in an open vote.
func (partyRules) entered(room *draft, p *Player) {
	if !p.Away {
		return
	}
	d := room.asParty()
	d.emit(&awaySet{PlayerID: p.ID})
	d.releaseRemoved()
	if d.isVoting() {
		d.tally(*d.Vote)
	}
}

// releaseRemoved releases the seats of removed members. While every other person is away, such a
// seat has to stand in for them, and is released when one of them comes back.
func (d partyDraft) releaseRemoved() {
	for i := range d.Players {
		if p := &d.Players[i]; p.isRemoved() && (!p.Away || p.ID == d.HostID) && d.heir(p.ID) != nil {
			d.release(p)
		}
	}
}

// setMissed counts no missed turn against a computer, which misses one only because nobody is online.
func (d partyDraft) setMissed(p *Player, turns int) {
	if p.isComputer() {
		turns = 0
	}
	if p.AtParty().MissedTurns != turns {
		d.emit(&missedSet{PlayerID: p.ID, Turns: turns})
	}
}

func forgetMisses(seat *PartySeat) { seat.MissedTurns = 0 }

type missedSet struct {
	PlayerID string `json:"playerId"`
	Turns    int    `json:"turns"`
}

func (e *missedSet) apply(r *Room) {
	r.player(e.PlayerID).editAtParty(func(seat *PartySeat) { seat.MissedTurns = e.Turns })
}

type awaySet struct {
	PlayerID string `json:"playerId"`
	Away     bool   `json:"away"`
}

func (e *awaySet) apply(r *Room) {
	p := r.player(e.PlayerID)
	if p.Away = e.Away; !e.Away {
		p.SittingOut, p.WentHome = false, false
		p.editAtParty(forgetMisses)
	}
}

type satOut struct {
	PlayerID string `json:"playerId"`
}

func (e *satOut) apply(r *Room) {
	p := r.player(e.PlayerID)
	p.SittingOut, p.WentHome = true, false
}
