package model

import (
	"math/rand/v2"
	"slices"
	"time"
)

const (
	idleLifetime = 24 * time.Hour
	maxLifetime  = 72 * time.Hour
)

// Phase is the stage that a room is in.
type Phase string

// The phases, in order.
const (
	PhaseLobby    Phase = "LOBBY"
	PhaseCut      Phase = "CUT"
	PhaseDealt    Phase = "DEALT"
	PhasePlaying  Phase = "PLAYING"
	PhaseFinished Phase = "FINISHED"
)

// Room is the whole state of a party game, secrets included. Its JSON is the snapshot format.
// Nothing changes a Room once Decide or Apply has returned it, so it may be shared freely.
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

	Phase    Phase    `json:"phase"`
	Settings Settings `json:"settings"`
	// Players are in joining order.
	Players []Player  `json:"players"`
	HostID  string    `json:"hostId"`
	Photo   Photo     `json:"photo,omitzero"`
	Watch   WatchLink `json:"watch,omitzero"`

	Cut []Rect `json:"cut,omitempty"`
	// Pieces are sorted by their random ids, so their order says nothing of their places.
	Pieces   []*Piece `json:"pieces,omitempty"`
	TopLayer int      `json:"topLayer,omitzero"`
	// Order holds player ids, once it is drawn.
	Order     []string `json:"order,omitempty"`
	Round     int      `json:"round"`
	StartedAt Time     `json:"startedAt,omitzero"`
	// Turn outlives its round, so that turn numbers go on rising.
	Turn Turn  `json:"turn,omitzero"`
	Vote *Vote `json:"vote,omitempty"`
	// History is newest first.
	History []Result `json:"history,omitempty"`

	Changed Changed `json:"changed"`
}

// Changed holds the version at which each thing that can be subscribed to last changed.
type Changed struct {
	Room  int `json:"room"`
	Board int `json:"board"`
	// BoardReset is when the pieces were last replaced as a whole.
	BoardReset int `json:"boardReset"`
	Timer      int `json:"timer"`
	Chat       int `json:"chat"`
}

// NewRoom opens a room with its creator as the host. A blank title is the host's nickname.
func NewRoom(memberID, nickname, title string, settings SettingsChange, now Time, rng *rand.Rand) (Change, error) {
	nickname, err := CleanNickname(nickname)
	if err != nil {
		return Change{}, err
	}
	if trim(title) == "" {
		title = nickname
	}
	if title, err = cleanText(title, "title", maxTitle, ""); err != nil {
		return Change{}, err
	}
	chosen, err := settings.over(defaultSettings)
	if err != nil {
		return Change{}, err
	}
	d := new(Room).draft(now, rng)
	d.emit(&created{ID: NewID(rng), Code: newCode(rng, roomCodeLength), Title: title, Settings: chosen})
	host := &joined{PlayerID: NewID(rng), MemberID: memberID, Nickname: nickname}
	d.emit(host)
	d.emit(&hostChanged{PlayerID: host.PlayerID})
	d.entry.Activity = true
	return d.finish(), nil
}

// DeleteRoom ends the room for everyone.
func DeleteRoom(by string) Command {
	return func(d *draft) error {
		if err := d.host(by); err != nil {
			return err
		}
		d.emit(&deleted{})
		return nil
	}
}

// ExpiresAt is when the room goes, unless there is activity before then.
func (r *Room) ExpiresAt() Time {
	return min(r.ActiveAt.Add(idleLifetime), r.CreatedAt.Add(maxLifetime))
}

// IsGone reports whether the room is deleted or has expired.
func (r *Room) IsGone(now Time) bool { return r.Deleted || now >= r.ExpiresAt() }

// ErrNoRoom is the one answer for a room that is missing, gone, or somebody else's.
var ErrNoRoom = Errorf(NotFound, "There is no such room, or you have no seat in it.")

func (r *Room) inPhase(phases ...Phase) error {
	if !slices.Contains(phases, r.Phase) {
		return Errorf(WrongPhase, "That can't be done while the room is in %s.", r.Phase)
	}
	return nil
}

type created struct {
	ID       string   `json:"id"`
	Code     string   `json:"code"`
	Title    string   `json:"title"`
	Settings Settings `json:"settings"`
}

func (e *created) apply(r *Room) {
	r.ID, r.Code, r.Title, r.Settings = e.ID, e.Code, e.Title, e.Settings
	r.CreatedAt, r.Phase = r.At, PhaseLobby
}

type deleted struct{}

func (*deleted) apply(r *Room) { r.Deleted = true }
