package model

import (
	"slices"
	"time"
)

// longestPause is the longest gap between two moves that still counts as time played.
const longestPause = 5 * time.Minute

// Contribution is how far one member has brought the number of loose groups down. It outlasts
// their seat, so that the contributions always add up, and is theirs again if they come back.
type Contribution struct {
	MemberID string `json:"memberId"`
	// PlayerID and Nickname are those of the seat from which they last scored.
	PlayerID string `json:"playerId"`
	Nickname string `json:"nickname"`
	Score    int    `json:"score"`
	// Version is that of the last point, or of the member's return to the table.
	Version int `json:"version"`
}

func (j *Jigsaw) contributionIndex(memberID string) int {
	return slices.IndexFunc(j.Contributions, func(c Contribution) bool { return c.MemberID == memberID })
}

// contributionOf is zero for a member who has not scored.
func (j *Jigsaw) contributionOf(memberID string) Contribution {
	if i := j.contributionIndex(memberID); i >= 0 {
		return j.Contributions[i]
	}
	return Contribution{}
}

// contribution returns the index of the mover's Contribution, which it opens if need be.
func (m *jigsawMove) contribution() int {
	p := m.player
	if known := m.Jigsaw.contributionOf(p.MemberID); known.PlayerID != p.ID || known.Nickname != p.Nickname {
		m.emit(&contributorSet{PlayerID: p.ID})
	}
	return m.Jigsaw.contributionIndex(p.MemberID)
}

type contributorSet struct {
	PlayerID string `json:"playerId"`
}

func (*contributorSet) isFrequent() {}

func (e *contributorSet) apply(r *Room) {
	j, p := r.AsJigsaw(), r.player(e.PlayerID)
	if j.Contributions = slices.Clone(j.Contributions); j.contributionIndex(p.MemberID) < 0 {
		j.Contributions = append(j.Contributions, Contribution{MemberID: p.MemberID})
	}
	c := &j.Contributions[j.contributionIndex(p.MemberID)]
	c.PlayerID, c.Nickname = p.ID, p.Nickname
}

// seatTaken tells those who follow the table what a member who comes back has scored already.
func (jigsawRules) seatTaken(d *draft, p *Player) {
	if i := d.AsJigsaw().contributionIndex(p.MemberID); i >= 0 {
		d.emit(&scoreRegained{By: i})
	}
}

// passMember gives one member's score to another. What that one scored from a seat that they
// have left stays in the result as a line of its own.
func (jigsawRules) passMember(r *Room, from, to string) {
	j := r.AsJigsaw()
	j.Contributions = slices.Clone(j.Contributions)
	if earlier := j.contributionIndex(to); earlier >= 0 {
		j.Contributions[earlier].MemberID = ""
	}
	if passed := j.contributionIndex(from); passed >= 0 {
		j.Contributions[passed].MemberID = to
	}
}

type scoreRegained struct {
	// By is the index of the Contribution.
	By int `json:"by"`
}

func (e *scoreRegained) apply(room *Room) {
	r := room.AsJigsaw()
	r.Contributions = slices.Clone(r.Contributions)
	r.Contributions[e.By].Version, r.Changed.Board = r.Version, r.Version
}

// score gives a Contribution a point for fitting some groups, and notes it on those that were single pieces.
func (r JigsawRoom) score(by int, groups ...*pieceRecord) {
	j := r.Jigsaw
	for _, group := range groups {
		if group.isLooseSingle() {
			group.FittedMs, group.FittedBy = j.PlayedMs, by
		}
	}
	if j.Contributions[by].Version != r.Version {
		j.Contributions = slices.Clone(j.Contributions)
	}
	j.Contributions[by].Score++
	j.Contributions[by].Version = r.Version
	j.LooseCount--
}

// countTime adds the time since the last move, unless the table lay untouched in between. A move that
// waited to be sent counts from when it was made.
func (m *jigsawMove) countTime() {
	counted := &timePlayed{Ms: m.Jigsaw.PlayedMs}
	gapMs := int(m.At.Sub(m.Jigsaw.DroppedAt).Milliseconds())
	if m.stamp != nil {
		counted.WaitedMs = min(m.stamp.WaitedMs, gapMs)
	}
	if gapMs -= counted.WaitedMs; gapMs <= int(longestPause.Milliseconds()) {
		counted.Ms += gapMs
	}
	m.emit(counted)
}

type timePlayed struct {
	Ms       int `json:"ms"`
	WaitedMs int `json:"waitedMs,omitzero"`
}

func (*timePlayed) isFrequent() {}

func (e *timePlayed) apply(room *Room) {
	r := room.AsJigsaw()
	r.PlayedMs, r.DroppedAt = e.Ms, r.At.Add(-time.Duration(e.WaitedMs)*time.Millisecond)
}

// finishJigsaw records everybody at the table, and those who scored and have gone. A giver who has
// added nothing is named as who it is from, and not among them.
func (m *jigsawMove) finishJigsaw() {
	var standings []Standing
	for _, p := range m.Players {
		if score := m.Jigsaw.contributionOf(p.MemberID).Score; score > 0 || p.MemberID != m.GiverID() {
			standings = append(standings, Standing{PlayerID: p.ID, MemberID: p.MemberID, Nickname: p.Nickname, Score: score})
		}
	}
	for _, c := range m.Jigsaw.Contributions {
		if m.SeatOf(c.MemberID) == nil {
			standings = append(standings, Standing{PlayerID: c.PlayerID, MemberID: c.MemberID, Nickname: c.Nickname, Score: c.Score})
		}
	}
	m.recordRound(Result{
		Round: 1, Complete: true, Standings: ranked(standings), FinisherID: m.player.ID, EndedAt: m.At, PhotoID: m.Photo.asPlayed(), GiftFrom: m.giftFrom(),
	})
	m.replay = m.AsJigsaw().replay(m.cut)
}
