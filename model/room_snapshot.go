package model

import (
	"encoding/json"
	"fmt"
)

// Snapshot is a room with its game's state, in the shape of its stored JSON. Each game has its own shape.
type Snapshot interface {
	// Restore returns the room that the snapshot was made of.
	Restore() *Room
}

// roomFields is Room without its methods, for a Snapshot to embed.
type roomFields Room

func (f roomFields) with(state any) *Room {
	f.state = state
	return (*Room)(&f)
}

// MarshalJSON writes the room's snapshot.
func (r *Room) MarshalJSON() ([]byte, error) { return json.Marshal(r.rules().snapshot(r)) }

// EmptySnapshot returns a value into which the JSON of a room of this game can be read.
func (g Game) EmptySnapshot() (Snapshot, error) {
	if g.rules() == nil {
		return nil, fmt.Errorf("unknown game %q: a newer Jogak made this room", g)
	}
	return g.rules().snapshot(&Room{game: g}), nil
}
