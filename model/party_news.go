package model

func (*locked) scores() {}

// addedSince goes by the pieces' versions, since locking is the last change to a piece.
func (partyRules) addedSince(r *Room, version int) (added []addedPiece) {
	for i, p := range r.AsParty().Pieces {
		if p.State == Locked && p.Version > version {
			added = append(added, addedPiece{piece: i, playerID: p.LockedByID, nickname: r.player(p.LockedByID).Nickname})
		}
	}
	return added
}
