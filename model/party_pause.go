package model

// Pause says who stopped a round, and when. Nothing in it is secret.
type Pause struct {
	PlayerID string `json:"playerId"`
	Nickname string `json:"nickname"`
	Since    Time   `json:"since"`
}

// PauseRound stops the clocks, the computers and an open vote, until somebody resumes.
func PauseRound(by string) Command {
	return partyCommand(by, func(d partyDraft) error {
		p, err := d.roundSeat(by, PhasePlaying)
		if err == nil {
			d.pause(p)
		}
		return err
	})
}

func (d partyDraft) pause(p *Player) {
	if d.Pause == nil {
		d.emit(&paused{Pause{PlayerID: p.ID, Nickname: p.Nickname, Since: d.At}})
		d.stopOrStartClocks(d.At)
	}
}

// ResumeRound lets the round go on from where it was paused.
func ResumeRound(by string) Command {
	return partyCommand(by, func(d partyDraft) error {
		if _, err := d.roundSeat(by, PhasePlaying); err != nil || d.Pause == nil {
			return err
		}
		length := d.At - d.Pause.Since
		d.emit(&resumed{AfterMs: int(length)})
		if d.isVoting() {
			vote := *d.Vote
			vote.EndsAt += length
			d.emit(&voteSet{vote})
		}
		d.stopOrStartClocks(d.At)
		return nil
	})
}

// notPaused refuses while the round is paused.
func (g *Party) notPaused() error {
	if g.Pause != nil {
		return Errorf(Paused, "%s has paused the round. Any player can resume it.", g.Pause.Nickname)
	}
	return nil
}

// standsStill reports whether a pause or a vote has stopped the round.
func (g *Party) standsStill() bool { return g.Pause != nil || g.isVoting() }

// stopOrStartClocks follows the start or the end of a pause or a vote.
func (d partyDraft) stopOrStartClocks(at Time) {
	clocks := d.Turn.at(at)
	clocks.Paused = d.standsStill()
	d.emit(&clockSet{clocks})
}

type paused struct{ Pause }

func (e *paused) apply(r *Room) { r.AsParty().Pause = &e.Pause }

type resumed struct {
	AfterMs int `json:"afterMs"`
}

func (e *resumed) apply(room *Room) {
	r := room.AsParty()
	r.Pause = nil
	r.PausedMs += e.AfterMs
	// A computer goes on thinking where it left off. Its turn may have begun within the pause.
	r.Turn.MovedAt = min(r.Turn.MovedAt+Time(e.AfterMs), r.At)
}
