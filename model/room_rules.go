package model

import (
	"slices"
	"time"
)

// Game is what is played in a room.
type Game string

// The games that have rooms.
const (
	PartyGame  Game = "PARTY"
	JigsawGame Game = "JIGSAW"
)

// Phase is the stage that a room is in.
type Phase string

// The phases, in order. A jigsaw has only the last two.
const (
	PhaseLobby    Phase = "LOBBY"
	PhaseCut      Phase = "CUT"
	PhaseDealt    Phase = "DEALT"
	PhasePlaying  Phase = "PLAYING"
	PhaseFinished Phase = "FINISHED"
)

// rules is what a room asks of its game. The rest of a game is its own commands, events and views,
// in the files that start with its name.
type rules interface {
	// seats is how many players a room takes.
	seats() int
	// seatsOpen refuses in a phase in which seats can be neither taken nor given up.
	seatsOpen(Phase) error
	// expiresAt is when the game's own rule ends the room, or Never.
	expiresAt(*Room) Time
	// endsAtFinish says that nothing follows the game's finish, so that its room is then kept only to be looked at.
	endsAtFinish() bool
	// hostPatience is how long a host must have been offline and silent before the role can be taken.
	hostPatience() time.Duration
	// owner is the member who alone may delete the room, and whose seat no host can take away.
	owner(*Room) (memberID string)
	// footprint is about the most memory that the game's state takes in its life, in bytes.
	footprint(*Room) int64
	// detach gives a new version of a room its own copy of whatever the game's events write into.
	detach(*Room)

	// deadline is the next instant at which the game changes by itself, or Never.
	deadline(*Room) Time
	// advance lets every deadline up to the draft's time pass.
	advance(*draft)
	// ownMove is the move that the game makes by itself while somebody is online, and when. It is
	// nil and Never when there is none.
	ownMove(*Room) (Command, Time)

	// seatTaken follows a member's sitting down.
	seatTaken(*draft, *Player)
	// entered follows a player's coming back to the room.
	entered(*draft, *Player)
	// hostChanging comes just before the role passes to another player.
	hostChanging(*draft)
	// removeMember takes out a player whose account is gone, or whom the host has removed.
	removeMember(*draft, *Player)
	// losePhoto follows the photo's being taken back, or the deletion of the account that gave it.
	losePhoto(*draft)

	// creditReplay makes the names in a round's replay add up to the scores in its result.
	creditReplay(*Replay, Result)
	// sight is how much of the photo a player may see, or with nil, a watcher.
	sight(*Room, *Player) sight
}

// Game returns what is played in the room.
func (r *Room) Game() Game {
	if r.Jigsaw != nil {
		return JigsawGame
	}
	return PartyGame
}

func (g Game) rules() rules {
	if g == JigsawGame {
		return jigsawRules{}
	}
	return partyRules{}
}

func (r *Room) rules() rules { return r.Game().rules() }

// Footprint is about the most memory that the room takes in its life, in bytes.
func (r *Room) Footprint() int64 {
	const seatsAndResults = 16 << 10
	return seatsAndResults + r.rules().footprint(r)
}

var gameNames = map[Game]string{PartyGame: "a party game", JigsawGame: "a jigsaw"}

// mustBe refuses, with a code, what was meant for another game than the room's.
func (r *Room) mustBe(game Game, code Code) error {
	if r.Game() != game {
		return Errorf(code, "That room is %s, and this is for %s.", gameNames[r.Game()], gameNames[game])
	}
	return nil
}

// Only runs a command that any room could take, but only in the room of one of these games. To a
// client that knows no jigsaw, one is not there.
func Only(games []Game, command Command) Command {
	return func(d *draft) error {
		switch {
		case slices.Contains(games, d.Game()):
			return command(d)
		case d.Game() == JigsawGame:
			return Errorf(NotFound, "That leads to a jigsaw, not to a party game. Use joinJigsaw, or accept with JIGSAW among the games.")
		default:
			return Errorf(WrongGame, "That leads to a party game, not to a jigsaw. Use joinRoom, or accept with PARTY among the games.")
		}
	}
}
