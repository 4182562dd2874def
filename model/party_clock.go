package model

// ClockKind is one of a turn's two clocks.
type ClockKind string

// The two clocks.
const (
	StrayClock ClockKind = "STRAY"
	HandClock  ClockKind = "HAND"
)

// Clocks is what the two clocks had left at one instant. The rest is worked out from that.
type Clocks struct {
	Since   Time      `json:"since"`
	StrayMs int       `json:"strayMs"`
	HandMs  int       `json:"handMs"`
	Running ClockKind `json:"running"`
	Paused  bool      `json:"paused,omitzero"`
}

func (c *Clocks) left(kind ClockKind) *int {
	if kind == StrayClock {
		return &c.StrayMs
	}
	return &c.HandMs
}

func (c Clocks) totalMs() int { return c.StrayMs + c.HandMs }

// endsAt is when the running clock reaches 0, unless it is paused.
func (c Clocks) endsAt() Time { return c.Since + Time(*c.left(c.Running)) }

// at reads the clocks at a later instant, which is not past endsAt.
func (c Clocks) at(now Time) Clocks {
	if !c.Paused {
		*c.left(c.Running) -= int(now - c.Since)
	}
	c.Since = now
	return c
}

// withTime switches to the other clock if the running one is at 0.
func (c Clocks) withTime() Clocks {
	if c.StrayMs == 0 {
		c.Running = HandClock
	} else if c.HandMs == 0 {
		c.Running = StrayClock
	}
	return c
}

func (partyRules) hasClocks() bool { return true }

// deadline is when a clock or a vote runs out.
func (partyRules) deadline(room *Room) Time {
	r := room.AsParty()
	switch {
	case r.Pause != nil:
		return Never
	case r.isVoting():
		return r.Vote.EndsAt
	case r.Phase == PhasePlaying:
		return r.Turn.endsAt()
	default:
		return Never
	}
}

// advance lets each deadline pass at its own instant.
func (partyRules) advance(room *draft) {
	d := room.asParty()
	for due := d.Deadline(); due <= d.At; due = d.Deadline() {
		if d.isVoting() {
			d.failVote(VoteExpired, due)
			continue
		}
		clocks := d.Turn.at(due)
		if clocks.totalMs() > 0 {
			d.carryOn(clocks)
			continue
		}
		if p := d.player(d.Turn.PlayerID); d.Turn.TouchedID == "" {
			d.setMissed(p, p.AtParty().MissedTurns+1)
		}
		d.carryOn(clocks)
		d.skipIdleLaps()
	}
}

// skipIdleLaps is called as a turn starts. Untouched turns change nothing on the board, so every
// lap of the table takes the same time, and whole laps can be counted instead of played.
func (d partyDraft) skipIdleLaps() {
	var lapMs int
	var playing []*Player
	for _, id := range d.Order {
		p := d.player(id)
		if ms := d.freshClocks(p, 0).totalMs(); ms > 0 {
			lapMs += ms
			playing = append(playing, p)
		}
	}
	laps := int(d.At-d.Turn.Since) / lapMs
	if laps == 0 {
		return
	}
	for _, p := range playing {
		d.setMissed(p, p.AtParty().MissedTurns+laps)
	}
	turn := d.Turn
	turn.Since += Time(laps * lapMs)
	d.emit(&turnStarted{Number: turn.Number + laps*len(playing), PlayerID: turn.PlayerID, Clocks: turn.Clocks})
}

type clockSet struct{ Clocks }

func (e *clockSet) apply(r *Room) { r.AsParty().Turn.Clocks, r.Changed.Timer = e.Clocks, r.Version }

func (*clockSet) isFrequent() {}
