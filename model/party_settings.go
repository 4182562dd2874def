package model

import (
	"cmp"
	"slices"
)

const (
	minTurnSeconds = 5
	maxTurnSeconds = 300
	maxTimePercent = 300
)

// HandSizes are the values that Settings.PiecesPerPlayer can take.
var HandSizes = []int{3, 4, 5, 6, 8, 10}

// Settings are the host's choices for a room.
type Settings struct {
	PiecesPerPlayer int        `json:"piecesPerPlayer"`
	TurnSeconds     int        `json:"turnSeconds"`
	Difficulty      Difficulty `json:"difficulty"`
}

var defaultSettings = Settings{PiecesPerPlayer: 4, TurnSeconds: 20, Difficulty: Easy}

// SettingsChange has the settings to change. A nil field keeps its value.
type SettingsChange struct {
	PiecesPerPlayer *int
	TurnSeconds     *int
	Difficulty      *Difficulty
}

func (c SettingsChange) over(s Settings) (Settings, error) {
	s.PiecesPerPlayer = valueOr(c.PiecesPerPlayer, s.PiecesPerPlayer)
	s.TurnSeconds = valueOr(c.TurnSeconds, s.TurnSeconds)
	s.Difficulty = valueOr(c.Difficulty, s.Difficulty)
	if !slices.Contains(HandSizes, s.PiecesPerPlayer) {
		return s, Errorf(InvalidInput, "piecesPerPlayer must be 3, 4, 5, 6, 8 or 10.").At("settings", "piecesPerPlayer")
	}
	if s.TurnSeconds < minTurnSeconds || s.TurnSeconds > maxTurnSeconds {
		return s, Errorf(InvalidInput, "turnSeconds must be %d to %d.", minTurnSeconds, maxTurnSeconds).At("settings", "turnSeconds")
	}
	return s, s.Difficulty.check("settings", "difficulty")
}

func (d Difficulty) check(field ...string) error {
	if d != Easy && d != Normal && d != Hard {
		return Errorf(InvalidInput, "difficulty must be EASY, NORMAL or HARD.").At(field...)
	}
	return nil
}

// UpdateSettings changes the hand size in the lobby, and the difficulty until the order is drawn.
// The turn time can change at any time, and counts from the next turn.
func UpdateSettings(by string, change SettingsChange) Command {
	return partyCommand(by, func(d partyDraft) error {
		if err := d.host(by); err != nil {
			return err
		}
		drawn := d.Order != nil
		if err := d.mayAct(drawn); err != nil {
			return err
		}
		settings, err := change.over(d.Settings)
		if err != nil {
			return err
		}
		if settings.PiecesPerPlayer != d.Settings.PiecesPerPlayer && d.Phase != PhaseLobby {
			return Errorf(WrongPhase, "The photo is already cut. Return to the lobby to change piecesPerPlayer.").At("settings", "piecesPerPlayer")
		}
		if settings.Difficulty != d.Settings.Difficulty && drawn {
			return Errorf(WrongPhase, "The order is drawn. The difficulty can change with a restart or a rematch.").At("settings", "difficulty")
		}
		d.setSettings(settings)
		return nil
	})
}

func (d partyDraft) setSettings(settings Settings) {
	if settings != d.Settings {
		d.emit(&settingsChanged{settings})
	}
}

// SetExtraTime lengthens one player's clocks, from the next turn.
func SetExtraTime(by, playerID string, timePercent int) Command {
	return partyCommand(by, func(d partyDraft) error {
		if err := cmp.Or(d.host(by), d.mayAct(d.Phase == PhasePlaying)); err != nil {
			return err
		}
		p := d.player(playerID)
		switch {
		case p == nil:
			return errNoPlayer
		case timePercent < plainTimePercent || timePercent > maxTimePercent:
			return Errorf(InvalidInput, "timePercent must be %d to %d.", plainTimePercent, maxTimePercent).At("timePercent")
		case timePercent != p.AtParty().TimePercent:
			d.emit(&extraTimeSet{PlayerID: playerID, TimePercent: timePercent})
		}
		return nil
	})
}

// clockMs is what each of a player's two clocks starts with.
func (g *Party) clockMs(p *Player) int {
	return g.Settings.TurnSeconds * 1000 * p.AtParty().TimePercent / 100
}

type settingsChanged struct{ Settings }

func (e *settingsChanged) apply(r *Room) { r.AsParty().Settings = e.Settings }

type extraTimeSet struct {
	PlayerID    string `json:"playerId"`
	TimePercent int    `json:"timePercent"`
}

func (e *extraTimeSet) apply(r *Room) {
	r.player(e.PlayerID).editAtParty(func(seat *PartySeat) { seat.TimePercent = e.TimePercent })
}
