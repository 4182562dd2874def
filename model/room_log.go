package model

import (
	"encoding/json"
	"fmt"
	"maps"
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

// roomEvents are the kinds that every game shares, by their names in the log.
var roomEvents = map[string]event{
	"deleted":        (*deleted)(nil),
	"joined":         (*joined)(nil),
	"left":           (*left)(nil),
	"titleSet":       (*titleSet)(nil),
	"renamed":        (*renamed)(nil),
	"messageKeyed":   (*messageKeyed)(nil),
	"hiddenSet":      (*hiddenSet)(nil),
	"hostChanged":    (*hostChanged)(nil),
	"watchLinkSet":   (*watchLinkSet)(nil),
	"invited":        (*invited)(nil),
	"chatted":        (*chatted)(nil),
	"seatClaimed":    (*seatClaimed)(nil),
	"memberRemoved":  (*memberRemoved)(nil),
	"reseated":       (*reseated)(nil),
	"roundEnded":     (*roundEnded)(nil),
	"kept":           (*kept)(nil),
	"ejected":        (*ejected)(nil),
	"pardoned":       (*pardoned)(nil),
	"codeChanged":    (*codeChanged)(nil),
	"photoTakenBack": (*photoTakenBack)(nil),
	"chatErased":     (*chatErased)(nil),
}

// eventKinds adds each game's own. A log does not say which game it is of, so no two may share a name.
var eventKinds = func() map[string]event {
	kinds := maps.Clone(roomEvents)
	for _, game := range games {
		for name, kind := range game.events() {
			if kinds[name] != nil {
				panic("model: two kinds of event are named " + name)
			}
			kinds[name] = kind
		}
	}
	return kinds
}()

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
