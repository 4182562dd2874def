package model

import (
	"slices"
	"strings"
)

// PartySeat is what the party game keeps of each player.
type PartySeat struct {
	TimePercent int   `json:"timePercent"`
	MissedTurns int   `json:"missedTurns,omitzero"`
	Tally       Tally `json:"tally,omitzero"`
}

var newPartySeat = PartySeat{TimePercent: plainTimePercent}

// AtParty returns what the party game keeps of the player.
func (p *Player) AtParty() PartySeat {
	if seat, changed := p.inGame.(PartySeat); changed {
		return seat
	}
	return newPartySeat
}

// editAtParty is for events. An unchanged seat is always nil, so that equal rooms compare as equal.
func (p *Player) editAtParty(edit func(*PartySeat)) {
	seat := p.AtParty()
	edit(&seat)
	if p.inGame = nil; seat != newPartySeat {
		p.inGame = seat
	}
}

// seatClaimed gives the seat's hidden pieces new ids. An id is all that it takes to fetch a piece's
// image, and whoever had the seat before knows these.
func (partyRules) seatClaimed(d *draft, p *Player) {
	ids := map[string]string{}
	for _, piece := range d.AsParty().Pieces {
		if piece.isHiddenBy(p.ID) {
			ids[piece.ID] = NewID(d.rng)
		}
	}
	if len(ids) > 0 {
		d.emit(&piecesRekeyed{IDs: ids})
	}
}

type piecesRekeyed struct {
	// IDs has each piece's new id under its old one.
	IDs map[string]string `json:"ids"`
}

func (e *piecesRekeyed) apply(r *Room) {
	pieces := r.AsParty().Pieces
	for i, piece := range pieces {
		if id, rekeyed := e.IDs[piece.ID]; rekeyed {
			own := *piece
			own.ID, own.Version = id, r.Version
			pieces[i] = &own
		}
	}
	slices.SortFunc(pieces, func(a, b *Piece) int { return strings.Compare(a.ID, b.ID) })
}
