package model

import "slices"

// playerMoves is what a jigsaw remembers of one seat's moves. Rooms share it, so it never changes.
type playerMoves struct {
	PlayerID string `json:"playerId"`
	// Senders and Steps are oldest first.
	Senders []sender    `json:"senders,omitempty"`
	Steps   []*undoStep `json:"steps,omitempty"`
}

func (j *Jigsaw) movesOf(playerID string) playerMoves {
	for _, moves := range j.Moves {
		if moves.PlayerID == playerID {
			return *moves
		}
	}
	return playerMoves{PlayerID: playerID}
}

// setMoves replaces what is remembered of a seat. A seat's first move clears away those of seats that are gone.
func (r JigsawRoom) setMoves(moves playerMoves) {
	r.Moves = slices.Clone(r.Moves)
	if i := slices.IndexFunc(r.Moves, func(other *playerMoves) bool { return other.PlayerID == moves.PlayerID }); i >= 0 {
		r.Moves[i] = &moves
		return
	}
	r.Moves = append(slices.DeleteFunc(r.Moves, func(other *playerMoves) bool { return r.player(other.PlayerID) == nil }), &moves)
}

// withLast returns a new list that ends with an item, and has at most so many.
func withLast[T any](list []T, last T, most int) []T {
	return slices.Concat(list[max(0, len(list)+1-most):], []T{last})
}
