package model

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"time"
)

// PartyGame is the game of hidden hands, turns and clocks.
const PartyGame Game = "PARTY"

const (
	// MaxPlayers is the number of seats at a party game.
	MaxPlayers = 12
	minPlayers = 2

	idleLifetime = 24 * time.Hour
	maxLifetime  = 72 * time.Hour

	partyHostPatience = 2 * time.Minute
)

// Party is the state of a party game.
type Party struct {
	Settings Settings `json:"settings,omitzero"`
	Cut      []Rect   `json:"cut,omitempty"`
	// Pieces are sorted by their random ids, so their order says nothing of their places.
	Pieces   []*Piece `json:"pieces,omitempty"`
	TopLayer int      `json:"topLayer,omitzero"`
	// Order lists player ids, once it is drawn.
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

// PartyRoom is a room with the state of its party game.
type PartyRoom struct {
	*Room
	*Party
}

// AsParty returns the room with its game's state, which is nil in the room of another game.
func (r *Room) AsParty() PartyRoom {
	state, _ := r.state.(*Party)
	return PartyRoom{Room: r, Party: state}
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
	e.start(r, PartyGame, &Party{Settings: e.Settings})
	r.Phase = PhaseLobby
}

// partyDraft is the draft of a party game's room.
type partyDraft struct {
	*draft
	*Party
}

func (d *draft) asParty() partyDraft { return partyDraft{draft: d, Party: d.AsParty().Party} }

func (d partyDraft) room() PartyRoom { return PartyRoom{Room: d.Room, Party: d.Party} }

// partyCommand makes a command that is refused unless the asker has a seat, and the room is a party game's.
func partyCommand(by string, decide func(partyDraft) error) Command {
	return func(d *draft) error {
		_, err := d.seated(by)
		if err := cmp.Or(err, d.game.OneOf(PartyGame)); err != nil {
			return err
		}
		return decide(d.asParty())
	}
}

// seatedIn returns the asker's seat, provided that the room is in one of the phases.
func (d partyDraft) seatedIn(by string, phases ...Phase) (*Player, error) {
	return d.SeatOf(by), d.Phase.oneOf(phases...)
}

// hostIn refuses anybody but the host, and then a room that is not in one of the phases.
func (d partyDraft) hostIn(by string, phases ...Phase) error {
	return cmp.Or(d.host(by), d.Phase.oneOf(phases...))
}

// partyRules answers a room's questions for the party game. Each of its other methods stands
// beside the rule that it belongs to.
type partyRules struct{ plainRules }

func (partyRules) name() string                { return "a party game" }
func (partyRules) seats() int                  { return MaxPlayers }
func (partyRules) seatsOpen(phase Phase) error { return phase.oneOf(PhaseLobby) }
func (partyRules) endsAtFinish() bool          { return false }
func (partyRules) hostPatience() time.Duration { return partyHostPatience }
func (partyRules) owner(r *Room) string        { return r.Host().MemberID }
func (partyRules) footprint(*Room) int64       { return 24 << 10 }

func (partyRules) copyState(r *Room) any {
	own := *r.AsParty().Party
	own.Pieces = slices.Clone(own.Pieces)
	return &own
}

func (partyRules) expiresAt(r *Room) Time {
	return min(r.ActiveAt.Add(idleLifetime), r.CreatedAt.Add(maxLifetime))
}
