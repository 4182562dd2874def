package model

import (
	"cmp"
	"math/rand/v2"
)

// Room is the people round a photo, and the state of the game that they play, secrets included. Its
// JSON is a Snapshot. Nothing changes a Room once Decide or Apply has returned it, so it
// may be shared freely.
type Room struct {
	ID      string `json:"id"`
	Version int    `json:"version"`
	Code    string `json:"code"`
	Title   string `json:"title"`
	// At is the time of the last entry. The room's time never runs back from it.
	At        Time `json:"at"`
	CreatedAt Time `json:"createdAt"`
	ActiveAt  Time `json:"activeAt"`
	Deleted   bool `json:"deleted,omitzero"`
	// Written is about how many bytes its log and chat take.
	Written int `json:"written,omitzero"`

	Phase Phase `json:"phase"`
	// Players are in joining order.
	Players []Player `json:"players"`
	HostID  string   `json:"hostId"`
	// MakerID is the member who opened the room. They may have left it.
	MakerID string    `json:"makerId,omitempty"`
	Photo   Photo     `json:"photo,omitzero"`
	Watch   WatchLink `json:"watch,omitzero"`
	// Wrapping is set for a gift or a mystery.
	Wrapping Wrapping `json:"wrapping,omitzero"`
	// History is newest first.
	History []Result `json:"history,omitempty"`
	// MessageKeys are newest first.
	MessageKeys []MessageKey `json:"messageKeys,omitempty"`
	// Removals are oldest first.
	Removals []Removal `json:"removals,omitempty"`
	// PhotoTakenBack is set when that happens, until the room has another photo or cut.
	PhotoTakenBack bool `json:"photoTakenBack,omitzero"`
	// ChatErasures counts the deleted accounts whose messages were taken out of the chat.
	ChatErasures int `json:"chatErasures,omitzero"`

	Changed Changed `json:"changed"`

	game Game
	// state belongs to the game, and only the game's own files know its type.
	state any
}

// Game returns what is played in the room.
func (r *Room) Game() Game { return r.game }

// Footprint is about the most memory that the room takes in its life, in bytes.
func (r *Room) Footprint() int64 {
	const seatsAndResults = 16 << 10
	return seatsAndResults + r.rules().footprint(r)
}

// Changed has the version at which each thing that can be subscribed to last changed.
type Changed struct {
	Room int `json:"room"`
	// Board is where the game's pieces lie.
	Board int `json:"board"`
	// BoardReset is when the pieces were last replaced as a whole.
	BoardReset int `json:"boardReset"`
	Timer      int `json:"timer"`
	Chat       int `json:"chat"`
}

// Opening says who opens a room. A blank title is their nickname.
type Opening struct{ MemberID, Nickname, Title string }

// Check refuses a nickname or a title that no room could have, before costly work is done for one.
func (o Opening) Check() error {
	_, _, err := o.clean()
	return err
}

func (o Opening) clean() (nickname, title string, err error) {
	if nickname, err = CleanNickname(o.Nickname); err == nil {
		title, err = cleanTitle(o.Title, nickname)
	}
	return nickname, title, err
}

// open makes a room's first entry, which starts with the event that create returns. The commands
// in then add to it, once the maker is seated.
func (o Opening) open(now Time, rng *rand.Rand, create func(opened) (event, error), then ...Command) (Change, error) {
	nickname, title, err := o.clean()
	if err != nil {
		return Change{}, err
	}
	created, err := create(opened{ID: NewID(rng), Code: newCode(rng, roomCodeLength), Title: title})
	if err != nil {
		return Change{}, err
	}
	d := new(Room).draft(now, rng)
	d.emit(created)
	host := &joined{PlayerID: NewID(rng), MemberID: o.MemberID, Nickname: nickname}
	d.emit(host)
	d.emit(&hostChanged{PlayerID: host.PlayerID})
	for _, command := range then {
		if err := command(d); err != nil {
			return Change{}, err
		}
	}
	d.entry.Activity = true
	return d.finish(), nil
}

func cleanTitle(typed, hostNickname string) (string, error) {
	return cleanText(cmp.Or(trim(typed), hostNickname), "title", maxTitle, "")
}

// SetTitle renames the room. A blank title is the host's nickname.
func SetTitle(by, typed string) Command {
	return func(d *draft) error {
		if err := d.host(by); err != nil {
			return err
		}
		title, err := cleanTitle(typed, d.Host().Nickname)
		if err == nil && title != d.Title {
			d.emit(&titleSet{Title: title})
		}
		return err
	}
}

// DeleteRoom ends the room for everyone. It is for the room's owner, who needs no seat.
func DeleteRoom(by string) Command {
	return func(d *draft) error {
		if by == d.rules().owner(d.Room) {
			return CloseRoom(d)
		}
		p, err := d.seated(by)
		switch {
		case err != nil:
			return err
		case p.ID == d.HostID:
			return Errorf(NotAllowed, "Only the person who made this can delete it. You can leave it.").Because("NOT_OWNER")
		default:
			return Errorf(NotHost, "Only its owner can delete this room.").Because("NOT_OWNER")
		}
	}
}

// CloseRoom is DeleteRoom for whoever runs the server.
func CloseRoom(d *draft) error {
	d.emit(&deleted{})
	return nil
}

func (r *Room) isOwner(p *Player) bool { return p.isPerson() && p.MemberID == r.rules().owner(r) }

var errOwnersSeat = Errorf(NotAllowed, "That player made this, so their seat can't be taken from them.").Because("OWNERS_SEAT").At("playerId")

// IsConcluded reports whether the room's game is over for good.
func (r *Room) IsConcluded() bool { return r.Phase == PhaseFinished && r.rules().endsAtFinish() }

// ExpiresAt is when the room goes by its game's rule, unless there is activity before then. It may be Never.
func (r *Room) ExpiresAt() Time { return r.rules().expiresAt(r) }

// Deadline is the next instant at which the room changes by itself, if only by expiring.
func (r *Room) Deadline() Time { return min(r.rules().deadline(r), r.ExpiresAt()) }

// NextStep returns when a room that is being watched next has to be decided, and with which
// command: nil, if only a deadline is due. Its game makes moves of its own only while a person is online.
func (r *Room) NextStep(online map[string]bool) (Command, Time) {
	if !r.hasPersonOnline(online) {
		return nil, r.Deadline()
	}
	move, at := r.rules().ownMove(r)
	return move, min(at, r.Deadline())
}

// IsGone reports whether the room is deleted or has expired.
func (r *Room) IsGone(now Time) bool { return r.Deleted || now >= r.ExpiresAt() }

// ErrNoRoom is the one answer for a room that is missing, gone, or somebody else's.
var ErrNoRoom = Errorf(NotFound, "There is no such room, or you have no seat in it.")

// opened is the part of a room's first event that every game has.
type opened struct {
	ID    string `json:"id"`
	Code  string `json:"code"`
	Title string `json:"title"`
}

// start makes the zero Room one of a game, with the game's first state.
func (e opened) start(r *Room, game Game, state any) {
	r.ID, r.Code, r.Title, r.CreatedAt = e.ID, e.Code, e.Title, r.At
	r.game, r.state = game, state
}

type titleSet struct {
	Title string `json:"title"`
}

func (e *titleSet) apply(r *Room) { r.Title = e.Title }

type deleted struct{}

func (*deleted) apply(r *Room) { r.Deleted = true }
