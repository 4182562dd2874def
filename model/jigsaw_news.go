package model

func (*groupsJoined) scores() {}
func (*groupPlaced) scores()  {}

// addedSince needs no history. Each point is scored by one piece's ceasing to lead a loose group, and
// that is the last change to its record.
func (jigsawRules) addedSince(room *Room, version int) (added []addedPiece) {
	r := room.AsJigsaw()
	scorers := make([]addedPiece, len(r.Contributions))
	for i, c := range r.Contributions {
		scorers[i] = addedPiece{playerID: c.PlayerID, nickname: c.Nickname}
		if p := r.SeatOf(c.MemberID); p != nil {
			scorers[i] = addedPiece{playerID: p.ID, nickname: p.Nickname}
		}
	}
	for piece, record := range r.Table.changedSince(version) {
		if record.Leader != piece || record.Placed {
			point := scorers[record.scoredBy()]
			point.piece = piece
			added = append(added, point)
		}
	}
	return added
}

// scoredBy is the index of the Contribution that joined or placed the group that the piece last led.
func (p *pieceRecord) scoredBy() int { return p.FittedBy + p.ScorerOffset }

func (p *pieceRecord) setScoredBy(by int) { p.ScorerOffset = by - p.FittedBy }

// PiecesSince returns a piece for each that NewsSince counts.
func (v *JigsawView) PiecesSince(unseen Unseen) (pieces []int) {
	for _, added := range v.addedByOthers(unseen) {
		pieces = append(pieces, added.piece)
	}
	return pieces
}
