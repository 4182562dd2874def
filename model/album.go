package model

import (
	"cmp"
	"math/rand/v2"
	"slices"
)

const (
	albumPath = "/album/"
	// An album's code lasts for years and opens a family's photos, so it is longer than a room's: 63 bits.
	albumCodeLength = 14
)

// Album is some people, and what is known of their photos without reading those.
type Album struct {
	ID, Code, Title string
	// TimeZone is an IANA name. It decides when the album's day begins.
	TimeZone string
	// ExternalID is set for a platform's album, whose members only the platform chooses.
	ExternalID string
	// IsFolder is set for the album of the server's folder.
	IsFolder   bool
	PhotoCount int
	// Version goes up at every change to the album, its photos or its days.
	Version   int
	CreatedAt Time
	Deleted   bool
	// Places are in joining order.
	Places []Place
}

// AlbumCommand is one request to an album. In the functions that make commands, `by` is the id of the member who asks.
type AlbumCommand func(*Album) error

// Decide returns the album after a command, and leaves this one as it is.
func (a *Album) Decide(command AlbumCommand) (*Album, error) {
	next := *a
	next.Places = slices.Clone(a.Places)
	if err := command(&next); err != nil {
		return nil, err
	}
	return &next, nil
}

// The answers for an album that is missing, deleted or somebody else's.
var (
	ErrNoAlbum     = Errorf(NotFound, "There is no such album, or you are not in it.")
	ErrNoAlbumCode = Errorf(NotFound, "No album has that code. Its keeper may have changed it.").At("code")
)

// NewAlbum makes an album with no members. A blank title is replaced by the fallback.
func NewAlbum(title, fallbackTitle, timeZone string, now Time, rng *rand.Rand) (*Album, error) {
	a := &Album{ID: NewID(rng), Code: newCode(rng, albumCodeLength), Version: 1, CreatedAt: now}
	return a, a.describe(title, fallbackTitle, timeZone)
}

func (a *Album) describe(title, fallbackTitle, timeZone string) (err error) {
	if a.Title, err = cleanTitle(title, fallbackTitle); err == nil {
		a.TimeZone, err = CleanTimeZone(timeZone)
	}
	return err
}

// ParseAlbumCode reads an album's code or link as a person types or pastes it.
func ParseAlbumCode(typed string) (code string, ok bool) {
	return parseCode(typed, albumPath, albumCodeLength)
}

// Album returns the link by which somebody joins the album that has this code.
func (l Links) Album(code string) string { return l.Site + albumPath + code }

// UpdateAlbum changes those of the title and the time zone that are given. A blank title is the keeper's nickname.
func UpdateAlbum(by string, title, timeZone *string) AlbumCommand {
	return func(a *Album) error {
		if err := a.keeper(by); err != nil {
			return err
		}
		return a.describe(valueOr(title, a.Title), a.placeOf(by).Member.Nickname, valueOr(timeZone, a.TimeZone))
	}
}

// ChangeAlbumCode ends the album's link and code, and gives it new ones.
func ChangeAlbumCode(by string, rng *rand.Rand) AlbumCommand {
	return func(a *Album) error {
		a.Code = newCode(rng, albumCodeLength)
		return a.keeper(by)
	}
}

// DeleteAlbum ends the album for everybody.
func DeleteAlbum(by string) AlbumCommand {
	return func(a *Album) error { return cmp.Or(a.keeper(by), CloseAlbum(a)) }
}

// CloseAlbum is DeleteAlbum for a platform.
func CloseAlbum(a *Album) error {
	a.Deleted, a.Places, a.ExternalID = true, nil, ""
	return nil
}

// AlbumView is an album as one of its members sees it.
type AlbumView struct {
	ID, Title, Code, JoinURL, TimeZone string
	Version, PhotoCount                int
	Members, Keepers                   []Member
	Me                                 Member
	KeptByMe                           bool
	// MyPieces is nil until the viewer has chosen a size.
	MyPieces *int
	// FirstDay and Date are those of the album's making and of today, in its time zone.
	FirstDay, Date Date

	Album  *Album
	Viewer AlbumViewer
}

// View returns what a member may see of the album.
func (a *Album) View(memberID string, links Links, now Time) (*AlbumView, error) {
	me := a.placeOf(memberID)
	if me == nil {
		return nil, ErrNoAlbum
	}
	v := &AlbumView{
		ID: a.ID, Title: a.Title, Code: a.Code, JoinURL: links.Album(a.Code), TimeZone: a.TimeZone, Version: a.Version, PhotoCount: a.PhotoCount,
		Me: me.Member, KeptByMe: me.Keeper, FirstDay: a.DayAt(a.CreatedAt), Date: a.DayAt(now), Album: a, Viewer: a.Viewer(memberID),
	}
	for _, p := range a.Places {
		if v.Members = append(v.Members, p.Member); p.Keeper {
			v.Keepers = append(v.Keepers, p.Member)
		}
	}
	if me.Pieces > 0 {
		v.MyPieces = new(me.Pieces)
	}
	return v, nil
}

// AlbumSummary is all that somebody with the code learns of an album before joining it.
type AlbumSummary struct{ Title string }

// Summary describes the album to somebody who has its code. A platform's album can't be joined, so its code leads nowhere.
func (a *Album) Summary() (*AlbumSummary, error) {
	if a.ExternalID != "" {
		return nil, ErrNoAlbumCode
	}
	return &AlbumSummary{Title: a.Title}, nil
}
