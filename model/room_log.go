package model

import (
	"encoding/json"
	"fmt"
	"reflect"
)

// Format is the version of the JSON in which entries, snapshots, keepsakes and solo games are
// stored. Fields and event kinds may be added under it; renaming or removing one needs a new
// version and a migration.
const Format = 1

// Entry is one row of a room's log: what one command, and the deadlines before it, made happen.
type Entry struct {
	At Time `json:"at"`
	// By is the id of the player who gave the command, when a person did.
	By string `json:"by,omitempty"`
	// Activity says whether the entry puts off the room's expiry.
	Activity bool   `json:"activity,omitzero"`
	Events   Events `json:"events"`
}

// An event is a fact. It records whatever was drawn or worked out, so applying it needs no rule.
type event interface{ apply(*Room) }

// A frequent event is not pushed to those who follow the room as a whole, unless its apply sets
// Changed.Room. Every other event is.
type frequent interface{ isFrequent() }

// Events are stored as [{"kind": {fields}}, …].
type Events []event

var eventKinds = map[string]event{
	"created":         (*partyCreated)(nil),
	"deleted":         (*deleted)(nil),
	"joined":          (*joined)(nil),
	"left":            (*left)(nil),
	"titleSet":        (*titleSet)(nil),
	"renamed":         (*renamed)(nil),
	"messageKeyed":    (*messageKeyed)(nil),
	"satOut":          (*satOut)(nil),
	"hiddenSet":       (*hiddenSet)(nil),
	"hostChanged":     (*hostChanged)(nil),
	"settingsChanged": (*settingsChanged)(nil),
	"extraTimeSet":    (*extraTimeSet)(nil),
	"photoSet":        (*photoSet)(nil),
	"watchLinkSet":    (*watchLinkSet)(nil),
	"invited":         (*invited)(nil),
	"chatted":         (*chatted)(nil),
	"seatClaimed":     (*seatClaimed)(nil),
	"piecesRekeyed":   (*piecesRekeyed)(nil),
	"cutMade":         (*cutMade)(nil),
	"dealt":           (*dealt)(nil),
	"roundStarted":    (*roundStarted)(nil),
	"turnStarted":     (*turnStarted)(nil),
	"clockSet":        (*clockSet)(nil),
	"moved":           (*moved)(nil),
	"locked":          (*locked)(nil),
	"strayed":         (*strayed)(nil),
	"missedSet":       (*missedSet)(nil),
	"awaySet":         (*awaySet)(nil),
	"memberRemoved":   (*memberRemoved)(nil),
	"paused":          (*paused)(nil),
	"resumed":         (*resumed)(nil),
	"voteSet":         (*voteSet)(nil),
	"roundEnded":      (*roundEnded)(nil),
	"kept":            (*kept)(nil),
	"lobbyReopened":   (*lobbyReopened)(nil),
	"ejected":         (*ejected)(nil),
	"pardoned":        (*pardoned)(nil),
	"codeChanged":     (*codeChanged)(nil),
	"chatErased":      (*chatErased)(nil),
	"piled":           (*piled)(nil),
	"unpiled":         (*unpiled)(nil),
	"pilePreferred":   (*pilePreferred)(nil),
	"photoDrawn":      (*photoDrawn)(nil),
	"drawUndone":      (*drawUndone)(nil),
	"pileTurned":      (*pileTurned)(nil),
	"photoRevealed":   (*photoRevealed)(nil),
	"roundTallied":    (*roundTallied)(nil),
	"totalsReset":     (*totalsReset)(nil),
	"jigsawCreated":   (*jigsawCreated)(nil),
	"groupsMoved":     (*groupsMoved)(nil),
	"groupsJoined":    (*groupsJoined)(nil),
	"groupPlaced":     (*groupPlaced)(nil),
	"contributorSet":  (*contributorSet)(nil),
	"scoreRegained":   (*scoreRegained)(nil),
	"timePlayed":      (*timePlayed)(nil),
}

var eventNames = func() map[reflect.Type]string {
	names := map[reflect.Type]string{}
	for name, kind := range eventKinds {
		names[reflect.TypeOf(kind)] = name
	}
	return names
}()

// MarshalJSON implements json.Marshaler.
func (events Events) MarshalJSON() ([]byte, error) {
	tagged := make([]map[string]event, len(events))
	for i, e := range events {
		tagged[i] = map[string]event{eventNames[reflect.TypeOf(e)]: e}
	}
	return json.Marshal(tagged)
}

// UnmarshalJSON implements json.Unmarshaler.
func (events *Events) UnmarshalJSON(data []byte) error {
	var tagged []map[string]json.RawMessage
	if err := json.Unmarshal(data, &tagged); err != nil {
		return err
	}
	*events = nil
	for _, one := range tagged {
		if len(one) != 1 {
			return fmt.Errorf("an event has %d kinds, not one", len(one))
		}
		for name, fields := range one {
			kind, known := eventKinds[name]
			if !known {
				return fmt.Errorf("unknown event %q: a newer Jogak wrote this log", name)
			}
			e := reflect.New(reflect.TypeOf(kind).Elem()).Interface().(event)
			if err := json.Unmarshal(fields, e); err != nil {
				return fmt.Errorf("event %q: %w", name, err)
			}
			*events = append(*events, e)
		}
	}
	return nil
}
