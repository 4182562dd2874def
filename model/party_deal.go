package model

import (
	"math/rand/v2"
	"slices"
	"strings"
)

const (
	maxHandRatio = 1.35
	dealTries    = 20
)

// DealPieces gives every player a hidden hand.
func DealPieces(by string) Command {
	return partyCommand(by, func(d partyDraft) error {
		if err := d.hostIn(by, PhaseCut); err != nil {
			return err
		}
		d.deal()
		return nil
	})
}

func (d partyDraft) deal() {
	var pieces []dealtPiece
	players := d.roundPlayers()
	for i, hand := range fairDeal(d.Cut, len(players), d.rng) {
		for _, place := range hand {
			pieces = append(pieces, dealtPiece{ID: NewID(d.rng), Place: place, Twist: 90 * d.rng.IntN(4), OwnerID: players[i].ID})
		}
	}
	slices.SortFunc(pieces, func(a, b dealtPiece) int { return strings.Compare(a.ID, b.ID) })
	d.emit(&dealt{Pieces: pieces})
}

func fairDeal(cut []Rect, players int, rng *rand.Rand) [][]Rect {
	var hands [][]Rect
	for try := 0; try < dealTries && hands == nil; try++ {
		pile := slices.Clone(cut)
		shuffle(rng, pile)
		hands = evenOut(pile, players)
	}
	if hands == nil {
		hands = sureDeal(cut, players)
	}
	shuffle(rng, hands)
	return hands
}

// sureDeal uses no randomness. A cut is only accepted when this finds a deal for it.
func sureDeal(cut []Rect, players int) [][]Rect { return evenOut(slices.Clone(cut), players) }

// evenOut splits the pile into hands, then swaps pieces between the largest and the smallest
// until the deal is fair. It returns nil when no swap helps.
func evenOut(pile []Rect, players int) [][]Rect {
	hands := slices.Collect(slices.Chunk(pile, len(pile)/players))
	for {
		byArea := func(a, b []Rect) int { return handArea(a) - handArea(b) }
		largest, smallest := slices.MaxFunc(hands, byArea), slices.MinFunc(hands, byArea)
		if float64(handArea(largest)) <= maxHandRatio*float64(handArea(smallest)) {
			return hands
		}
		if !narrowGap(largest, smallest) {
			return nil
		}
	}
}

func narrowGap(larger, smaller []Rect) bool {
	gap := handArea(larger) - handArea(smaller)
	for i := range larger {
		for j := range smaller {
			if moved := larger[i].area() - smaller[j].area(); moved > 0 && moved < gap {
				larger[i], smaller[j] = smaller[j], larger[i]
				return true
			}
		}
	}
	return false
}

func handArea(hand []Rect) (total int) {
	for _, r := range hand {
		total += r.area()
	}
	return total
}

type dealtPiece struct {
	ID      string `json:"id"`
	Place   Rect   `json:"place"`
	Twist   int    `json:"twist"`
	OwnerID string `json:"ownerId"`
}

type dealt struct {
	Pieces []dealtPiece `json:"pieces"`
}

func (e *dealt) apply(room *Room) {
	r := room.AsParty()
	r.clearTable(PhaseDealt)
	for _, p := range e.Pieces {
		r.Pieces = append(r.Pieces, &Piece{ID: p.ID, Place: p.Place, Twist: p.Twist, OwnerID: p.OwnerID, State: InHand, Version: r.Version})
	}
}
