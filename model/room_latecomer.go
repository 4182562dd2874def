package model

// OnlyInLobbyIf makes a command, if asked, refuse what it would otherwise do to a round that is under
// way: to seat a latecomer, take a player out, or change the clocks.
func OnlyInLobbyIf(asked bool, command Command) Command {
	return func(d *draft) error {
		d.onlyInLobby = asked
		return command(d)
	}
}

// mayAct is where OnlyInLobbyIf is checked. midRound says whether the command is about to act on a round that is under way.
func (d *draft) mayAct(midRound bool) error {
	if midRound && d.onlyInLobby {
		return Errorf(WrongPhase, "The room is in %s, and the request was only for the lobby.", d.Phase)
	}
	return nil
}

var errLatecomer = Errorf(NotAllowed, "You are watching this round, and will be dealt into the next.").Because("LATECOMER")

func (r *Room) seatsOpen() error { return r.rules().seatsOpen(r.Phase) }

// seatOpen is seatsOpen for one seat, which may be nil. No round depends on a latecomer's, so it is always open.
func (r *Room) seatOpen(p *Player) error {
	if p != nil && p.Latecomer {
		return nil
	}
	return r.seatsOpen()
}

func (p *Player) isLatecomer() bool { return p.Latecomer }

// isPersonInRound is true of everybody but computers, removed members and latecomers.
func (p *Player) isPersonInRound() bool { return p.isPerson() && !p.Latecomer }
