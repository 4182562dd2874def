package model

import (
	"crypto/sha256"
	"encoding/hex"
	"time"
)

const peekLifetime = 5 * time.Second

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

func (p Photo) longEdge() float64 { return float64(max(p.Width, p.Height)) }

// SetPhoto chooses the room's picture, in the lobby.
func SetPhoto(by string, photo Photo) Command {
	return func(d *draft) error {
		if err := d.host(by, PhaseLobby); err != nil {
			return err
		}
		d.emit(&photoSet{photo})
		return nil
	}
}

type photoSet struct{ Photo }

func (e *photoSet) apply(r *Room) { r.Photo = e.Photo }

// sight is how much of an original somebody may see.
type sight int

const (
	seesNothing sight = iota
	seesThumbnail
	seesAll
)

func (s sight) allows(g Grant) bool { return s == seesAll || s == seesThumbnail && g.Thumbnail }

func sightInPlay(difficulty Difficulty) sight {
	if difficulty == Easy {
		return seesThumbnail
	}
	return seesNothing
}

func (r *Room) sightOf(p *Player) sight {
	switch {
	case r.Phase == PhasePlaying:
		return sightInPlay(r.Settings.Difficulty)
	case r.Phase == PhaseFinished || p.ID == r.HostID:
		return seesAll
	default:
		return seesNothing
	}
}

func (r *Room) watcherSight() sight {
	if r.Phase == PhaseFinished {
		return seesAll
	}
	return seesNothing
}

// Peek grants a short look at the thumbnail. It changes nothing, so it is not a Command.
func (r *Room) Peek(by string, now Time) (Grant, error) {
	if r.IsGone(now) || r.SeatOf(by) == nil {
		return Grant{}, ErrNoRoom
	}
	if err := r.inPhase(PhasePlaying); err != nil {
		return Grant{}, err
	}
	if r.Settings.Difficulty != Normal {
		return Grant{}, Errorf(NotAllowed, "Peeks are for NORMAL difficulty, and this round is %s.", r.Settings.Difficulty)
	}
	return Grant{Holder: PlayerGrant, OwnerID: r.ID, Viewer: by, PhotoID: r.Photo.ID, Thumbnail: true, Until: now.Add(peekLifetime)}, nil
}

// Honours reports whether a grant for the room's photo still holds.
func (r *Room) Honours(g Grant, now Time) bool {
	if r.IsGone(now) || g.OwnerID != r.ID || g.PhotoID != r.Photo.ID {
		return false
	}
	if g.Holder == WatcherGrant {
		return r.Watch.Token != "" && g.Viewer == r.Watch.viewer() && r.watcherSight().allows(g)
	}
	if g.Until != 0 {
		_, refusal := r.Peek(g.Viewer, now)
		return refusal == nil && now < g.Until
	}
	p := r.SeatOf(g.Viewer)
	return p != nil && r.sightOf(p).allows(g)
}
