package model

const maxSearchBytes = 1000

// MemberFilter chooses members for a list.
type MemberFilter struct {
	// Search is any part of a nickname, in the form that NicknameKey gives.
	Search                  string
	GuestsOnly, UnlistedToo bool
	// ViewerID leaves out those with whom that member has a block.
	ViewerID string
}

// DirectoryFor chooses the members whom a viewer can find: those who are listed, whom the viewer
// Sees, and with whom they have no block.
func DirectoryFor(viewer Member, search string) (MemberFilter, error) {
	key, err := searchKey(search)
	return MemberFilter{Search: key, GuestsOnly: viewer.Guest(), ViewerID: viewer.ID}, err
}

// AllGuests chooses every guest, listed or not, for whoever runs the server.
func AllGuests(search string) (MemberFilter, error) {
	key, err := searchKey(search)
	return MemberFilter{Search: key, GuestsOnly: true, UnlistedToo: true}, err
}

func searchKey(search string) (string, error) {
	key := NicknameKey(search)
	if !IsPlainText(key) || len(key) > maxSearchBytes {
		return "", Errorf(InvalidInput, "search must be part of a nickname, with no control characters.").At("search")
	}
	return key, nil
}

// CheckNoBlocks refuses an invitation between two members who have this many blocks between them. The
// answer is that for a missing member, so that the inviter can't tell that they are blocked.
func CheckNoBlocks(blocks int) error {
	if blocks > 0 {
		return ErrNoMember.At("memberId")
	}
	return nil
}
