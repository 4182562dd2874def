package model

// MoveResult is what a move did.
type MoveResult struct {
	// Version is that of a table that has the move.
	Version int
	Scored  int
	// Moved has the leader of each group that the move was about, unless it has been moved again.
	Moved []int
	// TrayID is that of the tray that the move made, if it made one.
	TrayID *int
}

// moveNote is as much of a MoveResult as the table does not show.
type moveNote struct {
	// Version is the room's after the move, or 0 if the move changed nothing.
	Version int  `json:"version"`
	Scored  int  `json:"scored,omitzero"`
	TrayID  int  `json:"trayId,omitzero"`
	Block   bool `json:"block,omitzero"`
}

func noteOf(events Events, version int) moveNote {
	note := moveNote{Version: version}
	for _, e := range events {
		switch e := e.(type) {
		case *groupsJoined, *groupPlaced:
			note.Scored++
		case *groupsMoved:
			note.Block = e.Block
		case *trayMade:
			note.TrayID = e.ID
		}
	}
	return note
}

// Result returns what an accepted move did, given its change and the room after it. For a move that was
// sent again, and so changed nothing, it is what the move did the first time.
func (by Mover) Result(room *Room, change Change) MoveResult {
	r := room.AsJigsaw()
	var note moveNote
	if change.Room != nil {
		note = noteOf(change.Entry.Events, change.Room.Version)
	} else if p := r.SeatOf(by.MemberID); p != nil && by.Stamp != nil {
		if sender := r.movesOf(p.ID).sender(by.Stamp.Sender); sender.Number == by.Stamp.Number {
			note = sender.Note
		}
	}
	result := MoveResult{Version: r.Changed.Board, Scored: note.Scored, Moved: []int{}, TrayID: unlessZero(note.TrayID)}
	if note.Version == 0 {
		return result
	}
	result.Version = min(result.Version, note.Version)
	for piece, record := range r.Table.changedSince(note.Version - 1) {
		if record.Version == note.Version && record.Leader == piece && (record.Sorted || !note.Block) {
			result.Moved = append(result.Moved, piece)
		}
	}
	return result
}
