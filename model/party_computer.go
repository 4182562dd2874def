package model

import (
	"crypto/sha256"
	"fmt"
	"math/rand/v2"
)

// The skills.
const (
	Beginner Skill = "BEGINNER"
	Average  Skill = "AVERAGE"
	Expert   Skill = "EXPERT"
)

var skills = map[Skill]struct {
	// solves is the chance of placing a piece, drawn anew in each turn.
	solves  float64
	thinkMs int
}{
	Beginner: {solves: 0.5, thinkMs: 2600},
	Average:  {solves: 0.75, thinkMs: 1800},
	Expert:   {solves: 0.95, thinkMs: 1100},
}

const (
	rotateMs = 450
	dragMs   = 120
	passMs   = 600
	// dragSteps is the number of steps in which a drag crosses the board's long edge.
	dragSteps = 16
	// With a clock shorter than this, the computer hurries in proportion.
	unhurriedClockMs = 10_000
)

// AddComputer seats a computer player. An empty nickname is replaced by a free one.
func AddComputer(by string, skill Skill, nickname string) Command {
	return partyCommand(by, func(d partyDraft) error {
		if err := d.hostIn(by, PhaseLobby); err != nil {
			return err
		}
		if _, known := skills[skill]; !known {
			return Errorf(InvalidInput, "skill must be BEGINNER, AVERAGE or EXPERT.").At("skill")
		}
		seat := &joined{PlayerID: NewID(d.rng), Nickname: trim(nickname), Skill: skill}
		for n := 1; seat.Nickname == ""; n++ {
			if name := fmt.Sprintf("Robo %d", n); d.playerCalled(name) == nil {
				seat.Nickname = name
			}
		}
		return d.seat(seat)
	})
}

func (partyRules) ownMove(r *Room) (Command, Time) {
	if at, ok := r.AsParty().ComputerDue(); ok {
		return ComputerActs, at
	}
	return nil, Never
}

// ComputerDue returns when a computer wants to act, if it is a computer's turn.
func (r PartyRoom) ComputerDue() (at Time, ok bool) {
	if r.Party == nil || r.Phase != PhasePlaying || r.standsStill() {
		return 0, false
	}
	p := r.player(r.Turn.PlayerID)
	if !p.isComputer() {
		return 0, false
	}
	_, waitMs := r.computerStep(p)
	return r.Turn.MovedAt + Time(waitMs*min(r.turnClockMs(), unhurriedClockMs)/unhurriedClockMs), true
}

// ComputerActs makes the computer's next move if it is due. Step and time follow from the room
// alone, so when two nodes try, the second finds that nothing is due.
func ComputerActs(room *draft) error {
	d := room.asParty()
	if at, ok := d.room().ComputerDue(); !ok || at > d.At {
		return nil
	}
	p := d.player(d.Turn.PlayerID)
	if move, _ := d.room().computerStep(p); move != nil {
		return d.play(p, *move)
	}
	return d.pass(p, nil)
}

// computerStep returns the next move, nil for ending the turn, and the pause before it.
func (r PartyRoom) computerStep(p *Player) (move *Move, waitMs int) {
	piece := r.computerPiece(p)
	if piece == nil {
		return nil, passMs
	}
	move = &Move{PieceID: piece.ID}
	if r.Turn.TouchedID != piece.ID {
		return move, skills[p.Skill].thinkMs
	}
	goal := piece.Place.centre()
	if luck := r.luck(piece); luck.Float64() >= skills[p.Skill].solves {
		if goal = r.wrongPlace(piece, luck); piece.Centre == goal {
			return nil, passMs
		}
	} else if !piece.isUpright() {
		move.Rotation = new(piece.Rotation + 90)
		return move, rotateMs
	}
	share := r.Photo.longEdge() / dragSteps / piece.Centre.distanceTo(goal)
	if move.Drop = share >= 1; !move.Drop {
		goal = Point{X: piece.Centre.X + (goal.X-piece.Centre.X)*share, Y: piece.Centre.Y + (goal.Y-piece.Centre.Y)*share}
	}
	move.To = &goal
	return move, dragMs
}

// computerPiece picks the strays that it can place in this turn, then a hand piece.
func (r PartyRoom) computerPiece(p *Player) *Piece {
	for _, wanted := range []func(*Piece) bool{
		func(piece *Piece) bool { return piece.isStray() && r.luck(piece).Float64() < skills[p.Skill].solves },
		(*Piece).isRevealed,
		func(piece *Piece) bool { return piece.isHiddenBy(p.ID) },
	} {
		if piece := r.firstPiece(func(piece *Piece) bool { return wanted(piece) && r.mayTouch(p, piece) == nil }); piece != nil {
			return piece
		}
	}
	return nil
}

// luck gives the same draws for a piece throughout one turn, so the computer needs no memory.
// The secret place is in the seed, so that players can't work the draws out.
func (r PartyRoom) luck(piece *Piece) *rand.Rand {
	return rand.New(rand.NewChaCha8(sha256.Sum256(fmt.Append(nil, piece.ID, piece.Place, r.Turn.Number))))
}
