package model

// RoomSummary is what somebody without a seat may know of a room.
type RoomSummary struct {
	ID           string
	Game         Game
	Title        string
	HostNickname string
	Phase        Phase
	PlayerCount  int
	// GiverID is the member whose gift the room is, if it is one.
	GiverID string
	Mystery bool
}

// Joinable reports whether a newcomer would get a seat and play at once.
func (s RoomSummary) Joinable() bool {
	return s.JoinableMidRound() && s.Game.rules().seatsOpen(s.Phase) == nil
}

// JoinableMidRound reports whether a newcomer would get a seat, if only as a latecomer.
func (s RoomSummary) JoinableMidRound() bool { return s.PlayerCount < s.Game.rules().seats() }

// Summary describes a room that is not gone.
func (r *Room) Summary() RoomSummary {
	return RoomSummary{
		ID: r.ID, Game: r.Game(), Title: r.Title, HostNickname: r.Host().Nickname, Phase: r.Phase, PlayerCount: len(r.Players),
		GiverID: r.GiverID(), Mystery: r.Wrapping.Mystery,
	}
}
