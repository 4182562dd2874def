package model

import "slices"

// ViewContext is what a view needs from outside the room.
type ViewContext struct {
	Now            Time
	Links          Links
	JigsawLifetime JigsawLifetime
	// Online holds the members who have a live subscription to the room.
	Online map[string]bool
}

// SharedView is what players and watchers alike see of a room of any game.
type SharedView struct {
	Version int
	Title   string
	Host    PlayerView
	Players []PlayerView
	Photo   *PhotoView
	Result  *Result
}

// SeatView is what only its players see of a room of any game.
type SeatView struct {
	ID        string
	Code      string
	JoinURL   string
	Me        PlayerView
	Watchable bool
	WatchLink *WatchLinkView
	// KeepsakeID is that of the last complete round, or empty.
	KeepsakeID string
	// KeepsakeIDs are those of all the rounds that the room remembers.
	KeepsakeIDs  []string
	CreatedAt    Time
	Bars         []BarView
	ChatErasures int

	isHost   bool
	room     *Room
	memberID string
}

// VisibleInvitations picks those that the viewer may see: the room's own, if they are its host.
func (v *SeatView) VisibleInvitations(all []*Invitation) []*Invitation {
	return slices.DeleteFunc(slices.Clone(all), func(i *Invitation) bool { return !v.isHost || i.Room.ID != v.ID })
}

// JoinOffer tells a watcher how to take a seat. It is empty unless the host allows that.
type JoinOffer struct{ Code, JoinURL *string }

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
	SittingOut  bool
	Latecomer   bool
	MissedTurns int
	Computer    bool
	Skill       *Skill
	TimePercent int
	ClockMs     int
	ClaimedAt   *Time
	Removed     bool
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
	Game         Game
	Title        string
	HostNickname string
	Phase        Phase
	PlayerCount  int
}

// Joinable reports whether a newcomer would get a seat.
func (s RoomSummary) Joinable() bool {
	game := s.Game.rules()
	return game.seatsOpen(s.Phase) == nil && s.PlayerCount < game.seats()
}

// Summary describes a room that is not gone.
func (r *Room) Summary() RoomSummary {
	return RoomSummary{ID: r.ID, Game: r.Game(), Title: r.Title, HostNickname: r.Host().Nickname, Phase: r.Phase, PlayerCount: len(r.Players)}
}

// viewForMember is the filter that every game's view for a player goes through. players are all
// the seats, as the game describes and orders them.
func (r *Room) viewForMember(memberID string, players []PlayerView, c ViewContext) (SharedView, SeatView) {
	me := r.SeatOf(memberID)
	seat := SeatView{
		ID: r.ID, Code: r.Code, JoinURL: c.Links.join(r.Code), Me: viewOf(me.ID, players), isHost: me.ID == r.HostID,
		Watchable: r.Watch.Token != "", KeepsakeID: r.KeepsakeID(nil), CreatedAt: r.CreatedAt,
		Bars: r.barsFor(me), ChatErasures: r.ChatErasures, room: r, memberID: memberID,
	}
	for _, result := range r.History {
		if result.KeepsakeID != "" {
			seat.KeepsakeIDs = append(seat.KeepsakeIDs, result.KeepsakeID)
		}
	}
	if seat.Watchable && seat.isHost {
		seat.WatchLink = &WatchLinkView{WatchLink: r.Watch, URL: c.Links.watch(r.Watch.Token)}
	}
	return r.sharedView(me, Grant{Holder: PlayerGrant, Viewer: memberID}, players, c), seat
}

// viewForWatcher is viewForMember for the holder of the watch link.
func (r *Room) viewForWatcher(players []PlayerView, c ViewContext) (SharedView, JoinOffer) {
	var offer JoinOffer
	if r.Watch.ShowJoinCode && r.seatsOpen() == nil {
		offer = JoinOffer{Code: new(r.Code), JoinURL: new(c.Links.join(r.Code))}
	}
	return r.sharedView(nil, Grant{Holder: WatcherGrant, Viewer: r.Watch.viewer()}, players, c), offer
}

func (r *Room) sharedView(viewer *Player, grant Grant, players []PlayerView, c ViewContext) SharedView {
	grant.OwnerID = r.ID
	v := SharedView{
		Version: r.Version, Title: r.Title, Host: viewOf(r.HostID, players), Players: players,
		Photo: r.Photo.view(r.rules().sight(r, viewer), grant, c.Links),
	}
	if r.Phase == PhaseFinished {
		v.Result = &r.History[0]
	}
	return v
}

func (p *Player) view(c ViewContext) PlayerView {
	v := PlayerView{ID: p.ID, Nickname: p.Nickname, Score: p.Score, Online: c.Online[p.MemberID], Away: p.Away, TimePercent: p.TimePercent, Removed: p.isRemoved()}
	if p.ClaimedAt != 0 {
		v.ClaimedAt = new(p.ClaimedAt)
	}
	return v
}

func viewOf(playerID string, players []PlayerView) PlayerView {
	return players[slices.IndexFunc(players, func(p PlayerView) bool { return p.ID == playerID })]
}

func (r *Room) hasPersonOnline(online map[string]bool) bool {
	return r.firstPlayer(func(p *Player) bool { return online[p.MemberID] && !p.Latecomer }) != nil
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
