package model

// DrawOrder shuffles the players and starts the first turn.
func DrawOrder(by string) Command {
	return partyCommand(by, func(d partyDraft) error {
		if err := d.hostIn(by, PhaseDealt); err != nil {
			return err
		}
		d.drawOrder()
		return nil
	})
}

// StartRound does what remains of cut, deal and draw.
func StartRound(by string) Command {
	return partyCommand(by, func(d partyDraft) error {
		if err := d.hostIn(by, PhaseLobby, PhaseCut, PhaseDealt); err != nil {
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
	})
}

// Rematch starts a new round on the same cut, after the finish.
func Rematch(by string, difficulty *Difficulty) Command {
	return partyCommand(by, func(d partyDraft) error {
		if err := d.hostIn(by, PhaseFinished); err != nil {
			return err
		}
		chosen := valueOr(difficulty, d.Settings.Difficulty)
		if err := chosen.check("difficulty"); err != nil {
			return err
		}
		d.restart(SameCut, chosen)
		return nil
	})
}

// ReturnToLobby drops the cut and keeps the photo, unless that is a surprise from the pile.
func ReturnToLobby(by string) Command {
	return partyCommand(by, func(d partyDraft) error {
		if err := d.hostIn(by, PhaseCut, PhaseDealt, PhaseFinished); err != nil {
			return err
		}
		d.restart(ToLobby, d.Settings.Difficulty)
		return nil
	})
}

// restart is on every way to another round. Whoever is away stays so, unless they only sat a round out.
func (d partyDraft) restart(kind RestartKind, difficulty Difficulty) {
	settings := d.Settings
	settings.Difficulty = difficulty
	d.setSettings(settings)
	d.endSitOuts()
	// Latecomers need a new cut. If the photo is too small for one, the lobby is where to put that right.
	if kind == SameCut && (d.firstPlayer((*Player).isLatecomer) == nil || d.cutPhoto() == nil) {
		d.deal()
		d.drawOrder()
		return
	}
	d.emit(&lobbyReopened{AwayStays: true})
	d.putSurpriseBack()
	for p := d.firstPlayer((*Player).isRemoved); p != nil; p = d.firstPlayer((*Player).isRemoved) {
		d.unseat(p.ID)
	}
}

func (d partyDraft) drawOrder() {
	var order []string
	for _, p := range d.roundPlayers() {
		order = append(order, p.ID)
		if p.Away {
			d.scatterHand(p.ID)
		}
	}
	shuffle(d.rng, order)
	d.emit(&roundStarted{Order: order})
	d.startTurn(0, d.At)
}

// endRound records the scores. finisherID is empty when a vote ended the round.
func (d partyDraft) endRound(finisherID string) {
	var standings []Standing
	for _, id := range d.Order {
		p := d.player(id)
		standings = append(standings, Standing{PlayerID: p.ID, MemberID: p.MemberID, Nickname: p.Nickname, Score: p.Score})
	}
	complete := finisherID != ""
	d.endRoundOfPile(complete)
	d.recordRound(Result{
		Round: d.Round, Complete: complete, Standings: ranked(standings),
		FinisherID: finisherID, EndedAt: d.At, PhotoID: d.Photo.asPlayed(), BroughtBy: d.Pile.bringer(),
	})
	if complete {
		d.emit(&roundTallied{})
	}
}

// clearTable takes away what belongs to one round.
func (r PartyRoom) clearTable(phase Phase) {
	r.Phase, r.Pieces, r.Order, r.TopLayer = phase, nil, nil, 0
	r.Pause, r.PausedMs = nil, 0
	for i := range r.Players {
		r.Players[i].Score = 0
		r.Players[i].editAtParty(forgetMisses)
	}
	r.Changed.Board, r.Changed.BoardReset = r.Version, r.Version
}

type roundStarted struct {
	Order []string `json:"order"`
}

func (e *roundStarted) apply(room *Room) {
	r := room.AsParty()
	r.Phase, r.Order, r.StartedAt = PhasePlaying, e.Order, r.At
	r.Round++
	r.Pile.First, r.Pile.Retry = true, false
}

type lobbyReopened struct {
	// AwayStays is false in a log from release 0.2.0 or before, when the lobby made everybody present.
	AwayStays bool `json:"awayStays,omitzero"`
}

func (e *lobbyReopened) apply(room *Room) {
	r := room.AsParty()
	r.clearTable(PhaseLobby)
	r.Cut = nil
	r.admitLatecomers()
	if e.AwayStays {
		return
	}
	for i := range r.Players {
		r.Players[i].Away, r.Players[i].SittingOut = false, false
	}
}
