package model

import (
	"math/rand/v2"
	"slices"
)

const inTray = -1

// SoloStatus is how a solo game stands.
type SoloStatus string

// The statuses of a solo game.
const (
	SoloPlaying SoloStatus = "PLAYING"
	SoloPaused  SoloStatus = "PAUSED"
	SoloWon     SoloStatus = "WON"
	SoloLost    SoloStatus = "LOST"
)

// Solo is the whole state of a solo game, secrets included. Its JSON is the stored format.
// Like a Room, it is never changed once it has been returned.
type Solo struct {
	ID       string      `json:"id"`
	MemberID string      `json:"memberId"`
	Version  int         `json:"version"`
	Status   SoloStatus  `json:"status"`
	Picture  SoloPicture `json:"picture"`
	Grid     `json:"grid"`
	// Tiles keep the order in which they were shuffled.
	Tiles        []Tile `json:"tiles"`
	LimitSeconds int    `json:"limitSeconds"`
	// OwnLimit is whether the player chose LimitSeconds.
	OwnLimit bool `json:"ownLimit,omitzero"`
	// Untimed says that the clock never runs.
	Untimed bool `json:"untimed,omitzero"`
	// Waiting marks a pause before the clock has ever run, which the first move ends.
	Waiting bool `json:"waiting,omitzero"`
	// RemainingMs is the time that was left at Since.
	RemainingMs int  `json:"remainingMs"`
	Since       Time `json:"since"`
	CreatedAt   Time `json:"createdAt"`
	ActiveAt    Time `json:"activeAt"`

	// CreateKey is stored beside the first version, and is not read back.
	CreateKey CreateKey `json:"-"`
}

// Tile is one tile of the grid. Home is secret.
type Tile struct {
	ID   string `json:"id"`
	Home int    `json:"home"`
	Cell int    `json:"cell"`
}

// ErrNoSolo is the one answer for a solo game that is missing, expired, or somebody else's.
var ErrNoSolo = Errorf(NotFound, "There is no such solo game.")

// SoloSetup is what a player chooses for a new game, besides its picture.
type SoloSetup struct {
	Grid
	// OwnLimit is in seconds. Without one, the limit suits the grid.
	OwnLimit *int
	// Wait keeps the clock from running until the first move, or until the game is resumed.
	Wait bool
	// Untimed keeps it from running at all.
	Untimed bool
}

// Check refuses a setup that no game can have.
func (s SoloSetup) Check() error {
	if s.Untimed && s.OwnLimit != nil {
		return Errorf(InvalidInput, "An untimed game has no limitSeconds.").At("limitSeconds")
	}
	_, err := s.LimitSeconds(s.OwnLimit)
	return err
}

// NewSolo starts a game from a setup that has passed Check.
func NewSolo(memberID string, picture SoloPicture, setup SoloSetup, now Time, rng *rand.Rand) *Solo {
	s := &Solo{
		ID: NewID(rng), MemberID: memberID, Version: 1, Picture: picture, Grid: setup.Grid,
		LimitSeconds: valueOr(setup.OwnLimit, setup.suitedLimit()), OwnLimit: setup.OwnLimit != nil, Untimed: setup.Untimed,
		Since: now, CreatedAt: now, ActiveAt: now,
	}
	s.reshuffle(setup.Wait, rng)
	return s
}

// SoloCommand is one request to a solo game. It writes to a copy that has been read at its time.
type SoloCommand func(*Solo) error

// Decide lets the limit pass if it has, then runs the command, which may be nil. It returns s
// itself when nothing changed. A refusal can come with a change: the loss that caused it.
func (s *Solo) Decide(command SoloCommand, now Time) (*Solo, error) {
	if now >= s.ExpiresAt() {
		return s, ErrNoSolo
	}
	next := s.at(now)
	next.Version++
	var refusal error
	if command != nil {
		attempt := *next
		attempt.Tiles, attempt.ActiveAt = slices.Clone(s.Tiles), next.Since
		if refusal = command(&attempt); refusal == nil {
			return &attempt, nil
		}
	}
	if next.Status == s.Status {
		return s, refusal
	}
	return next, refusal
}

