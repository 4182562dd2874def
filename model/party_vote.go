package model

import (
	"cmp"
	"slices"
	"time"
)

const voteLifetime = 60 * time.Second

// RestartKind is where a restart leads.
type RestartKind string

// The kinds of restart.
const (
	SameCut RestartKind = "SAME_CUT"
	ToLobby RestartKind = "TO_LOBBY"
)

// VoteStatus is whether a vote is open, or how it ended.
type VoteStatus string

// The statuses of a vote.
const (
	VoteIsOpen    VoteStatus = "OPEN"
	VotePassed    VoteStatus = "PASSED"
	VoteRejected  VoteStatus = "REJECTED"
	VoteExpired   VoteStatus = "EXPIRED"
	VoteCancelled VoteStatus = "CANCELLED"
)

// Vote is a proposal to restart a round. Nothing in it is secret.
type Vote struct {
	ID           string      `json:"id"`
	Status       VoteStatus  `json:"status"`
	Kind         RestartKind `json:"kind"`
	Difficulty   Difficulty  `json:"difficulty"`
	Needed       int         `json:"needed"`
	YesPlayerIDs []string    `json:"yes"`
	NoPlayerIDs  []string    `json:"no"`
	EndsAt       Time        `json:"endsAt"`
}

var (
	errVoteOpen = Errorf(VoteOpen, "A restart vote is open.")
	errNoVote   = Errorf(NoVote, "That vote is not open.").At("voteId")
)

func (g *Party) isVoting() bool { return g.Vote != nil && g.Vote.Status == VoteIsOpen }

// ProposeRestart opens a vote and stops the clocks. The host and the computers have said yes.
func ProposeRestart(by string, kind RestartKind, difficulty *Difficulty) Command {
	return partyCommand(by, func(d partyDraft) error {
		if err := cmp.Or(d.hostIn(by, PhasePlaying), d.notPaused()); err != nil {
			return err
		}
		if d.isVoting() {
			return errVoteOpen
		}
		if kind != SameCut && kind != ToLobby {
			return Errorf(InvalidInput, "kind must be SAME_CUT or TO_LOBBY.").At("kind")
		}
		vote := Vote{
			ID: NewID(d.rng), Status: VoteIsOpen, Kind: kind, Difficulty: valueOr(difficulty, d.Settings.Difficulty),
			YesPlayerIDs: []string{d.HostID}, EndsAt: d.At.Add(voteLifetime),
		}
		if err := vote.Difficulty.check("difficulty"); err != nil {
			return err
		}
		for _, p := range d.Players {
			if p.isComputer() && d.hasSay(&p) {
				vote.YesPlayerIDs = append(vote.YesPlayerIDs, p.ID)
			}
		}
		if d.tally(vote); d.isVoting() {
			d.stopOrStartClocks(d.At)
		}
		return nil
	})
}

// CastVote answers the open vote.
func CastVote(by, voteID string, approve bool) Command {
	return partyCommand(by, func(d partyDraft) error {
		p, err := d.roundSeat(by)
		if err := cmp.Or(err, d.notPaused()); err != nil {
			return err
		}
		if !d.isVoting() || d.Vote.ID != voteID {
			return errNoVote
		}
		vote := *d.Vote
		switch {
		case slices.Contains(vote.YesPlayerIDs, p.ID) || slices.Contains(vote.NoPlayerIDs, p.ID):
			return Errorf(AlreadyVoted, "You have already voted.")
		case p.Away:
			return Errorf(NotAllowed, "You are away. Enter the room again to vote.").Because("AWAY")
		case approve:
			vote.YesPlayerIDs = append(slices.Clip(vote.YesPlayerIDs), p.ID)
		default:
			vote.NoPlayerIDs = append(slices.Clip(vote.NoPlayerIDs), p.ID)
		}
		d.tally(vote)
		return nil
	})
}

// CancelVote withdraws the proposal.
func CancelVote(by, voteID string) Command {
	return partyCommand(by, func(d partyDraft) error {
		if err := cmp.Or(d.host(by), d.notPaused()); err != nil {
			return err
		}
		if !d.isVoting() || d.Vote.ID != voteID {
			return errNoVote
		}
		d.cancelVote()
		return nil
	})
}

// hasSay includes a host who sits the round out, since every vote is the host's proposal.
func (r *Room) hasSay(p *Player) bool { return p.ID == r.HostID || !p.Away && !p.Latecomer }

// tally records the vote, and ends it if it is decided. It needs over half of those who have a say now.
func (d partyDraft) tally(vote Vote) {
	voters := 0
	for i := range d.Players {
		if d.hasSay(&d.Players[i]) {
			voters++
		}
	}
	vote.Needed = voters/2 + 1
	if len(vote.YesPlayerIDs) >= vote.Needed {
		vote.Status = VotePassed
	}
	d.emit(&voteSet{vote})
	if vote.Status == VotePassed {
		d.endRound("")
		d.restart(vote.Kind, vote.Difficulty)
	} else if voters-len(vote.NoPlayerIDs) < vote.Needed {
		d.failVote(VoteRejected, d.At)
	}
}

func (partyRules) hostChanging(d *draft) { d.asParty().cancelVote() }

func (d partyDraft) cancelVote() {
	if d.isVoting() {
		d.failVote(VoteCancelled, d.At)
	}
}

func (d partyDraft) failVote(status VoteStatus, at Time) {
	vote := *d.Vote
	vote.Status = status
	d.emit(&voteSet{vote})
	d.stopOrStartClocks(at)
}

type voteSet struct{ Vote }

func (e *voteSet) apply(r *Room) { r.AsParty().Vote = &e.Vote }
