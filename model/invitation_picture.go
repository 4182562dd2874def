package model

// InviteeGrant is that of somebody who has a pending invitation to a room.
const InviteeGrant GrantCapacity = "invitee"

// showsPicture is false for a game that hides its photo from those who have not played yet, and for a mystery.
func (i *Invitation) showsPicture() bool {
	isMystery := i.Room.Mystery && i.Room.Phase != PhaseFinished
	return i.Status == Pending && i.RoomNow.PhotoID != "" && i.RoomNow.Difficulty.sight() == seesAll && !isMystery
}

func (i *Invitation) grant() Grant {
	return Grant{Capacity: InviteeGrant, OwnerID: i.Room.ID, Viewer: i.Invitee.ID, PhotoID: i.RoomNow.PhotoID, Thumbnail: true}
}

// ThumbnailFor returns the URL of the room's thumbnail. It is nil for all but the invitee, and when they may not see it.
func (i *Invitation) ThumbnailFor(memberID string, links Links) *string {
	if memberID != i.Invitee.ID || !i.showsPicture() {
		return nil
	}
	return new(links.Photo(i.grant()))
}

// Honours reports whether a grant for the room's thumbnail is still good.
func (i *Invitation) Honours(g Grant) bool { return i.showsPicture() && g == i.grant() }
