package model

import (
	"encoding/json"
	"slices"
)

// What one member may have at a time.
const (
	MaxRoomsPerMember = 50
	// MaxFinishedJigsawsPerMember is one a day for over thirteen years.
	MaxFinishedJigsawsPerMember = 5000
	MaxSoloGamesPerMember       = 50
	MaxKeepsakesPerMember       = 500
)

const (
	// MaxRoomBytes bounds the log and chat that a room writes in its life.
	MaxRoomBytes = 512 << 20
	// partingBytes is allowed beyond that, so that players can still hide or re-enter a room that has reached its bound.
	partingBytes = 1 << 20
	// entryBytes is about what a row of the log takes besides its events.
	entryBytes = 200
)

// RoomCounts are the rooms on a member's list: those whose game is over for good, and the rest.
type RoomCounts struct{ Open, Concluded int }

// CheckAnother refuses one more room of a game. A jigsaw needs a place among the finished ones from
// the start, so that no limit ever refuses its last piece.
func (c RoomCounts) CheckAnother(game Game, concluded bool) error {
	if game.rules().endsAtFinish() {
		err := checkCount(c.Concluded, MaxFinishedJigsawsPerMember, "TOO_MANY_FINISHED", "You have %d finished jigsaws, which is the most. Delete, leave or hide one.")
		if err != nil || concluded {
			return err
		}
	}
	return checkCount(c.Open, MaxRoomsPerMember, "TOO_MANY_ROOMS", "You have %d rooms, which is the most. Delete, leave, hide or finish one.")
}

// CheckSoloCount refuses another solo game to a member who has this many others.
func CheckSoloCount(others int) error {
	return checkCount(others, MaxSoloGamesPerMember, "TOO_MANY_SOLO_GAMES", "You have %d solo games, which is the most. Quit one.")
}

// CheckKeepsakeCount refuses another keepsake to a member who has this many others.
func CheckKeepsakeCount(others int) error {
	return checkCount(others, MaxKeepsakesPerMember, "TOO_MANY_KEEPSAKES", "You have %d keepsakes, which is the most. Delete one.")
}

func checkCount(others, most int, reason Reason, refusal string) error {
	if others >= most {
		return Errorf(LimitReached, refusal, most).Because(reason)
	}
	return nil
}

// Asker returns the member whose command made the change. It is empty when nobody's did, or they have left.
func (c Change) Asker() string {
	if c.Room.Version == 1 {
		return c.Room.Host().MemberID
	}
	if p := c.Room.player(c.Entry.By); p != nil {
		return p.MemberID
	}
	return ""
}

// ListsRoom reports whether the asker has put the room on their list, by opening, joining or
// re-entering it. A hidden room that comes back because its player is made the host does not count.
func (c Change) ListsRoom(before *Room) bool {
	isListed := func(r *Room) bool {
		p := r.SeatOf(c.Asker())
		return p != nil && !p.Hidden
	}
	return isListed(c.Room) && !isListed(before)
}

// Recipients returns who gets a new keepsake, given how many each of its players has. One who has
// the most is passed over, and may ask for it later. But the asker must get it, and so must the
// photo's uploader, who could not otherwise take their photo back.
func (k *Keepsake) Recipients(asker string, counts map[string]int) (recipients []string, err error) {
	if err := CheckKeepsakeCount(counts[asker]); err != nil {
		return nil, err
	}
	for member, count := range counts {
		if count < MaxKeepsakesPerMember {
			recipients = append(recipients, member)
		} else if k.IsUploader(member) {
			return nil, Errorf(LimitReached, "The player who gave the photo has %d keepsakes, which is the most. Ask them to delete one.", MaxKeepsakesPerMember).Because("GIVER_HAS_TOO_MANY_KEEPSAKES")
		}
	}
	return recipients, nil
}

// NeedsSpace reports whether a server that has no space left refuses the change. It does not refuse
// what only looks at a room, deletes it, or takes somebody out of it.
func (c Change) NeedsSpace() bool {
	return c.Entry.Activity && !slices.ContainsFunc(c.Entry.Events, func(e event) bool {
		switch e.(type) {
		case *deleted, *left, *memberRemoved:
			return true
		}
		return false
	})
}

// size is about how many bytes an entry takes, with the chat message that is stored beside it.
func (e Entry) size() int {
	size := entryBytes
	for _, one := range e.Events {
		text, _ := json.Marshal(one) // Storing the entry reports an event that has no JSON.
		size += len(text)
		if chat, ok := one.(*chatted); ok {
			size += chat.Bytes
		}
	}
	return size
}

// checkWritten refuses a person's change to a room that has written all it may, unless that deletes it.
func (d *draft) checkWritten() error {
	most := MaxRoomBytes
	if d.passive {
		most += partingBytes
	}
	if d.Written >= most && d.entry.By != "" && !d.Deleted {
		return Errorf(LimitReached, "This room has stored %d MB of moves and chat, which is the most. Open a new one.", MaxRoomBytes>>20).Because("ROOM_LOG_FULL")
	}
	return nil
}
