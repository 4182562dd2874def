package model

func (partyRules) page() string { return "/room/" }

func (e *turnStarted) call(r *Room, by *Player) Notice {
	n := r.notice(PushTurn, turnWording, nil, func(p *Player) bool { return p.ID == e.PlayerID && p != by })
	n.text = r.Summary().ownTitle()
	n.stands = func(now *Room, online map[string]bool) bool {
		// In a room that nobody watches, turns pass only when somebody happens to read it.
		isPlayed := by != nil || len(online) > 0
		return isPlayed && now.Phase == PhasePlaying && now.AsParty().Turn.PlayerID == e.PlayerID
	}
	return n
}
