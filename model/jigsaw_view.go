package model

// TableView is what players and watchers alike see of a jigsaw.
type TableView struct {
	JigsawSetup
	LooseCount int
	PlayedMs   int
	FinishedAt *Time

	jigsaw *Room
}

// RoomID says whose cut goes with the view.
func (v *TableView) RoomID() string { return v.jigsaw.ID }

// Table returns the whole table.
func (v *TableView) Table() *TableUpdate { return v.jigsaw.TableSince(0) }

// ReplayOf returns the replay, given the jigsaw's cut, or nil until the finish.
func (v *TableView) ReplayOf(cut JigsawCut) *Replay {
	if v.FinishedAt == nil {
		return nil
	}
	return v.jigsaw.jigsawReplay(cut)
}

// JigsawView is a jigsaw as one of its players sees it.
type JigsawView struct {
	SharedView
	SeatView
	TableView
	// Maker is nil while they have no seat.
	Maker *PlayerView
	// ExpiresAt is nil unless the server gives jigsaws a lifetime.
	ExpiresAt *Time
}

// WatchedJigsawView is a jigsaw as the holder of its watch link sees it.
type WatchedJigsawView struct {
	SharedView
	JoinOffer
	TableView
}

// JigsawView returns what a member may see of a jigsaw.
func (r *Room) JigsawView(memberID string, c ViewContext) (*JigsawView, error) {
	if err := r.AdmitTo(JigsawGame, Viewer{MemberID: memberID}, c.Now); err != nil {
		return nil, err
	}
	shared, seat := r.viewForMember(memberID, r.jigsawPlayers(c), c)
	view := &JigsawView{SharedView: shared, SeatView: seat, TableView: r.tableView(), ExpiresAt: c.JigsawLifetime.endOf(r)}
	if maker := r.SeatOf(r.MakerID); maker != nil {
		view.Maker = new(viewOf(maker.ID, shared.Players))
	}
	return view, nil
}

// WatchedJigsawView returns what the holder of a watch link may see of a jigsaw.
func (r *Room) WatchedJigsawView(token string, c ViewContext) (*WatchedJigsawView, error) {
	if err := r.AdmitTo(JigsawGame, Viewer{WatchToken: token}, c.Now); err != nil {
		return nil, err
	}
	shared, offer := r.viewForWatcher(r.jigsawPlayers(c), c)
	return &WatchedJigsawView{SharedView: shared, JoinOffer: offer, TableView: r.tableView()}, nil
}

func (r *Room) tableView() TableView {
	v := TableView{JigsawSetup: r.Jigsaw.JigsawSetup, LooseCount: r.Jigsaw.LooseCount, PlayedMs: r.Jigsaw.PlayedMs, jigsaw: r}
	if r.Phase == PhaseFinished {
		v.FinishedAt = &r.History[0].EndedAt
	}
	return v
}

func (r *Room) jigsawPlayers(c ViewContext) []PlayerView {
	views := make([]PlayerView, len(r.Players))
	for i := range r.Players {
		views[i] = r.Players[i].view(c)
		views[i].Score = r.Jigsaw.contributionOf(r.Players[i].MemberID).Score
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
}

// Score is a player's contribution.
type Score struct {
	PlayerID string
	Score    int
}

// TableSince returns what changed on a jigsaw's table after a version. After 0, or a version that
// the room has not had, it is the whole table.
func (r *Room) TableSince(version int) *TableUpdate {
	update := &TableUpdate{RoomID: r.ID, Version: r.Changed.Board, LooseCount: r.Jigsaw.LooseCount}
	if version <= 0 || version > r.Version {
		version, update.Reset = 0, true
	}
	for piece, record := range r.Jigsaw.Table.changedSince(version) {
		if record.Leader != piece {
			update.Joins = append(update.Joins, PieceJoin{Piece: piece, To: record.Leader})
		} else {
			update.Groups = append(update.Groups, PieceGroup{Piece: piece, X: record.X, Y: record.Y, Rotation: record.Rotation, Layer: record.Layer, Placed: record.Placed})
		}
	}
	for _, c := range r.Jigsaw.Contributions {
		if c.Version <= version {
			continue
		}
		if p := r.SeatOf(c.MemberID); p != nil {
			update.Scores = append(update.Scores, Score{PlayerID: p.ID, Score: c.Score})
		}
	}
	return update
}
