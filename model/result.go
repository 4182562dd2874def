package model

import "time"

// ResultLifetime is how long a GameResult is kept after its finish.
const ResultLifetime = 30 * 24 * time.Hour

// GameResult is the end of a round or a jigsaw, as a platform is told of it. It outlives its room,
// so it has no title and no way to the photo.
type GameResult struct {
	// ID is given when the result is stored.
	ID         string
	RoomID     string
	Game       Game
	Complete   bool
	FinishedAt Time
	// AlbumExternalID and PhotoExternalID are nil unless the photo was one of the platform's.
	AlbumExternalID, PhotoExternalID *string
	// Standings are best first.
	Standings []MemberStanding
}

// ErrNoResult is the answer for a result that is missing or has expired.
var ErrNoResult = Errorf(NotFound, "There is no such result.")

// MemberStanding is one player's line in a GameResult.
type MemberStanding struct {
	// MemberID is empty for a computer.
	MemberID string
	// ExternalID is nil for a guest or a computer.
	ExternalID  *string
	Nickname    string
	Score, Rank int
}

// Finish is a result as a room knows it. The ids of the platform's members and album are looked up in storage.
type Finish struct {
	GameResult
	// Origin is that of the photo that was played. The same change may go on to take it out of the room.
	Origin PhotoOrigin
}

// finishOf leaves out a person whose line names no member. Their account may have been deleted, and
// if it has not, nothing could take their name out of the result when it is.
func (r *Room) finishOf(result Result) Finish {
	finish := Finish{Origin: r.Photo.Origin, GameResult: GameResult{RoomID: r.ID, Game: r.game, Complete: result.Complete, FinishedAt: result.EndedAt}}
	for _, s := range result.Standings {
		if p := r.player(s.PlayerID); s.MemberID != "" || p != nil && p.isComputer() {
			finish.Standings = append(finish.Standings, MemberStanding{MemberID: s.MemberID, Nickname: s.Nickname, Score: s.Score, Rank: s.Rank})
		}
	}
	return finish
}
