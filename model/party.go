package model

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"time"
)

const (
	// MaxPlayers is the number of seats at a party game.
	MaxPlayers = 12
	minPlayers = 2

	idleLifetime = 24 * time.Hour
	maxLifetime  = 72 * time.Hour

	partyHostPatience = 2 * time.Minute
)

// Party is the state of a party game. Room embeds it, so its fields are the room's in JSON.
type Party struct {
	Settings Settings `json:"settings,omitzero"`
	Cut      []Rect   `json:"cut,omitempty"`
	// Pieces are sorted by their random ids, so their order says nothing of their places.
	Pieces   []*Piece `json:"pieces,omitempty"`
	TopLayer int      `json:"topLayer,omitzero"`
	// Order holds player ids, once it is drawn.
	Order     []string `json:"order,omitempty"`
	Round     int      `json:"round"`
	StartedAt Time     `json:"startedAt,omitzero"`
	// Turn outlives its round, so that turn numbers go on rising.
	Turn  Turn   `json:"turn,omitzero"`
	Vote  *Vote  `json:"vote,omitempty"`
	Pause *Pause `json:"pause,omitempty"`
	// PausedMs is how long the round's pauses have lasted, less the present one.
	PausedMs int  `json:"pausedMs,omitzero"`
	Pile     Pile `json:"pile,omitzero"`
}

// PartySeat is what the party game keeps of each player.
type PartySeat struct {
	// Skill is empty for a person.
	Skill       Skill `json:"skill,omitempty"`
	TimePercent int   `json:"timePercent"`
	MissedTurns int   `json:"missedTurns,omitzero"`
	// SittingOut says that the player chose to be away, and only for this round.
	SittingOut bool `json:"sittingOut,omitzero"`
	// Latecomer says that the player came after the cut, and only watches until the next one.
	Latecomer bool  `json:"latecomer,omitzero"`
	Tally     Tally `json:"tally,omitzero"`
}

// NewParty opens the lobby of a party game, with its creator as the host.
func NewParty(opening Opening, settings SettingsChange, now Time, rng *rand.Rand) (Change, error) {
	return opening.open(now, rng, func(room opened) (event, error) {
		chosen, err := settings.over(defaultSettings)
		return &partyCreated{opened: room, Settings: chosen}, err
	})
}

type partyCreated struct {
	opened
	Settings Settings `json:"settings"`
}

func (e *partyCreated) apply(r *Room) {
	e.opened.apply(r)
	r.Settings, r.Phase = e.Settings, PhaseLobby
}

// partySeat returns the asker's seat at a party game, provided that it is in one of the phases, if any are given.
func (d *draft) partySeat(by string, phases ...Phase) (*Player, error) {
	p, err := d.seated(by)
	if err := cmp.Or(err, d.mustBe(PartyGame, WrongGame)); err != nil {
		return nil, err
	}
	return p, d.Phase.oneOf(phases...)
}

// partyHost is partySeat for commands that only the host may give.
func (d *draft) partyHost(by string, phases ...Phase) error {
	if _, err := d.partySeat(by); err != nil {
		return err
	}
	if err := d.host(by); err != nil {
		return err
	}
	return d.Phase.oneOf(phases...)
}

// oneOf refuses a phase that is not among those given, if any are.
func (p Phase) oneOf(phases ...Phase) error {
	if len(phases) > 0 && !slices.Contains(phases, p) {
		return Errorf(WrongPhase, "That can't be done while the room is in %s.", p)
	}
	return nil
}

// partyRules answers a room's questions for the party game. Each of its other methods stands
// beside the rule that it belongs to.
type partyRules struct{}

func (partyRules) seats() int                  { return MaxPlayers }
func (partyRules) seatsOpen(phase Phase) error { return phase.oneOf(PhaseLobby) }

func (partyRules) endsAtFinish() bool          { return false }
func (partyRules) hostPatience() time.Duration { return partyHostPatience }
func (partyRules) owner(r *Room) string        { return r.Host().MemberID }
func (partyRules) seatTaken(*draft, *Player)   {}

// creditReplay has nothing to do, since each step is a lock and each lock a point.
func (partyRules) creditReplay(*Replay, Result) {}

func (partyRules) footprint(*Room) int64 { return 24 << 10 }

func (partyRules) detach(r *Room) { r.Pieces = slices.Clone(r.Pieces) }

func (partyRules) expiresAt(r *Room) Time {
	return min(r.ActiveAt.Add(idleLifetime), r.CreatedAt.Add(maxLifetime))
}
