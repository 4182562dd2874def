package model

import "cmp"

// Move is a grab, a drag, a drop or a rotation. With only PieceID set it is a grab.
type Move struct {
	PieceID string
	// Turn, if given, is the turn that the move was meant for.
	Turn *int
	// To is the piece's new centre.
	To *Point
	// Drop says that the piece was let go at To, and is no longer being dragged.
	Drop     bool
	Rotation *int
	// UnlessLocksAt turns the move into a drop at this point, with no rotation, if that locks the piece.
	// A tap on a piece that just missed its place may mean either, and a client can't tell which.
	UnlessLocksAt *Point
}

// Play makes a move.
func Play(by string, m Move) Command {
	return partyCommand(by, func(d partyDraft) error { return d.play(d.SeatOf(by), m) })
}

// EndTurn ends the asker's turn early.
func EndTurn(by string, turn *int) Command {
	return partyCommand(by, func(d partyDraft) error { return d.pass(d.SeatOf(by), turn) })
}

func (d partyDraft) pass(p *Player, turn *int) error {
	if err := d.room().mayMove(p, turn); err != nil {
		return err
	}
	d.setMissed(p, 0)
	d.endTurn()
	return nil
}

func (d partyDraft) play(p *Player, m Move) error {
	if err := d.room().mayMove(p, m.Turn); err != nil {
		return err
	}
	piece := d.Piece(m.PieceID)
	if err := d.room().mayTouch(p, piece); err != nil {
		return err
	}
	e, err := d.room().destination(piece, m)
	if err != nil {
		return err
	}
	kind := piece.clock()
	d.setMissed(p, 0)
	d.emit(e)

	clocks := d.Turn.at(d.At)
	clocks.Running = kind
	piece = d.Piece(piece.ID)
	if settled := m.Drop || m.Rotation != nil; !settled || !d.room().locksAt(piece, piece.Centre) {
		if kind != d.Turn.Running {
			d.emit(&clockSet{clocks})
		}
		return nil
	}

	d.emit(&locked{PieceID: piece.ID, PlayerID: p.ID})
	if d.firstPiece((*Piece).isLoose) == nil {
		d.endRound(p.ID)
		d.replay = d.room().Replay()
		return nil
	}
	if kind == HandClock || d.firstPiece((*Piece).isMovableStray) == nil {
		*clocks.left(kind) = 0
	}
	d.carryOn(clocks)
	return nil
}

// locksAt reports whether a piece, turned as it is, locks with its centre there.
func (r PartyRoom) locksAt(p *Piece, centre Point) bool {
	return p.isUpright() && r.isNearPlace(p, centre)
}

func (r PartyRoom) mayMove(p *Player, turn *int) error {
	if err := cmp.Or(r.Phase.oneOf(PhasePlaying), r.notPaused()); err != nil {
		return err
	}
	switch {
	case r.isVoting():
		return errVoteOpen
	case valueOr(turn, r.Turn.Number) != r.Turn.Number:
		return Errorf(TurnOver, "Turn %d is not the present one, which is %d.", *turn, r.Turn.Number).At("turn")
	case r.Turn.PlayerID != p.ID:
		return Errorf(NotYourTurn, "It is not your turn.")
	}
	return nil
}

func (r PartyRoom) mayTouch(p *Player, piece *Piece) error {
	switch {
	case piece == nil || piece.State == InHand && piece.OwnerID != p.ID:
		return Errorf(NotFound, "There is no such piece on the board or in your hand.").At("pieceId")
	case piece.State == Locked:
		return Errorf(PieceLocked, "That piece is already in its place.")
	case piece.Resting:
		return Errorf(PieceResting, "That piece became a stray in this turn, and rests until the next.")
	case piece.State == InHand && r.Turn.Revealed:
		return Errorf(AlreadyRevealed, "You have already revealed a hand piece in this turn.")
	case *r.Turn.left(piece.clock()) == 0:
		return Errorf(TimeUp, "The %s clock has run out.", piece.clock())
	}
	return nil
}

func (r PartyRoom) destination(piece *Piece, m Move) (*moved, error) {
	e := &moved{PieceID: piece.ID, Centre: piece.Centre, Rotation: piece.Rotation}
	if piece.State == InHand {
		e.Centre = r.boardCentre()
	}
	if m.To != nil {
		if refusal := m.To.check(); refusal != nil {
			return nil, refusal
		}
		e.Centre = r.Photo.frame().nearest(*m.To)
	}
	if m.Rotation != nil {
		var refusal *Error
		if e.Rotation, refusal = quarterTurns(*m.Rotation); refusal != nil {
			return nil, refusal
		}
	}
	if m.UnlessLocksAt != nil {
		if refusal := m.UnlessLocksAt.check(); refusal != nil {
			return nil, refusal.At("unlessLocksAt")
		}
		if at := r.Photo.frame().nearest(*m.UnlessLocksAt); r.locksAt(piece, at) {
			e.Centre, e.Rotation = at, piece.Rotation
		}
	}
	return e, nil
}
