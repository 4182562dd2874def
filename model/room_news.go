package model

import (
	"cmp"
	"slices"
)

// MaxUnread is as far as unread messages are counted.
const MaxUnread = 999

// Mark has the room's versions up to which a seat's member has seen its pieces and read its chat.
// It is stored beside the log and only rises, so that looking at a room does not change the room.
type Mark struct{ Pieces, Chat int }

// Unseen is what a seat's mark leaves to be seen.
type Unseen struct {
	// PiecesAfter is the mark's version for pieces.
	PiecesAfter int
	// Messages counts those of others.
	Messages int
}

// MarkSeen returns the mark of a member who has seen the room as it is, with or without its chat.
// It changes nothing in the room, so it is not a Command.
func (r *Room) MarkSeen(by string, withChat bool, now Time) (Mark, error) {
	if err := r.Admit(Viewer{MemberID: by}, now); err != nil {
		return Mark{}, err
	}
	// These rise less often than the room's own version, so a mark is seldom written for nothing.
	mark := Mark{Pieces: r.Changed.Board}
	if withChat {
		mark.Chat = r.Changed.Chat
	}
	return mark, nil
}

// FirstMark is that of a seat that has just been taken. What came before is no news to a newcomer, but
// for what a giver has written while waiting alone.
func (r *Room) FirstMark() Mark {
	mark := Mark{Pieces: r.Version, Chat: r.Version}
	if len(r.Players) == 2 && r.SeatOf(r.GiverID()) != nil {
		mark.Chat = 0
	}
	return mark
}

// HasUnusedGivenSeat reports whether the member was seated by the room's maker, and has done nothing there since.
func (r *Room) HasUnusedGivenSeat(memberID string) bool {
	p := r.SeatOf(memberID)
	return p != nil && memberID != r.MakerID && p.HeardAt == r.CreatedAt
}

// A scoring event adds a piece to the picture.
type scoring interface{ scores() }

// IsNews reports whether the change gives the other players something to see.
func (c Change) IsNews() bool {
	return c.Message != nil || slices.ContainsFunc(c.Entry.Events, func(e event) bool {
		_, scores := e.(scoring)
		return scores
	})
}

// addedPiece is one point of a player's score. They may have left since.
type addedPiece struct {
	// piece is its index among the game's pieces.
	piece              int
	playerID, nickname string
}

// PiecesAdded is how far one player's score has risen.
type PiecesAdded struct {
	Nickname string
	Pieces   int
}

// addedByOthers returns the pieces that anybody but the viewer has added since the mark.
func (v *SeatView) addedByOthers(unseen Unseen) []addedPiece {
	return slices.DeleteFunc(v.room.rules().addedSince(v.room, unseen.PiecesAfter), func(p addedPiece) bool { return p.playerID == v.Me.ID })
}

// NewsSince says who else has added how many pieces since the mark, the one with the most first.
func (v *SeatView) NewsSince(unseen Unseen) (news []*PiecesAdded) {
	byPlayer := map[string]*PiecesAdded{}
	for _, p := range v.addedByOthers(unseen) {
		if byPlayer[p.playerID] == nil {
			byPlayer[p.playerID] = &PiecesAdded{Nickname: p.nickname}
			news = append(news, byPlayer[p.playerID])
		}
		byPlayer[p.playerID].Pieces++
	}
	slices.SortFunc(news, func(a, b *PiecesAdded) int { return cmp.Or(b.Pieces-a.Pieces, cmp.Compare(a.Nickname, b.Nickname)) })
	return news
}
