package model

import (
	"slices"
	"time"
)

// BurstLength is how long after a notification a device gets no other with its tag, unless its member has been to the room meanwhile.
const BurstLength = 10 * time.Minute

// Notice is something that has happened, of which members may have asked to be told.
type Notice struct {
	Kind PushKind
	// To never has the member whose doing it is.
	To []string
	// FromID is the member whom it names, if any. Those who have blocked them are not told.
	FromID string
	// RoomID, if set, is the room that shows it.
	RoomID string
	// Tag is the same for the notices of one burst.
	Tag string

	wording    noticeWording
	name, text string
	path       string
	// alsoShownOn has the pages that show it, besides the one at path.
	alsoShownOn []string
	// stands, if set, says whether it is still worth telling.
	stands func(r *Room, online map[string]bool) bool
}

// Hearers returns those who are to be told, given the notice's room as it is now and who is looking at it.
func (n Notice) Hearers(r *Room, online map[string]bool) []string {
	if n.stands != nil && !n.stands(r, online) {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(n.To), func(id string) bool { return online[id] })
}

// A calling event is one that calls a player to the room.
type calling interface {
	// call returns the notice, given the room after the event's entry, and the player who caused it or nil.
	call(r *Room, by *Player) Notice
}

// NoticesOf returns what a change has to tell those who have a seat.
func NoticesOf(before *Room, c Change) (notices []Notice) {
	r := c.Room
	if r.Deleted {
		return nil
	}
	by := r.player(c.Entry.By)
	if before.Version == 0 {
		by = r.Host()
	}
	add := func(n Notice) {
		if len(n.To) > 0 {
			notices = append(notices, n)
		}
	}
	if by != nil && len(r.Players) > len(before.Players) {
		n := r.notice(PushInvitation, r.Summary().giftOr(seatedWording, by.MemberID), by, func(p *Player) bool { return before.player(p.ID) == nil })
		n.text, n.alsoShownOn = r.Summary().ownTitle(), []string{"/"}
		add(n)
	}
	if c.Message != nil {
		n := r.notice(PushMessage, messageWording, by, everybody)
		n.text = c.Message.Text
		add(n)
	}
	if slices.ContainsFunc(c.Finishes, func(f Finish) bool { return f.Complete }) && len(r.History) > 0 {
		if finisher := r.player(r.History[0].FinisherID); finisher != nil {
			add(r.notice(PushFinish, finishWording, finisher, everybody))
		}
	}
	for _, e := range slices.Backward(c.Entry.Events) {
		if last, calls := e.(calling); calls {
			add(last.call(r, by))
			break
		}
	}
	return notices
}

func everybody(*Player) bool { return true }

// notice is for the people who match, but for the one whom it is from and those who have hidden the room.
func (r *Room) notice(kind PushKind, wording noticeWording, from *Player, match func(*Player) bool) Notice {
	n := Notice{Kind: kind, RoomID: r.ID, Tag: string(kind) + ":" + r.ID, wording: wording, path: r.rules().page() + r.ID}
	if from != nil {
		n.FromID, n.name = from.MemberID, from.Nickname
	}
	for i := range r.Players {
		if p := &r.Players[i]; p.isPerson() && p != from && !p.Hidden && match(p) {
			n.To = append(n.To, p.MemberID)
		}
	}
	return n
}

// ownTitle is empty for a room that is only called after its host.
func (s RoomSummary) ownTitle() string {
	if s.Title == s.HostNickname {
		return ""
	}
	return s.Title
}

// giftOr words a call to the room as a gift when it comes from the giver.
func (s RoomSummary) giftOr(plain noticeWording, fromID string) noticeWording {
	if s.GiverID == fromID {
		return giftWording
	}
	return plain
}

// Notice tells the invitee of an invitation that has just been made.
func (i *Invitation) Notice() Notice {
	return Notice{
		Kind: PushInvitation, To: []string{i.Invitee.ID}, FromID: i.Inviter.ID, RoomID: i.Room.ID, Tag: string(PushInvitation) + ":" + i.Room.ID,
		wording: i.Room.giftOr(invitedWording, i.Inviter.ID), name: i.Inviter.Nickname, text: i.Room.ownTitle(), path: "/invitation/" + i.ID, alsoShownOn: []string{"/"},
	}
}

// DailyNotice tells a member of today's puzzle, and reports whether they have yet to finish it. today is nil if it has no photo yet.
func (a *Album) DailyNotice(today *AlbumDay, memberID string) (n Notice, waits bool) {
	var play DailyPlay
	if today != nil {
		play = today.PlayOf(memberID)
	}
	n = a.notice(PushDaily, dailyWording)
	n.To, n.RoomID = []string{memberID}, play.RoomID
	return n, play.FinishedAt == 0
}

// FinishNotice tells the album's members that one of them has just finished today's puzzle, in this room. It is for
// nobody if the room is of an earlier day, or they had finished it before. Those at their table are told by the room.
func (a *Album) FinishNotice(today *AlbumDay, r *Room) Notice {
	n := a.notice(PushFinish, dailyFinishWording)
	finisher, play := a.placeOf(r.MakerID), today.PlayOf(r.MakerID)
	if finisher == nil || play.RoomID != r.ID || play.FinishedAt != r.At {
		return n
	}
	n.FromID, n.name = finisher.Member.ID, finisher.Member.Nickname
	for _, place := range a.Places {
		if id := place.Member.ID; id != n.FromID && r.SeatOf(id) == nil {
			n.To = append(n.To, id)
		}
	}
	return n
}

func (a *Album) notice(kind PushKind, wording noticeWording) Notice {
	return Notice{Kind: kind, Tag: string(kind) + ":" + a.ID, wording: wording, text: a.Title, path: "/today/" + a.ID, alsoShownOn: []string{"/"}}
}
