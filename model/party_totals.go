package model

// Tally is what a seat has gathered over the completed rounds that it played.
type Tally struct {
	Score  int `json:"score"`
	Wins   int `json:"wins"`
	Rounds int `json:"rounds"`
}

// Total is one player's line in the running totals.
type Total struct {
	Standing
	Wins   int
	Rounds int
}

// Totals are best first. A player who has completed no round has none.
func (v *PartyView) Totals() []Total {
	var standings []Standing
	for _, p := range v.party.Players {
		if tally := p.AtParty().Tally; tally.Rounds > 0 {
			standings = append(standings, Standing{PlayerID: p.ID, Nickname: p.Nickname, Score: tally.Score})
		}
	}
	totals := make([]Total, len(standings))
	for i, standing := range ranked(standings) {
		tally := v.party.player(standing.PlayerID).AtParty().Tally
		totals[i] = Total{Standing: standing, Wins: tally.Wins, Rounds: tally.Rounds}
	}
	return totals
}

// ResetTotals starts the running totals afresh, as for another evening in the same room.
func ResetTotals(by string) Command {
	return partyCommand(by, func(d partyDraft) error {
		if err := d.host(by); err != nil {
			return err
		}
		if d.firstPlayer(func(p *Player) bool { return p.AtParty().Tally.Rounds > 0 }) != nil {
			d.emit(&totalsReset{})
		}
		return nil
	})
}

// roundTallied adds the round that has just ended to the totals.
type roundTallied struct{}

func (*roundTallied) apply(r *Room) {
	for _, standing := range r.History[0].Standings {
		r.player(standing.PlayerID).editAtParty(func(seat *PartySeat) {
			seat.Tally.Score += standing.Score
			seat.Tally.Rounds++
			if standing.Rank == 1 {
				seat.Tally.Wins++
			}
		})
	}
}

type totalsReset struct{}

func (*totalsReset) apply(r *Room) {
	for i := range r.Players {
		r.Players[i].editAtParty(func(seat *PartySeat) { seat.Tally = Tally{} })
	}
}
