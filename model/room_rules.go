package model

import (
	"maps"
	"slices"
	"time"
)

// Game is what is played in a room.
type Game string

// Phase is the stage that a room is in.
type Phase string

// The phases, in order. A game need not have them all.
const (
	PhaseLobby    Phase = "LOBBY"
	PhaseCut      Phase = "CUT"
	PhaseDealt    Phase = "DEALT"
	PhasePlaying  Phase = "PLAYING"
	PhaseFinished Phase = "FINISHED"
)

// oneOf refuses a phase that is not among those given, if any are.
func (p Phase) oneOf(phases ...Phase) error {
	if len(phases) > 0 && !slices.Contains(phases, p) {
		return Errorf(WrongPhase, "That can't be done while the room is in %s.", p)
	}
	return nil
}

// rules is what a room asks of its game. The rest of a game is its own commands, events and views,
// in the files that start with its name.
type rules interface {
	// name is how a message speaks of the game, such as "a jigsaw".
	name() string
	// page is the path of the web client's page for one of its rooms, up to the id.
	page() string
	// seats is how many players a room takes.
	seats() int
	// events has the game's own kinds of event, by their names in the log.
	events() map[string]event
	// copyState returns a state that the next version's events can write into without changing this room.
	copyState(*Room) any
	// snapshot returns the room in the shape in which it is stored. Given a room with no state, it
	// returns an empty one to read into.
	snapshot(*Room) Snapshot
	// memberView and watcherView add the game's own fields to what the room lets the viewer see.
	memberView(*Room, SeatView, ViewContext) GameRoom
	watcherView(*Room, WatcherView, ViewContext) WatchedGameRoom

	optionalRules
}

// optionalRules are the questions that plainRules answers for a game that has nothing to add.
type optionalRules interface {
	// seatsOpen refuses in a phase in which the game depends on who has a seat. Then nobody can
	// leave, and whoever joins is a latecomer.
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

	// hasClocks says that the game has deadlines while it is PLAYING.
	hasClocks() bool
	// deadline is the next instant at which the game changes by itself, or Never.
	deadline(*Room) Time
	// advance lets every deadline up to the draft's time pass.
	advance(*draft)
	// ownMove is the move that the game makes by itself while somebody is online, and when. It is
	// nil and Never when there is none.
	ownMove(*Room) (Command, Time)
	// afterCommand follows every command that was accepted, whether it was the room's or the game's.
	afterCommand(*draft)

	// seatTaken follows a member's sitting down.
	seatTaken(*draft, *Player)
	// seatClaimed follows a member's taking over a seat by a seat link.
	seatClaimed(*draft, *Player)
	// passMember is part of applying that event. What the state keeps under one member's id goes to the other's.
	passMember(r *Room, from, to string)
	// entered follows a player's coming back to the room.
	entered(*draft, *Player)
	// hostChanging comes just before the role passes to another player.
	hostChanging(*draft)
	// removeMember takes out a player whose account is gone, or whom the host has removed.
	removeMember(*draft, *Player)
	// losePhoto follows the photo's being taken back, or the deletion of the account that gave it.
	losePhoto(*draft)
	// loseWaitingPhotos takes out those that match of the photos that the game keeps for later.
	loseWaitingPhotos(*draft, func(Photo) bool)

	// players describes every seat, in the order in which the game lists them.
	players(*Room, ViewContext) []PlayerView
	// addedSince returns the pieces that have been added to the picture after a version.
	addedSince(r *Room, version int) []addedPiece
	// sight is how much of the photo a player may see, or with nil, a watcher.
	sight(*Room, *Player) sight
	// mayPeek refuses a player who may not have a short look at the thumbnail now.
	mayPeek(*Room, *Player) error
	// difficulty is how much of the photo a round hides. It is empty in a game that hides nothing.
	difficulty(*Room) Difficulty
	// isSurprise says that the players must not learn whose photo the room has.
	isSurprise(*Room) bool
	// creditReplay makes the names in a round's replay add up to the scores in its result.
	creditReplay(*Replay, Result)
}

func (g Game) rules() rules { return games[g] }

func (r *Room) rules() rules { return r.game.rules() }

// Games returns every game that is played in a room.
func Games() []Game { return slices.Sorted(maps.Keys(games)) }

// GamesOrAll returns the games that a list is asked for, which with nil is all of them.
func GamesOrAll(asked []Game) []Game {
	if asked == nil {
		return Games()
	}
	return asked
}

// GamesWithClocks returns those that have deadlines while they are PLAYING.
func GamesWithClocks() []Game {
	return slices.DeleteFunc(Games(), func(g Game) bool { return !g.rules().hasClocks() })
}

// OneOf refuses a game that is not among those given. A nil list lets every game through.
func (g Game) OneOf(wanted ...Game) error {
	if wanted != nil && !slices.Contains(wanted, g) {
		return Errorf(WrongGame, "That room is %s, and this request is for another game.", g.rules().name())
	}
	return nil
}
