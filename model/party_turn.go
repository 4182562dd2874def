package model

import (
	"cmp"
	"slices"
)

// Turn is one player's turn.
type Turn struct {
	Number   int    `json:"number"`
	PlayerID string `json:"playerId"`
	Clocks   `json:"clocks"`
	// ClockMs is what a full clock was as the turn began. It is 0 in a snapshot from release 0.1.0.
	ClockMs int `json:"clockMs,omitzero"`
	// Revealed says that a hand piece has been touched in this turn.
	Revealed bool `json:"revealed,omitzero"`
	// TouchedID is the piece last touched in this turn, if any was.
	TouchedID string `json:"heldId,omitempty"`
	// MovedAt is the time of the last move, or of the turn's start.
	MovedAt Time `json:"movedAt"`
}

// turnClockMs is what a full clock is in the present turn, whatever the host has set since it began.
func (r PartyRoom) turnClockMs() int {
	return cmp.Or(r.Turn.ClockMs, r.clockMs(r.player(r.Turn.PlayerID)))
}

// freshClocks is what a player's turn would start with. With both at 0, they are skipped.
func (g *Party) freshClocks(p *Player, at Time) Clocks {
	clocks := Clocks{Since: at, Running: StrayClock, Paused: g.standsStill()}
	if p.Away {
		return clocks
	}
	if g.firstPiece((*Piece).isStray) != nil {
		clocks.StrayMs = g.clockMs(p)
	}
	if g.firstPiece(func(piece *Piece) bool { return piece.isHiddenBy(p.ID) }) != nil {
		clocks.HandMs = g.clockMs(p)
	}
	return clocks.withTime()
}

// startTurn starts the turn of the first player, from this place in the order, who has anything
// to play. There is one: a loose piece is a stray or in the hand of a player who is not away.
func (d partyDraft) startTurn(from int, at Time) {
	for i := range d.Order {
		p := d.player(d.Order[(from+i)%len(d.Order)])
		if clocks := d.freshClocks(p, at); clocks.totalMs() > 0 {
			d.emit(&turnStarted{Number: d.Turn.Number + 1, PlayerID: p.ID, Clocks: clocks})
			return
		}
	}
	panic("model: a round is in play and nobody can take a turn")
}

// carryOn continues the turn from a reading of the clocks, or starts the next turn if both are at 0.
// A revealed piece whose clock has run out becomes a stray.
func (d partyDraft) carryOn(clocks Clocks) {
	if missed := d.firstPiece((*Piece).isRevealed); missed != nil && clocks.HandMs == 0 {
		d.emit(&strayed{PieceID: missed.ID, Centre: missed.Centre})
	}
	if clocks.totalMs() > 0 {
		d.emit(&clockSet{clocks.withTime()})
	} else {
		d.startTurn(slices.Index(d.Order, d.Turn.PlayerID)+1, clocks.Since)
	}
}

func (d partyDraft) endTurn() { d.carryOn(Clocks{Since: d.At}) }

type turnStarted struct {
	Number   int    `json:"number"`
	PlayerID string `json:"playerId"`
	Clocks   Clocks `json:"clocks"`
}

func (e *turnStarted) apply(room *Room) {
	r := room.AsParty()
	r.Turn = Turn{Number: e.Number, PlayerID: e.PlayerID, Clocks: e.Clocks, MovedAt: e.Clocks.Since}
	r.Turn.ClockMs = max(e.Clocks.StrayMs, e.Clocks.HandMs)
	r.Changed.Timer = r.Version
	for _, p := range r.Pieces {
		if p.Resting {
			r.edit(p.ID).Resting = false
		}
	}
}
