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
		if p.Tally.Rounds > 0 {
			standings = append(standings, Standing{PlayerID: p.ID, Nickname: p.Nickname, Score: p.Tally.Score})
		}
	}
	totals := make([]Total, len(standings))
	for i, standing := range ranked(standings) {
		tally := v.party.player(standing.PlayerID).Tally
		totals[i] = Total{Standing: standing, Wins: tally.Wins, Rounds: tally.Rounds}
	}
	return totals
}

// ResetTotals starts the running totals afresh, as for another evening in the same room.
func ResetTotals(by string) Command {
	return func(d *draft) error {
		if err := d.partyHost(by); err != nil {
			return err
		}
		if d.firstPlayer(func(p *Player) bool { return p.Tally.Rounds > 0 }) != nil {
			d.emit(&totalsReset{})
		}
		return nil
	}
}

// roundTallied adds the round that has just ended to the totals.
type roundTallied struct{}

func (*roundTallied) apply(r *Room) {
	for _, standing := range r.History[0].Standings {
		tally := &r.player(standing.PlayerID).Tally
		tally.Score += standing.Score
		tally.Rounds++
		if standing.Rank == 1 {
			tally.Wins++
		}
	}
}

type totalsReset struct{}

func (*totalsReset) apply(r *Room) {
	for i := range r.Players {
		r.Players[i].Tally = Tally{}
	}
}
