package model

import "slices"

const (
	maxSenderBytes = 32
	// sendersRemembered is how many of a seat's senders a jigsaw knows the last move of.
	sendersRemembered = 16
)

// MoveStamp makes a move safe to send late, or more than once.
type MoveStamp struct {
	// Sender names one queue of a client's moves, in which Number rises.
	Sender string
	Number int
	// SeenVersion is that of the table that the player saw when they made the move.
	SeenVersion int
	// WaitedMs is how long ago they made it.
	WaitedMs int
}

func (s *MoveStamp) check() error {
	switch {
	case s.Sender == "" || len(s.Sender) > maxSenderBytes || !IsPlainText(s.Sender):
		return Errorf(InvalidInput, "sender must be 1 to %d bytes of plain text.", maxSenderBytes).At("stamp", "sender")
	case s.Number < 1:
		return Errorf(InvalidInput, "number must be 1 or more.").At("stamp", "number")
	case s.SeenVersion < 0:
		return Errorf(InvalidInput, "seenVersion must be 0 or more.").At("stamp", "seenVersion")
	case s.WaitedMs < 0:
		return Errorf(InvalidInput, "waitedMs must be 0 or more.").At("stamp", "waitedMs")
	}
	return nil
}

// sender is the last move that was accepted from one queue.
type sender struct {
	Name string `json:"name"`
	// ID is the room's version at the sender's first move, which no other sender can share.
	ID     int      `json:"id"`
	Number int      `json:"number"`
	Note   moveNote `json:"note"`
}

// sender is zero for a name that is not remembered.
func (p playerMoves) sender(name string) sender {
	for _, s := range p.Senders {
		if s.Name == name {
			return s
		}
	}
	return sender{}
}

// runOnce runs a stamped move, unless its sender has already had this one or a later one accepted.
func (m *jigsawMove) runOnce(run func(*jigsawMove) error) error {
	if err := m.stamp.check(); err != nil {
		return err
	}
	last := m.Jigsaw.movesOf(m.player.ID).sender(m.stamp.Sender)
	if m.stamp.Number <= last.Number {
		return nil
	}
	if m.senderID = last.ID; last.ID == 0 {
		m.senderID = m.Version
	}
	if err := run(m); err != nil {
		return err
	}
	now := sender{Name: m.stamp.Sender, ID: m.senderID, Number: m.stamp.Number, Note: noteOf(m.entry.Events, m.Version)}
	m.emit(&stampUsed{PlayerID: m.player.ID, Sender: now})
	return nil
}

// isOvertaken reports whether a group has a move that the player had not seen. Their sender's own earlier
// moves do not count, since the player saw those before the server did.
func (m *jigsawMove) isOvertaken(leader int) bool {
	group := m.Jigsaw.Table.record(leader)
	return m.stamp != nil && group.Version > m.stamp.SeenVersion && group.Sender != m.senderID
}

type stampUsed struct {
	PlayerID string `json:"playerId"`
	Sender   sender `json:"sender"`
}

func (*stampUsed) isFrequent() {}

func (e *stampUsed) apply(room *Room) {
	r := room.AsJigsaw()
	moves := r.movesOf(e.PlayerID)
	others := slices.DeleteFunc(slices.Clone(moves.Senders), func(s sender) bool { return s.ID == e.Sender.ID })
	moves.Senders = withLast(others, e.Sender, sendersRemembered)
	r.setMoves(moves)
}
