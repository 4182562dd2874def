package model

import (
	"crypto/sha256"
	"encoding/hex"
)

// CopyLongEdge is the most pixels along a game copy, unless a jigsaw's pieces need more.
const CopyLongEdge = 1600

// Photo describes a game copy. Its size is the board's.
type Photo struct {
	ID     string `json:"id"`
	Width  int    `json:"width"`
	Height int    `json:"height"`
	// UploaderID is the member who gave the photo. The built-in picture has none.
	UploaderID string `json:"uploaderId,omitempty"`
}

// PhotoID names a game copy by its content, so that uploading a picture again does not make its
// keepsake look like another picture's.
func PhotoID(gameCopy []byte) string {
	sum := sha256.Sum256(gameCopy)
	return hex.EncodeToString(sum[:idLength/2])
}

func (p Photo) frame() Bounds     { return Bounds{Width: float64(p.Width), Height: float64(p.Height)} }
func (p Photo) longEdge() float64 { return float64(max(p.Width, p.Height)) }

type photoSet struct{ Photo }

func (e *photoSet) apply(r *Room) {
	r.Photo, r.Pile.First, r.Pile.Drawn = e.Photo, false, DrawnPhoto{}
}

// sight is how much of an original somebody may see.
type sight int

const (
	seesNothing sight = iota
	seesThumbnail
	seesAll
)

func (s sight) allows(g Grant) bool { return s == seesAll || s == seesThumbnail && g.Thumbnail }

// Honours reports whether a grant for the room's photo still holds.
func (r *Room) Honours(g Grant, now Time) bool {
	if r.IsGone(now) || g.OwnerID != r.ID || g.PhotoID != r.Photo.ID {
		return false
	}
	if g.Holder == WatcherGrant {
		return r.Watch.Token != "" && g.Viewer == r.Watch.viewer() && r.rules().sight(r, nil).allows(g)
	}
	if g.Until != 0 {
		_, refusal := r.Peek(g.Viewer, now)
		return refusal == nil && now < g.Until
	}
	p := r.SeatOf(g.Viewer)
	return p != nil && r.rules().sight(r, p).allows(g)
}
