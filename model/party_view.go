package model

// PartyView is what players and watchers alike see of a party game.
type PartyView struct {
	Settings   Settings
	PieceCount int
	Round      int
	Timer      *TimerView
	Vote       *Vote
	Pause      *Pause

	party PartyRoom
	links Links
}

// Board returns every piece that is not in a hand.
func (v *PartyView) Board() []PieceView { return v.party.BoardSince(0, v.links).Pieces }

// Replay is nil until the finish.
func (v *PartyView) Replay() *Replay { return v.party.Replay() }

// PhotoTakenBack reports whether the room is in its lobby for that reason.
func (v *PartyView) PhotoTakenBack() bool { return v.party.PhotoTakenBack }

// RoomView is a party game as one of its players sees it.
type RoomView struct {
	SeatView
	PartyView
	History []Result
}

// Hand returns the viewer's hidden pieces.
func (v *RoomView) Hand() []PieceView {
	return v.party.pieceViews(v.links, func(p *Piece) bool { return p.isHiddenBy(v.Me.ID) })
}

// PhotoTooSmall reports whether the lobby's photo has too few pixels, or is too thin, for its pieces.
func (v *RoomView) PhotoTooSmall() bool {
	return v.Photo != nil && !v.party.Photo.canBeCutInto(max(len(v.Players), minPlayers)*v.Settings.PiecesPerPlayer)
}

// WatchView is a party game as a watcher sees it.
type WatchView struct {
	WatcherView
	PartyView
}

func (partyRules) memberView(r *Room, seat SeatView, c ViewContext) GameRoom {
	return &RoomView{SeatView: seat, PartyView: r.AsParty().view(c), History: r.History}
}

func (partyRules) watcherView(r *Room, watcher WatcherView, c ViewContext) WatchedGameRoom {
	return &WatchView{WatcherView: watcher, PartyView: r.AsParty().view(c)}
}

func (r PartyRoom) view(c ViewContext) PartyView {
	return PartyView{
		Settings: r.Settings, PieceCount: len(r.Cut), Round: r.Round,
		Timer: r.TimerUpdate(c.Now).Timer, Vote: r.Vote, Pause: r.Pause, party: r, links: c.Links,
	}
}

// players are in turn order once it is drawn.
func (partyRules) players(room *Room, c ViewContext) []PlayerView {
	r := room.AsParty()
	views := make([]PlayerView, len(r.Players))
	for i := range r.Players {
		p := &r.Players[i]
		if i < len(r.Order) {
			p = r.player(r.Order[i])
		}
		v, seat := r.playerView(p, c), p.AtParty()
		v.MissedTurns, v.TimePercent, v.ClockMs = seat.MissedTurns, seat.TimePercent, r.clockMs(p)
		for _, piece := range r.Pieces {
			if piece.isHiddenBy(p.ID) {
				v.HandCount++
			}
		}
		views[i] = v
	}
	return views
}
