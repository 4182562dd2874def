package model

import "slices"

// SoloView is a solo game without its tiles' places.
type SoloView struct {
	ID      string
	Version int
	Status  SoloStatus
	Waiting bool
	Grid
	Photo        *PhotoView
	Tiles        []TileView
	LimitSeconds int
	OwnLimit     bool
	Untimed      bool
	RemainingMs  int
	CountedMs    *int
	ServerTime   Time
	ExpiresAt    Time
}

// TileView is a tile, and the cell that the player has put it in.
type TileView struct {
	ID        string
	ImageURL  string
	Cell      *int
	Misplaced bool
}

// Honours reports whether a grant for the game's photo is still good.
func (s *Solo) Honours(g Grant, now Time) bool {
	return now < s.ExpiresAt() && g.OwnerID == s.ID && g.Viewer == s.MemberID && g.PhotoID == s.Picture.Photo.ID
}

// View returns the game as its player sees it.
func (s *Solo) View(now Time, links Links) *SoloView {
	read := s.at(now)
	v := &SoloView{
		ID: s.ID, Version: s.Version, Status: s.Status, Waiting: s.Waiting, Grid: s.Grid, LimitSeconds: s.LimitSeconds,
		Photo:       s.Picture.Photo.view(seesAll, Grant{Capacity: SoloGrant, OwnerID: s.ID, Viewer: s.MemberID}, links),
		RemainingMs: read.RemainingMs, ServerTime: read.Since, ExpiresAt: s.ExpiresAt(), Untimed: s.Untimed,
		// Games stored by 0.1.0 do not say, but only a player can have chosen an unusual limit.
		OwnLimit: s.OwnLimit || s.LimitSeconds != s.suitedLimit(),
	}
	if record := s.Record(); record != nil {
		v.CountedMs = &record.TimeMs
	}
	misplaced := s.misplaced()
	for _, t := range s.Tiles {
		tile := TileView{ID: t.ID, ImageURL: links.tile(s.ID, t.ID), Misplaced: slices.Contains(misplaced, t.Cell)}
		if t.Cell != inTray {
			tile.Cell = new(t.Cell)
		}
		v.Tiles = append(v.Tiles, tile)
	}
	return v
}
