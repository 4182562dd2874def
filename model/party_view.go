package model

// PartyView is what players and watchers alike see of a party game.
type PartyView struct {
	Phase      Phase
	Settings   Settings
	PieceCount int
	Round      int
	Timer      *TimerView
	Vote       *Vote
	Pause      *Pause
	Latecomers []PlayerView

	party *Room
	links Links
}

// Board returns every piece that is not in a hand.
func (v *PartyView) Board() []PieceView { return v.party.BoardSince(0, v.links).Pieces }

// Replay is nil until the finish.
func (v *PartyView) Replay() *Replay { return v.party.Replay() }

// RoomView is a party game as one of its players sees it.
type RoomView struct {
	SharedView
	SeatView
	PartyView
	History   []Result
	ExpiresAt Time
}

// Hand returns the viewer's hidden pieces.
func (v *RoomView) Hand() []PieceView {
	return v.party.pieceViews(v.links, func(p *Piece) bool { return p.isHiddenBy(v.Me.ID) })
}

// PhotoTooSmall reports whether the lobby's photo has too few pixels, or is too thin, for its pieces.
func (v *RoomView) PhotoTooSmall() bool {
	return v.Photo != nil && !v.party.Photo.canBeCutInto(max(len(v.Players), minPlayers)*v.Settings.PiecesPerPlayer)
}

// WatchView is a party game as the holder of its watch link sees it.
type WatchView struct {
	SharedView
	JoinOffer
	PartyView
}

// View returns what a member may see of a party game.
func (r *Room) View(memberID string, c ViewContext) (*RoomView, error) {
	if err := r.AdmitTo(PartyGame, Viewer{MemberID: memberID}, c.Now); err != nil {
		return nil, err
	}
	shared, seat := r.viewForMember(memberID, r.partyPlayers(c), c)
	party := r.partyView(shared.takeLatecomers(), c)
	return &RoomView{SharedView: shared, SeatView: seat, PartyView: party, History: r.History, ExpiresAt: r.ExpiresAt()}, nil
}

// WatchView returns what the holder of a watch link may see of a party game.
func (r *Room) WatchView(token string, c ViewContext) (*WatchView, error) {
	if err := r.AdmitTo(PartyGame, Viewer{WatchToken: token}, c.Now); err != nil {
		return nil, err
	}
	shared, offer := r.viewForWatcher(r.partyPlayers(c), c)
	party := r.partyView(shared.takeLatecomers(), c)
	return &WatchView{SharedView: shared, JoinOffer: offer, PartyView: party}, nil
}

func (r *Room) partyView(latecomers []PlayerView, c ViewContext) PartyView {
	return PartyView{
		Phase: r.Phase, Settings: r.Settings, PieceCount: len(r.Cut), Round: r.Round,
		Timer: r.TimerUpdate(c.Now).Timer, Vote: r.Vote, Pause: r.Pause, Latecomers: latecomers, party: r, links: c.Links,
	}
}

// partyPlayers are in turn order once it is drawn. Latecomers joined last, and come last.
func (r *Room) partyPlayers(c ViewContext) []PlayerView {
	views := make([]PlayerView, len(r.Players))
	for i := range r.Players {
		p := &r.Players[i]
		if i < len(r.Order) {
			p = r.player(r.Order[i])
		}
		v := p.view(c)
		v.MissedTurns, v.SittingOut, v.Latecomer, v.ClockMs = p.MissedTurns, p.SittingOut, p.Latecomer, r.clockMs(p)
		if p.isComputer() {
			v.Computer, v.Skill, v.Online = true, new(p.Skill), r.hasPersonOnline(c.Online)
		}
		for _, piece := range r.Pieces {
			if piece.isHiddenBy(p.ID) {
				v.HandCount++
			}
		}
		views[i] = v
	}
	return views
}
