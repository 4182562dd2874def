package model

// TableView is what players and watchers alike see of a jigsaw.
type TableView struct {
	JigsawSetup
	LooseCount int
	PlayedMs   int
	FinishedAt *Time

	jigsaw JigsawRoom
}

// OnTable returns the part that both views of a jigsaw have.
func (v *TableView) OnTable() *TableView { return v }

// RoomID says whose cut goes with the view.
func (v *TableView) RoomID() string { return v.jigsaw.ID }

// Table returns the whole table.
func (v *TableView) Table() *TableUpdate { return v.jigsaw.TableSince(0) }

// ReplayOf returns the replay, given the jigsaw's cut, or nil until the finish.
func (v *TableView) ReplayOf(cut JigsawCut) *Replay {
	if v.FinishedAt == nil {
		return nil
	}
	return v.jigsaw.replay(cut)
}

// JigsawView is a jigsaw as one of its players sees it.
type JigsawView struct {
	SeatView
	TableView
}

// Maker is the jigsaw's owner.
func (v *JigsawView) Maker() *PlayerView { return v.Owner }

// Trays are oldest first.
func (v *JigsawView) Trays() []Tray { return v.jigsaw.trays() }

// DailyDate is the album's day whose puzzle this is, or nil.
func (v *TableView) DailyDate() *Date { return unlessZero(v.Day) }

// WatchedJigsawView is a jigsaw as a watcher sees it.
type WatchedJigsawView struct {
	WatcherView
	TableView
}

func (jigsawRules) memberView(r *Room, seat SeatView, c ViewContext) GameRoom {
	if end := c.JigsawLifetime.endOf(r); end != nil && *end < r.ExpiresAt() {
		seat.ExpiresAt = end
	}
	return &JigsawView{SeatView: seat, TableView: r.AsJigsaw().view()}
}

func (jigsawRules) watcherView(r *Room, watcher WatcherView, _ ViewContext) WatchedGameRoom {
	return &WatchedJigsawView{WatcherView: watcher, TableView: r.AsJigsaw().view()}
}

func (r JigsawRoom) view() TableView {
	v := TableView{JigsawSetup: r.JigsawSetup, LooseCount: r.LooseCount, PlayedMs: r.PlayedMs, jigsaw: r}
	if r.Phase == PhaseFinished {
		v.FinishedAt = &r.History[0].EndedAt
	}
	return v
}

// players have their contributions as their scores.
func (j jigsawRules) players(r *Room, c ViewContext) []PlayerView {
	views := j.plainRules.players(r, c)
	for i, p := range r.Players {
		views[i].Score = r.AsJigsaw().contributionOf(p.MemberID).Score
	}
	return views
}

// TableUpdate brings a client's table up to Version. Nothing in it depends on the viewer.
type TableUpdate struct {
	RoomID string
	// Version is the room's version at the table's last change.
	Version    int
	Reset      bool
	Joins      []PieceJoin
	Groups     []PieceGroup
	Scores     []Score
	LooseCount int
	PlayedMs   int
	DroppedAt  Time
	// Trays is nil unless they have changed, and Tidied unless somebody has tidied.
	Trays  []Tray
	Tidied *Tidying
}

// PieceJoin says that the groups of two pieces are one.
type PieceJoin struct{ Piece, To int }

// PieceGroup says where the group of a piece lies.
type PieceGroup struct {
	Piece    int
	X, Y     float64
	Rotation int
	Layer    int
	Placed   bool
	// TrayID is nil for a group on the table.
	TrayID *int
}

// Score is a player's contribution.
type Score struct {
	PlayerID string
	Score    int
}

// TableSince returns what changed on a jigsaw's table after a version. After 0, or a version that
// the room has not had, it is the whole table.
func (r JigsawRoom) TableSince(version int) *TableUpdate {
	update := &TableUpdate{RoomID: r.ID, Version: r.Changed.Board, LooseCount: r.LooseCount, PlayedMs: r.PlayedMs, DroppedAt: r.DroppedAt}
	if version <= 0 || version > r.Version {
		version, update.Reset = 0, true
	}
	if update.Reset || r.Rack.Version > version {
		update.Trays = r.trays()
	}
	if !update.Reset && r.Tidied.Version > version {
		update.Tidied = new(r.Tidied)
	}
	for piece, record := range r.Table.changedSince(version) {
		if record.Leader != piece {
			update.Joins = append(update.Joins, PieceJoin{Piece: piece, To: record.Leader})
		} else {
			update.Groups = append(update.Groups, PieceGroup{
				Piece: piece, X: record.X, Y: record.Y, Rotation: record.Rotation, Layer: record.Layer, Placed: record.Placed, TrayID: unlessZero(record.Tray),
			})
		}
	}
	for _, c := range r.Contributions {
		if c.Version <= version {
			continue
		}
		if p := r.SeatOf(c.MemberID); p != nil {
			update.Scores = append(update.Scores, Score{PlayerID: p.ID, Score: c.Score})
		}
	}
	return update
}
