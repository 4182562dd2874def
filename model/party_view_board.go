package model

// PieceView is a piece without its secrets. It is the same for everyone who may see the piece.
type PieceView struct {
	ID         string
	Version    int
	State      PieceState
	ImageURL   string
	Width      int
	Height     int
	X          *float64
	Y          *float64
	Rotation   int
	Layer      int
	Resting    bool
	LockedByID *string
}

// BoardUpdate brings a client's board up to Version. Nothing in it depends on the viewer.
type BoardUpdate struct {
	RoomID  string
	Version int
	Reset   bool
	Pieces  []PieceView
}

// TimerUpdate is the clocks at Version. Nothing in it depends on the viewer.
type TimerUpdate struct {
	RoomID  string
	Version int
	Timer   *TimerView
}

// TimerView is a reading of the two clocks.
type TimerView struct {
	Turn       int
	PlayerID   string
	Running    ClockKind
	Paused     bool
	ServerTime Time
	StrayMs    int
	HandMs     int
	TotalMs    int
	ClockMs    int
	EndsAt     *Time
}

// BoardSince returns the pieces outside the hands that changed after a version: all, after 0.
func (r PartyRoom) BoardSince(version int, links Links) *BoardUpdate {
	return &BoardUpdate{
		RoomID:  r.ID,
		Version: r.Version,
		Reset:   version == 0 || version < r.Changed.BoardReset,
		Pieces:  r.pieceViews(links, func(p *Piece) bool { return p.Version > version && p.State != InHand }),
	}
}

// BoardPiece returns a piece that is not in a hand, or nil.
func (r PartyRoom) BoardPiece(id string, links Links) *PieceView {
	if p := r.Piece(id); p != nil && p.State != InHand {
		return new(r.pieceView(p, links))
	}
	return nil
}

func (r PartyRoom) pieceViews(links Links, wanted func(*Piece) bool) []PieceView {
	var views []PieceView
	for _, p := range r.Pieces {
		if wanted(p) {
			views = append(views, r.pieceView(p, links))
		}
	}
	return views
}

func (r PartyRoom) pieceView(p *Piece, links Links) PieceView {
	v := PieceView{
		ID: p.ID, Version: p.Version, State: p.State, ImageURL: links.piece(r.ID, p.ID),
		Width: p.Place.W, Height: p.Place.H, Rotation: p.Rotation, Layer: p.Layer, Resting: p.Resting,
	}
	if p.Twist%180 != 0 {
		v.Width, v.Height = v.Height, v.Width
	}
	if p.State != InHand {
		v.X, v.Y = &p.Centre.X, &p.Centre.Y
	}
	if p.State == Locked {
		v.LockedByID = &p.LockedByID
	}
	return v
}

// TimerUpdate reads the clocks. It never reads past a deadline that the log does not have yet.
func (r PartyRoom) TimerUpdate(now Time) *TimerUpdate {
	update := &TimerUpdate{RoomID: r.ID, Version: r.Version}
	if r.Phase != PhasePlaying {
		return update
	}
	clocks := r.Turn.at(min(max(now, r.At), r.Deadline()))
	update.Timer = &TimerView{
		Turn: r.Turn.Number, PlayerID: r.Turn.PlayerID, Running: clocks.Running, Paused: clocks.Paused,
		ServerTime: clocks.Since, StrayMs: clocks.StrayMs, HandMs: clocks.HandMs, TotalMs: clocks.totalMs(), ClockMs: r.turnClockMs(),
	}
	if !clocks.Paused {
		update.Timer.EndsAt = new(clocks.endsAt())
	}
	return update
}
