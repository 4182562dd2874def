package model

func (partyRules) events() map[string]event {
	return map[string]event{
		"created":         (*partyCreated)(nil),
		"settingsChanged": (*settingsChanged)(nil),
		"extraTimeSet":    (*extraTimeSet)(nil),
		"photoSet":        (*photoSet)(nil),
		"piecesRekeyed":   (*piecesRekeyed)(nil),
		"cutMade":         (*cutMade)(nil),
		"dealt":           (*dealt)(nil),
		"roundStarted":    (*roundStarted)(nil),
		"turnStarted":     (*turnStarted)(nil),
		"clockSet":        (*clockSet)(nil),
		"moved":           (*moved)(nil),
		"locked":          (*locked)(nil),
		"strayed":         (*strayed)(nil),
		"missedSet":       (*missedSet)(nil),
		"awaySet":         (*awaySet)(nil),
		"satOut":          (*satOut)(nil),
		"wentHome":        (*wentHome)(nil),
		"paused":          (*paused)(nil),
		"resumed":         (*resumed)(nil),
		"voteSet":         (*voteSet)(nil),
		"lobbyReopened":   (*lobbyReopened)(nil),
		"piled":           (*piled)(nil),
		"unpiled":         (*unpiled)(nil),
		"pilePreferred":   (*pilePreferred)(nil),
		"photoDrawn":      (*photoDrawn)(nil),
		"drawUndone":      (*drawUndone)(nil),
		"photoSetAside":   (*photoSetAside)(nil),
		"asideLost":       (*asideLost)(nil),
		"asideRestored":   (*asideRestored)(nil),
		"pileTurned":      (*pileTurned)(nil),
		"photoRevealed":   (*photoRevealed)(nil),
		"roundTallied":    (*roundTallied)(nil),
		"totalsReset":     (*totalsReset)(nil),
	}
}

// partySnapshot stores the game's fields beside the room's, and each PartySeat's beside its player's.
type partySnapshot struct {
	roomFields
	Party
	// Seats takes the place of the room's own list in JSON.
	Seats []storedPartySeat `json:"players"`
}

type storedPartySeat struct {
	Player
	PartySeat
}

func (partyRules) snapshot(r *Room) Snapshot {
	s := &partySnapshot{roomFields: roomFields(*r), Party: valueOr(r.AsParty().Party, Party{})}
	for _, p := range r.Players {
		s.Seats = append(s.Seats, storedPartySeat{Player: p, PartySeat: p.AtParty()})
	}
	return s
}

// Restore implements Snapshot.
func (s *partySnapshot) Restore() *Room {
	r := s.with(new(s.Party))
	r.Players = make([]Player, len(s.Seats))
	for i, stored := range s.Seats {
		r.Players[i] = stored.Player
		r.Players[i].editAtParty(func(seat *PartySeat) { *seat = stored.PartySeat })
	}
	return r
}