func (s *Solo) clockRuns() bool { return s.Status == SoloPlaying && !s.Untimed }

func (s *Solo) at(now Time) *Solo {
	read := *s
	read.Since = max(now, s.Since)
	if s.clockRuns() {
		if read.RemainingMs = max(s.RemainingMs-int(read.Since-s.Since), 0); read.RemainingMs == 0 {
			read.Status = SoloLost
		}
	}
	return &read
}

// ExpiresAt is when the game goes, unless it is played before then.
func (s *Solo) ExpiresAt() Time {
	return min(s.ActiveAt.Add(idleLifetime), s.CreatedAt.Add(maxLifetime))
}

// Deadline is the next instant at which the game changes by itself.
func (s *Solo) Deadline() Time {
	if s.clockRuns() {
		return min(s.Since+Time(s.RemainingMs), s.ExpiresAt())
	}
	return s.ExpiresAt()
}

// PlaceTile puts a tile in a cell, or in the tray when cell is nil. A tile already in the cell
// goes to where this one was.
func PlaceTile(tileID string, cell *int) SoloCommand {
	return func(s *Solo) error {
		if err := s.isUnfinished(); err != nil {
			return err
		}
		i := s.tileIndex(tileID)
		switch {
		case s.Status == SoloPaused && !s.Waiting:
			return Errorf(Paused, "The game is paused.")
		case i < 0:
			return Errorf(NotFound, "There is no such tile in this game.").At("tileId")
		case cell != nil && (*cell < 0 || *cell >= s.cells()):
			return Errorf(InvalidInput, "cell must be 0 to %d, or null for the tray.", s.cells()-1).At("cell")
		}
		if j := slices.IndexFunc(s.Tiles, func(t Tile) bool { return cell != nil && t.Cell == *cell }); j >= 0 {
			s.Tiles[j].Cell = s.Tiles[i].Cell
		}
		s.Tiles[i].Cell = valueOr(cell, inTray)
		s.run()
		if s.solved() {
			s.Status = SoloWon
		}
		return nil
	}
}

// PauseSolo stops the clock, or with false starts it again.
func PauseSolo(paused bool) SoloCommand {
	return func(s *Solo) error {
		if err := s.isUnfinished(); err != nil {
			return err
		}
		if paused {
			s.Status = SoloPaused
		} else {
			s.run()
		}
		return nil
	}
}

func (s *Solo) run() { s.Status, s.Waiting = SoloPlaying, false }

// ResetSolo reshuffles and refills the clock, on another picture if one is given. wait is as in
// SoloSetup.
func ResetSolo(picture *SoloPicture, wait bool, rng *rand.Rand) SoloCommand {
	return func(s *Solo) error {
		s.Picture = valueOr(picture, s.Picture)
		s.reshuffle(wait, rng)
		return nil
	}
}

func (s *Solo) reshuffle(wait bool, rng *rand.Rand) {
	s.Status, s.Waiting, s.RemainingMs, s.Tiles = SoloPlaying, wait, s.LimitSeconds*1000, nil
	if wait {
		s.Status = SoloPaused
	}
	homes := rng.Perm(s.cells())
	for slices.IsSorted(homes) {
		shuffle(rng, homes)
	}
	for _, home := range homes {
		s.Tiles = append(s.Tiles, Tile{ID: NewID(rng), Home: home, Cell: inTray})
	}
}

func (s *Solo) isUnfinished() error {
	switch s.Status {
	case SoloLost:
		return Errorf(TimeUp, "Time is up. Reset the game to play again.")
	case SoloWon:
		return Errorf(WrongPhase, "The game is won. Reset it to play again.")
	default:
		return nil
	}
}

func (s *Solo) tileIndex(id string) int {
	return slices.IndexFunc(s.Tiles, func(t Tile) bool { return t.ID == id })
}

// TileArea returns the part of the photo that a tile shows.
func (s *Solo) TileArea(id string) (area Rect, ok bool) {
	i := s.tileIndex(id)
	if i < 0 {
		return Rect{}, false
	}
	return s.area(s.Picture.Photo, s.Tiles[i].Home), true
}
