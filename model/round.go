package model

import (
	"cmp"
	"slices"
)

const historyLength = 5

// Result is the scores of one round.
type Result struct {
	Round    int  `json:"round"`
	Complete bool `json:"complete"`
	// Standings are best first.
	Standings  []Standing `json:"standings"`
	FinisherID string     `json:"finisherId,omitempty"`
	EndedAt    Time       `json:"endedAt"`
	PhotoID    string     `json:"photoId"`
	KeepsakeID string     `json:"keepsakeId,omitempty"`
}

// Standing is one player's line in a Result.
type Standing struct {
	PlayerID string `json:"playerId"`
	MemberID string `json:"memberId,omitempty"`
	Nickname string `json:"nickname"`
	Score    int    `json:"score"`
	Rank     int    `json:"rank"`
}

// Finisher is who placed the last piece, or nil when a vote ended the round.
func (r Result) Finisher() *Standing {
	if i := slices.IndexFunc(r.Standings, func(s Standing) bool { return s.PlayerID == r.FinisherID }); i >= 0 {
		return &r.Standings[i]
	}
	return nil
}

// DrawOrder shuffles the players and starts the first turn.
func DrawOrder(by string) Command {
	return func(d *draft) error {
		if err := d.host(by, PhaseDealt); err != nil {
			return err
		}
		d.drawOrder()
		return nil
	}
}

// StartRound does what remains of cut, deal and draw.
func StartRound(by string) Command {
	return func(d *draft) error {
		if err := d.host(by, PhaseLobby, PhaseCut, PhaseDealt); err != nil {
			return err
		}
		if d.Phase == PhaseLobby {
			if err := d.cut(); err != nil {
				return err
			}
		}
		if d.Phase == PhaseCut {
			d.deal()
		}
		d.drawOrder()
		return nil
	}
}

// Rematch starts a new round on the same cut, after the finish.
func Rematch(by string, difficulty *Difficulty) Command {
	return func(d *draft) error {
		if err := d.host(by, PhaseFinished); err != nil {
			return err
		}
		chosen := valueOr(difficulty, d.Settings.Difficulty)
		if err := chosen.check("difficulty"); err != nil {
			return err
		}
		d.restart(SameCut, chosen)
		return nil
	}
}

// ReturnToLobby drops the cut and keeps the photo.
func ReturnToLobby(by string) Command {
	return func(d *draft) error {
		if err := d.host(by, PhaseCut, PhaseDealt, PhaseFinished); err != nil {
			return err
		}
		d.restart(ToLobby, d.Settings.Difficulty)
		return nil
	}
}

func (d *draft) restart(kind RestartKind, difficulty Difficulty) {
	settings := d.Settings
	settings.Difficulty = difficulty
	d.setSettings(settings)
	if kind == SameCut {
		d.deal()
		d.drawOrder()
		return
	}
	d.emit(&lobbyReopened{})
	for p := d.firstPlayer((*Player).isRemoved); p != nil; p = d.firstPlayer((*Player).isRemoved) {
		d.unseat(p.ID)
	}
}

func (d *draft) drawOrder() {
	var order []string
	for _, p := range d.Players {
		order = append(order, p.ID)
		if p.Away && p.isComputer() {
			// It can't enter the room again by itself.
			d.emit(&awaySet{PlayerID: p.ID})
		} else if p.Away {
			d.scatterHand(p.ID)
		}
	}
	shuffle(d.rng, order)
	d.emit(&roundStarted{Order: order})
	d.startTurn(0, d.At)
}

// endRound records the scores. finisherID is empty when a vote ended the round.
func (d *draft) endRound(finisherID string) {
	var standings []Standing
	for _, id := range d.Order {
		p := d.player(id)
		standings = append(standings, Standing{PlayerID: p.ID, MemberID: p.MemberID, Nickname: p.Nickname, Score: p.Score})
	}
	slices.SortStableFunc(standings, func(a, b Standing) int { return cmp.Compare(b.Score, a.Score) })
	for i := range standings {
		standings[i].Rank = 1 + slices.IndexFunc(standings, func(s Standing) bool { return s.Score == standings[i].Score })
	}
	d.emit(&roundEnded{Result{
		Round: d.Round, Complete: finisherID != "", Standings: standings,
		FinisherID: finisherID, EndedAt: d.At, PhotoID: d.Photo.ID,
	}})
}

// clearTable takes away what belongs to one round.
func (r *Room) clearTable(phase Phase) {
	r.Phase, r.Pieces, r.Order, r.TopLayer = phase, nil, nil, 0
	for i := range r.Players {
		r.Players[i].Score, r.Players[i].MissedTurns = 0, 0
	}
	r.Changed.Board, r.Changed.BoardReset = r.Version, r.Version
}

type roundStarted struct {
	Order []string `json:"order"`
}

func (e *roundStarted) apply(r *Room) {
	r.Phase, r.Order, r.StartedAt = PhasePlaying, e.Order, r.At
	r.Round++
}

type roundEnded struct{ Result }

func (e *roundEnded) apply(r *Room) {
	r.Phase = PhaseFinished
	r.History = append([]Result{e.Result}, r.History[:min(len(r.History), historyLength-1)]...)
	r.Changed.Timer = r.Version
}

type lobbyReopened struct{}

func (*lobbyReopened) apply(r *Room) {
	r.clearTable(PhaseLobby)
	r.Cut = nil
	for i := range r.Players {
		r.Players[i].Away = false
	}
}
