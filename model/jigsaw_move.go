package model

import (
	"cmp"
	"slices"
	"strconv"
)

// MaxGroupsAtOnce bounds the groups in one drop, one hold or one gathering.
const MaxGroupsAtOnce = 200

// Mover is a member at a jigsaw's table, with all that a move of theirs is judged by. Its methods make the commands.
type Mover struct {
	MemberID string
	Cut      JigsawCut
	Pointers Pointers
	// Stamp is nil for a move that its client will not send again.
	Stamp *MoveStamp
}

// jigsawMove is one player's command on a jigsaw's table.
type jigsawMove struct {
	*draft
	Jigsaw *Jigsaw
	player *Player
	cut    JigsawCut
	// held has the leaders of the groups that the others hold.
	held  map[int]bool
	stamp *MoveStamp
	// senderID stands for the stamp's sender in the records of the pieces that it moves.
	senderID int
}

// command makes the command that runs a move, unless its stamp says that it has run already.
func (by Mover) command(run func(*jigsawMove) error) Command {
	return func(d *draft) error {
		p, err := d.jigsawSeat(by.MemberID)
		if err != nil {
			return err
		}
		if by.Cut == nil { // It has been deleted with its room.
			return ErrNoRoom
		}
		d.entry.By = p.ID
		r := d.AsJigsaw()
		m := &jigsawMove{draft: d, Jigsaw: r.Jigsaw, player: p, cut: by.Cut, held: r.heldByOthers(p, by.Pointers, d.At), stamp: by.Stamp}
		if m.stamp == nil {
			return run(m)
		}
		return m.runOnce(run)
	}
}

// take returns the leader of a piece's group, unless it can't be moved along with those already taken.
func (j *Jigsaw) take(piece int, taken []int, held map[int]bool) (leader int, refusal *Error) {
	if piece < 0 || piece >= j.PieceCount {
		return 0, Errorf(InvalidInput, "There is no piece %d. They are numbered 0 to %d.", piece, j.PieceCount-1)
	}
	switch leader = j.Table.leaderOf(piece); {
	case slices.Contains(taken, leader):
		return 0, Errorf(InvalidInput, "The group of piece %d is named twice.", piece)
	case j.Table.record(leader).Placed:
		return 0, Errorf(PieceLocked, "Piece %d is already in its place.", piece)
	case held[leader]:
		return 0, Errorf(PieceHeld, "Somebody else is holding piece %d.", piece)
	}
	return leader, nil
}

// take also refuses a group that somebody else has moved since the player saw it.
func (m *jigsawMove) take(piece int, taken []int) (leader int, refusal *Error) {
	if leader, refusal = m.Jigsaw.take(piece, taken, m.held); refusal == nil && m.isOvertaken(leader) {
		refusal = Errorf(PieceMoved, "Somebody has moved piece %d since version %d.", piece, m.stamp.SeenVersion)
	}
	return leader, refusal
}

// takeSingle also refuses a piece that is joined to another.
func (m *jigsawMove) takeSingle(piece int, taken []int) (leader int, refusal *Error) {
	if leader, refusal = m.take(piece, taken); refusal == nil && m.Jigsaw.Table.record(leader).Size > 1 {
		refusal = Errorf(NotAllowed, "Piece %d is joined to others, and this is for single pieces.", piece).Because("PIECE_JOINED")
	}
	return leader, refusal
}

// takeAny returns the leaders of those groups of some pieces that can be taken, each once. It refuses only
// bad input, or a list of which nothing can be taken.
func takeAny(pieces []int, most int, take func(piece int, taken []int) (int, *Error)) (leaders []int, _ error) {
	if len(pieces) == 0 || len(pieces) > most {
		return nil, Errorf(InvalidInput, "pieces must have 1 to %d entries.", most).At("pieces")
	}
	var first *Error
	taken := map[int]bool{}
	for i, piece := range pieces {
		leader, refusal := take(piece, nil)
		if refusal != nil {
			if refusal = refusal.At("pieces", strconv.Itoa(i)); refusal.Code == InvalidInput {
				return nil, refusal
			}
			first = cmp.Or(first, refusal)
		} else if !taken[leader] {
			leaders, taken[leader] = append(leaders, leader), true
		}
	}
	if leaders == nil {
		return nil, first
	}
	return leaders, nil
}

// rearrange makes a move that joins and places nothing, if it has any places.
func (m *jigsawMove) rearrange(moved groupsMoved) {
	if len(moved.Places) > 0 {
		m.countTime()
		moved.Sender = m.senderID
		m.emit(&moved)
	}
}
