package model

import (
	"crypto/sha256"
	"crypto/subtle"
	"fmt"
)

// WatchLink lets people with no seat look on. The zero value is "no link".
type WatchLink struct {
	// Token is the room's id followed by a secret of the same length.
	Token        string `json:"token"`
	ShowJoinCode bool   `json:"showJoinCode"`
}

// viewer is a hash of the token. Image URLs have it in place of the token, so that sharing one does not share the link.
func (w WatchLink) viewer() string { return fmt.Sprintf("%.8x", sha256.Sum256([]byte(w.Token))) }

// ErrNoWatchLink is the answer to a token that was revoked or never made.
var ErrNoWatchLink = Errorf(NotFound, "This watch link was revoked, or its room is gone.")

// WatchedRoomID returns the room that a token claims to be for.
func WatchedRoomID(token string) string { return token[:min(len(token), idLength)] }

// CreateWatchLink makes the room's link, or keeps the one that it has.
func CreateWatchLink(by string, showJoinCode bool) Command {
	return func(d *draft) error {
		if err := d.host(by); err != nil {
			return err
		}
		link := WatchLink{Token: d.Watch.Token, ShowJoinCode: showJoinCode}
		if link.Token == "" {
			link.Token = d.ID + NewID(d.rng)
		}
		d.setWatchLink(link)
		return nil
	}
}

// RevokeWatchLink ends the room's link.
func RevokeWatchLink(by string) Command {
	return func(d *draft) error {
		if err := d.host(by); err != nil {
			return err
		}
		d.setWatchLink(WatchLink{})
		return nil
	}
}

func (d *draft) setWatchLink(link WatchLink) {
	if link != d.Watch {
		d.emit(&watchLinkSet{link})
	}
}

// Viewer is a member, or else somebody with a watch link.
type Viewer struct {
	MemberID   string
	WatchToken string
}

// Admit refuses a viewer who may not look at the room. With games, it then refuses a room of any other.
func (r *Room) Admit(v Viewer, now Time, games ...Game) error {
	if v.MemberID != "" {
		if r.IsGone(now) || r.SeatOf(v.MemberID) == nil {
			return ErrNoRoom
		}
	} else if r.IsGone(now) || r.Watch.Token == "" || subtle.ConstantTimeCompare([]byte(r.Watch.Token), []byte(v.WatchToken)) != 1 {
		return ErrNoWatchLink
	}
	return r.game.OneOf(games...)
}

type watchLinkSet struct{ WatchLink }

func (e *watchLinkSet) apply(r *Room) { r.Watch = e.WatchLink }
