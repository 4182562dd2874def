package model

// SoloView is a solo game without its tiles' places.
type SoloView struct {
	ID      string
	Version int
	Status  SoloStatus
	Grid
	Photo        *PhotoView
	Tiles        []TileView
	LimitSeconds int
	RemainingMs  int
	ServerTime   Time
	ExpiresAt    Time
}

// TileView is a tile, and the cell that the player has put it in.
type TileView struct {
	ID       string
	ImageURL string
	Cell     *int
}

// View returns the game as its player sees it.
func (s *Solo) View(now Time, links Links) *SoloView {
	read := s.at(now)
	v := &SoloView{
		ID: s.ID, Version: s.Version, Status: s.Status, Grid: s.Grid, LimitSeconds: s.LimitSeconds,
		Photo:       s.Picture.Photo.view(seesAll, Grant{Holder: SoloGrant, OwnerID: s.ID, Viewer: s.MemberID}, links),
		RemainingMs: read.RemainingMs, ServerTime: read.Since, ExpiresAt: s.ExpiresAt(),
	}
	for _, t := range s.Tiles {
		tile := TileView{ID: t.ID, ImageURL: links.tile(s.ID, t.ID)}
		if t.Cell != inTray {
			tile.Cell = new(t.Cell)
		}
		v.Tiles = append(v.Tiles, tile)
	}
	return v
}
