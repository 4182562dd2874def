package model

import "slices"

// Scene is what a view needs from outside the room.
type Scene struct {
	Now   Time
	Links Links
	// Online holds the members who have a live subscription to the room.
	Online map[string]bool
}

// TableView is what everyone who may look at a room sees alike.
type TableView struct {
	Version    int
	Title      string
	Phase      Phase
	Settings   Settings
	Host       PlayerView
	Players    []PlayerView
	Photo      *PhotoView
	PieceCount int
	Round      int
	Timer      *TimerView
	Vote       *Vote
	Result     *Result

	room  *Room
	links Links
}

// Board returns every piece that is not in a hand.
func (v *TableView) Board() []PieceView { return v.room.BoardSince(0, v.links).Pieces }

// Replay is nil until the finish.
func (v *TableView) Replay() *Replay { return v.room.Replay() }

// RoomView is a room as one of its players sees it.
type RoomView struct {
	TableView
	ID        string
	Code      string
	JoinURL   string
	Me        PlayerView
	History   []Result
	Watchable bool
	WatchLink *WatchLinkView
	CreatedAt Time
	ExpiresAt Time
}

// Hand returns the viewer's hidden pieces.
func (v *RoomView) Hand() []PieceView {
	return v.room.pieceViews(v.links, func(p *Piece) bool { return p.isHiddenBy(v.Me.ID) })
}

// IsHost reports whether the viewer is the host.
func (v *RoomView) IsHost() bool { return v.Me.ID == v.Host.ID }

// KeepsakeID is that of the last complete round, or empty.
func (v *RoomView) KeepsakeID() string {
	if i := slices.IndexFunc(v.History, func(r Result) bool { return r.Complete }); i >= 0 {
		return v.History[i].KeepsakeID
	}
	return ""
}

// WatchView is a room as the holder of its watch link sees it.
type WatchView struct {
	TableView
	Code    *string
	JoinURL *string
}

// WatchLinkView is the watch link, for the host.
type WatchLinkView struct {
	WatchLink
	URL string
}

// PlayerView is a seat, as everyone sees it.
type PlayerView struct {
	ID          string
	Nickname    string
	Score       int
	HandCount   int
	Online      bool
	Away        bool
	MissedTurns int
	Computer    bool
	Skill       *Skill
	TimePercent int
	ClockMs     int
}

// PhotoView is a photo with the URLs that the viewer may have.
type PhotoView struct {
	Width        int
	Height       int
	URL          *string
	ThumbnailURL *string
}

// RoomSummary is what somebody without a seat may know of a room.
type RoomSummary struct {
	ID           string
	Title        string
	HostNickname string
	Phase        Phase
	PlayerCount  int
}

// Joinable reports whether a newcomer would get a seat.
func (s RoomSummary) Joinable() bool { return s.Phase == PhaseLobby && s.PlayerCount < MaxPlayers }

// Summary describes a room that is not gone.
func (r *Room) Summary() RoomSummary {
	return RoomSummary{ID: r.ID, Title: r.Title, HostNickname: r.Host().Nickname, Phase: r.Phase, PlayerCount: len(r.Players)}
}

// View returns what a member may see of the room.
func (r *Room) View(memberID string, scene Scene) (*RoomView, error) {
	me := r.SeatOf(memberID)
	if me == nil || r.IsGone(scene.Now) {
		return nil, ErrNoRoom
	}
	v := &RoomView{
		TableView: r.tableView(r.sightOf(me), Grant{Holder: PlayerGrant, Viewer: memberID}, scene),
		ID:        r.ID, Code: r.Code, JoinURL: scene.Links.join(r.Code), Me: r.playerView(me, scene),
		History: r.History, Watchable: r.Watch.Token != "", CreatedAt: r.CreatedAt, ExpiresAt: r.ExpiresAt(),
	}
	if v.Watchable && v.IsHost() {
		v.WatchLink = &WatchLinkView{WatchLink: r.Watch, URL: scene.Links.watch(r.Watch.Token)}
	}
	return v, nil
}

// WatchView returns what the holder of a watch link may see of the room.
func (r *Room) WatchView(token string, scene Scene) (*WatchView, error) {
	if err := r.Admit(Viewer{WatchToken: token}, scene.Now); err != nil {
		return nil, err
	}
	v := &WatchView{TableView: r.tableView(r.watcherSight(), Grant{Holder: WatcherGrant, Viewer: r.Watch.viewer()}, scene)}
	if r.Watch.ShowJoinCode && r.Phase == PhaseLobby {
		v.Code, v.JoinURL = new(r.Code), new(scene.Links.join(r.Code))
	}
	return v, nil
}

func (r *Room) tableView(sees sight, grant Grant, scene Scene) TableView {
	grant.OwnerID = r.ID
	v := TableView{
		Version: r.Version, Title: r.Title, Phase: r.Phase, Settings: r.Settings, Host: r.playerView(r.Host(), scene),
		Photo: r.Photo.view(sees, grant, scene.Links), PieceCount: len(r.Cut), Round: r.Round,
		Timer: r.TimerUpdate(scene.Now).Timer, Vote: r.Vote, room: r, links: scene.Links,
	}
	for i := range r.Players {
		p := &r.Players[i]
		if r.Order != nil {
			p = r.player(r.Order[i])
		}
		v.Players = append(v.Players, r.playerView(p, scene))
	}
	if r.Phase == PhaseFinished {
		v.Result = &r.History[0]
	}
	return v
}

func (r *Room) playerView(p *Player, scene Scene) PlayerView {
	v := PlayerView{
		ID: p.ID, Nickname: p.Nickname, Score: p.Score, Online: scene.Online[p.MemberID], Away: p.Away,
		MissedTurns: p.MissedTurns, TimePercent: p.TimePercent, ClockMs: r.clockMs(p),
	}
	if p.isComputer() {
		v.Computer, v.Skill, v.Online = true, new(p.Skill), r.HasPersonOnline(scene.Online)
	}
	for _, piece := range r.Pieces {
		if piece.isHiddenBy(p.ID) {
			v.HandCount++
		}
	}
	return v
}

// HasPersonOnline reports whether any of these members has a seat. Computers play only then.
func (r *Room) HasPersonOnline(online map[string]bool) bool {
	return r.firstPlayer(func(p *Player) bool { return online[p.MemberID] }) != nil
}

func (p Photo) view(sees sight, grant Grant, links Links) *PhotoView {
	if p.ID == "" {
		return nil
	}
	v := &PhotoView{Width: p.Width, Height: p.Height}
	grant.PhotoID = p.ID
	if sees.allows(grant) {
		v.URL = new(links.Photo(grant))
	}
	if grant.Thumbnail = true; sees.allows(grant) {
		v.ThumbnailURL = new(links.Photo(grant))
	}
	return v
}
