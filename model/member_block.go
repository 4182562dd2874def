package model

// MaxBlocksPerMember is how many others one member can have blocked.
const MaxBlocksPerMember = 500

// Block keeps two members from finding and inviting each other. Only the one who made it knows of it.
type Block struct {
	ID        string
	BlockerID string
	BlockedID string
	// Nickname is the one by which the blocker knew them.
	Nickname  string
	BlockedAt Time
}

// ErrNoBlock is the one answer for a block that is missing or somebody else's.
var ErrNoBlock = Errorf(NotFound, "There is no such block.").At("blockId")

// CheckBlockCount refuses another block to a member who has this many others.
func CheckBlockCount(others int) error {
	return checkCount(others, MaxBlocksPerMember, "TOO_MANY_BLOCKS", "You have blocked %d people, which is the most. Unblock one.")
}

// BlockOf returns a member's block of another, which has no id or time yet.
func BlockOf(by string, other Member) (Block, error) {
	if other.ID == by {
		return Block{}, Errorf(NotAllowed, "You can't block yourself.").Because("NOT_ANOTHER_PERSON")
	}
	return Block{BlockerID: by, BlockedID: other.ID, Nickname: other.Nickname}, nil
}

// PersonAt returns the id and the seat's nickname of a person with whom a member shares the room.
func (r *Room) PersonAt(by, playerID string, now Time) (Member, error) {
	if err := r.Admit(Viewer{MemberID: by}, now); err != nil {
		return Member{}, err
	}
	p := r.player(playerID)
	if p == nil || !p.isPerson() {
		return Member{}, Errorf(NotFound, "No person has that seat in this room.").At("playerId")
	}
	return Member{ID: p.MemberID, Nickname: p.Nickname}, nil
}

// End is the transition for an invitation between the two when the block is made. To the blocked
// member it looks like any other no, or any other withdrawal.
func (b Block) End(before Invitation, now Time) (*InvitationUpdate, error) {
	switch {
	case before.Status != Pending:
		return nil, nil
	case before.Inviter.ID == b.BlockedID && before.Invitee.ID == b.BlockerID:
		return Settle(Declined)(before, now)
	case before.Inviter.ID == b.BlockerID && before.Invitee.ID == b.BlockedID:
		return Settle(Revoked)(before, now)
	default:
		return nil, nil
	}
}
