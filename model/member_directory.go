package model

const maxSearchBytes = 1000

// MemberFilter chooses members for a list.
type MemberFilter struct {
	// Search is any part of a nickname, in the form that NicknameKey gives.
	Search                  string
	GuestsOnly, UnlistedToo bool
	// ViewerID adds those who share an album with that member, whatever the two flags say. It leaves
	// out those with whom that member has a block.
	ViewerID string
}

// Contact is a member as another stands to them. Two who have a block between them are not contacts.
type Contact struct {
	Member
	// SharesAlbum says that both are members of one album.
	SharesAlbum bool
}

// Sees reports whether the member may invite the other. A guest sees a platform's member only in an album.
func (m Member) Sees(other Contact) bool { return !m.Guest() || other.Guest() || other.SharesAlbum }

// IsFindable reports whether the contact is in the directory of a member who Sees them.
func (c Contact) IsFindable() bool { return c.Listed || c.SharesAlbum }

// DirectoryFor chooses the members whom a viewer can find: the contacts whom they see and who are findable.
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
