// Package modeltest has what simulations of a room share: the invariants, and random commands.
// It works the rules out again from a room's exported state, and calls none of the model's own.
package modeltest

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/jogak-game/jogak/model"
)

// Check returns the invariants that a room breaks, or nil.
func Check(r *model.Room) error {
	if r.Deleted {
		return nil
	}
	c := checker{PartyRoom: r.AsParty()}
	c.seats()
	if r.Game() == model.JigsawGame {
		c.table()
	} else {
		c.must(len(c.Players) <= 12, "over 12 seats")
		c.cut()
		c.pieces()
		c.turn()
		c.vote()
		c.pile()
		c.totals()
	}
	c.history()
	if err := errors.Join(c.broken...); err != nil {
		return fmt.Errorf("version %d, %s: %w", r.Version, r.Phase, err)
	}
	return nil
}

type checker struct {
	// Its Party is nil in a jigsaw.
	model.PartyRoom
	broken []error
}

func (c *checker) must(isTrue bool, otherwise string) {
	if !isTrue {
		c.broken = append(c.broken, errors.New(otherwise))
	}
}

func (c *checker) player(id string) model.Player {
	i := slices.IndexFunc(c.Players, func(p model.Player) bool { return p.ID == id })
	if c.must(i >= 0, "a player id names no seat"); i < 0 {
		return model.Player{}
	}
	return c.Players[i]
}

// dealtIn returns the players of the round.
func (c *checker) dealtIn() []model.Player {
	return slices.DeleteFunc(slices.Clone(c.Players), func(p model.Player) bool { return p.Latecomer })
}

func isPresent(p model.Player) bool { return p.MemberID != "" && !p.Away }

func (c *checker) seats() {
	var people int
	for i, p := range c.Players {
		for _, q := range c.Players[:i] {
			c.must(p.ID != q.ID && p.Nickname != q.Nickname, "two seats share an id or a nickname")
			c.must(p.MemberID == "" || p.MemberID != q.MemberID, "a member has two seats")
		}
		c.must(!p.Latecomer || c.Party != nil && c.Phase != model.PhaseLobby, "a lobby or a jigsaw has a latecomer")
		c.must(!p.Latecomer || p.MemberID != "" && !p.Away && p.Score == 0 && p.ID != c.HostID, "a latecomer has a part in the round")
		c.must(p.Latecomer || i == 0 || !c.Players[i-1].Latecomer, "a player joined after a latecomer")
		if p.MemberID != "" && !p.Latecomer {
			people++
		}
		c.must(p.Away || !p.SittingOut && !p.WentHome, "a player sits out or went home, and is not away")
		c.must(!p.SittingOut || !p.WentHome, "a player both sits out and went home")
		removed := p.MemberID == "" && p.Skill == ""
		c.must(!removed || p.Away || !slices.ContainsFunc(c.dealtIn(), isPresent), "a removed member is still playing")
		c.must(c.Phase != model.PhaseLobby || !p.SittingOut && !removed, "the lobby has a seat that sits out or is removed")
	}
	for _, removal := range c.Removals {
		c.must(c.SeatOf(removal.MemberID) == nil, "a member who is removed or barred has a seat")
	}
	host := c.player(c.HostID)
	c.must(people > 0, "no person has a seat")
	c.must(host.Skill == "" && !host.Hidden, "the host is a computer or has hidden the room")
	c.must(!host.Away || host.SittingOut, "the host is away, and not just for a round")
	c.must(host.MemberID != "" || !slices.ContainsFunc(c.dealtIn(), isPresent), "a removed member is the host while a person could be")
}

func area(r model.Rect) int { return r.W * r.H }

func (c *checker) cut() {
	if c.Phase == model.PhaseLobby {
		c.must(len(c.Cut) == 0, "the lobby has a cut")
		return
	}
	if c.must(len(c.Cut) == len(c.dealtIn())*c.Settings.PiecesPerPlayer, "the cut is not players × hand size"); len(c.Cut) == 0 {
		return
	}
	board := model.Rect{W: c.Photo.Width, H: c.Photo.Height}
	total, smallest, largest := 0, area(board), 0
	for i, p := range c.Cut {
		short, long := min(p.W, p.H), max(p.W, p.H)
		c.must(short > 0 && p.Bounds().In(board.Bounds()), "a piece is empty or off the board")
		c.must(long <= 4*short, "a piece is over 4 times as long as it is wide")
		for _, q := range c.Cut[:i] {
			c.must(p.X >= q.X+q.W || q.X >= p.X+p.W || p.Y >= q.Y+q.H || q.Y >= p.Y+p.H, "two pieces overlap")
			c.must(short != min(q.W, q.H) || long != max(q.W, q.H), "two pieces have the same size")
		}
		total, smallest, largest = total+area(p), min(smallest, area(p)), max(largest, area(p))
	}
	c.must(total == area(board), "the pieces do not cover the board")
	c.must(2*largest >= 3*smallest && largest <= 4*smallest, "the largest piece is not 1.5 to 4 times the smallest")
}

