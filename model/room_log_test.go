package model_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	. "github.com/jogak-game/jogak/model"
)

func TestTheLogGivesTheSameRoomFromTheStartAndFromAnySnapshot(t *testing.T) {
	for seed := range 10 {
		var replayed *Room
		playAtRandom(t, seed, 600, func(g *table, before *Room) {
			if replayed == nil {
				replayed = new(Room).Apply(throughJSON(t, g.log[0]))
			}
			entry := throughJSON(t, g.log[len(g.log)-1])
			replayed = replayed.Apply(entry)
			equal(t, replayed, g.Room)
			equal(t, reloaded(t, before).Apply(entry), g.Room)
		})
	}
}

func TestAStoredEntryKeepsItsNames(t *testing.T) {
	g := playing(t, 2)
	piece := g.hand("ann")[0]
	g.do(grab("ann", piece))
	equal(t, toJSON(t, g.log[len(g.log)-1]), fmt.Sprintf(
		`{"at":%d,"by":%q,"activity":true,"events":[{"moved":{"pieceId":%q,"centre":{"x":800,"y":600},"rotation":0}}]}`, noon, g.id("ann"), piece))
}

func TestALogThatCannotBeReadSaysWhy(t *testing.T) {
	for stored, want := range map[string]string{
		`[{"teleported":{}}]`:           "a newer Jogak",
		`[{"moved":{"rotation":"up"}}]`: `event "moved"`,
		`[{"left":{},"joined":{}}]`:     "2 kinds",
		`[null]`:                        "0 kinds",
	} {
		if err := json.Unmarshal([]byte(stored), new(Events)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", stored, err, want)
		}
	}
}

func FuzzEvents(f *testing.F) {
	g := playing(f, 2)
	g.fumble("ann")
	g.restart(ToLobby)
	for _, entry := range g.log {
		f.Add(toJSON(f, entry.Events))
	}
	f.Fuzz(func(t *testing.T, stored string) {
		var events Events
		if json.Unmarshal([]byte(stored), &events) == nil {
			equal(t, toJSON(t, throughJSON(t, events)), toJSON(t, events))
		}
	})
}