func (c *checker) pieces() {
	if c.Phase == model.PhaseLobby || c.Phase == model.PhaseCut {
		c.must(len(c.Pieces) == 0, "there are pieces before the deal")
		return
	}
	c.must(len(c.Pieces) == len(c.Cut), "the deal is not the whole cut")
	places := map[model.Rect]bool{}
	dealt, dealtArea, locks := map[string]int{}, map[string]int{}, map[string]int{}
	var loose, revealed int
	for i, p := range c.Pieces {
		c.must(!places[p.Place] && slices.Contains(c.Cut, p.Place), "a piece's place is shared, or is not in the cut")
		c.must(model.IsID(p.ID) && (i == 0 || c.Pieces[i-1].ID < p.ID), "the pieces are not in the order of their ids")
		c.must(p.Twist%90 == 0 && p.Rotation%90 == 0 && p.Rotation >= 0 && p.Rotation < 360, "a piece is askew")
		c.must(p.Centre.X >= 0 && p.Centre.Y >= 0 && p.Centre.X <= float64(c.Photo.Width) && p.Centre.Y <= float64(c.Photo.Height), "a piece is off the board")
		c.must(!p.Resting || p.State == model.Stray, "a resting piece is not a stray")
		places[p.Place] = true
		dealt[p.OwnerID]++
		dealtArea[p.OwnerID] += area(p.Place)
		switch p.State {
		case model.Locked:
			locks[p.LockedByID]++
			c.must(p.Centre == Home(p) && (p.Twist+p.Rotation)%360 == 0 && p.Layer == 0, "a locked piece is out of place")
			continue
		case model.Revealed:
			revealed++
			c.must(p.OwnerID == c.Turn.PlayerID && c.Turn.HandMs > 0, "a revealed piece has outlived its hand clock")
		case model.InHand:
			c.must(c.Phase == model.PhaseDealt || !c.player(p.OwnerID).Away, "a player who is away has a hand")
		}
		loose++
	}
	c.must(revealed <= 1, "two pieces are revealed")
	c.must((loose == 0) == (c.Phase == model.PhaseFinished), "the finish and the last lock do not go together")
	for _, p := range c.dealtIn() {
		c.must(dealt[p.ID] == c.Settings.PiecesPerPlayer, "a hand was dealt the wrong count")
		c.must(p.Score == locks[p.ID], "points are not locks")
		for _, q := range c.dealtIn() {
			c.must(100*dealtArea[p.ID] <= 135*dealtArea[q.ID], "a hand is over 1.35 times another's area")
		}
	}
}

func (c *checker) turn() {
	if c.Phase != model.PhasePlaying {
		return
	}
	c.must(len(c.Order) == len(c.dealtIn()), "the order is not as long as the table")
	for _, p := range c.dealtIn() {
		c.must(slices.Contains(c.Order, p.ID), "a player is not in the order")
	}
	t, p := c.Turn, c.player(c.Turn.PlayerID)
	c.must(!p.Away, "it is the turn of a player who is away")
	c.must(min(t.StrayMs, t.HandMs) >= 0 && max(t.StrayMs, t.HandMs) <= t.ClockMs, "a clock is below 0 or over the turn's time")
	c.must(t.Since <= c.At && c.Deadline() > c.At, "a deadline has been overlooked")
	movable := slices.ContainsFunc(c.Pieces, func(p *model.Piece) bool { return p.State == model.Stray && !p.Resting })
	c.must(t.StrayMs == 0 || movable, "the stray clock has time and no stray to move")
}

func (c *checker) vote() {
	open := c.Vote != nil && c.Vote.Status == model.VoteIsOpen
	stopped := c.Phase == model.PhasePlaying && c.Turn.Paused
	c.must(stopped == (open || c.Pause != nil), "stopped clocks and an open vote or a pause do not go together")
	if open {
		yes, no := len(c.Vote.YesPlayerIDs), len(c.Vote.NoPlayerIDs)
		voters := len(slices.DeleteFunc(c.dealtIn(), func(p model.Player) bool { return p.Away && p.ID != c.HostID }))
		c.must(2*yes <= voters && 2*no < voters, "a vote that is decided is still open")
		c.must(c.Vote.Needed == voters/2+1, "a vote does not need just over half of those who are there")
		c.must(slices.Contains(c.Vote.YesPlayerIDs, c.HostID), "the open vote is not the host's")
	}
}

func (c *checker) history() {
	c.must(len(c.History) <= 5, "the history is over 5 rounds")
	for _, result := range c.History {
		c.must(result.Complete == (result.Finisher() != nil), "a complete round and a finisher do not go together")
		c.must(slices.IsSortedFunc(result.Standings, func(a, b model.Standing) int { return cmp.Compare(b.Score, a.Score) }), "standings are not best first")
	}
}
