package model

import (
	"cmp"
	"math/rand/v2"
	"path"
	"strings"
	"time"
	"unicode"
)

// The bounds on drawings, which wait in the database so that any node can serve them.
const (
	DrawingLongEdge = 2400
	// MaxDrawings is for the whole server. One more pushes out the oldest.
	MaxDrawings     = 50
	drawingLifetime = 10 * time.Minute
)

const (
	// PlainDownload ends the URL of a photo as it is. That of a drawing ends in its id, and the same extension.
	PlainDownload = "photo" + jpegExtension
	jpegExtension = ".jpg"
	// maxNameBytes leaves room for the rest of a file's name within the 255 bytes that file systems allow.
	maxNameBytes = 180
)

// Drawing is a finished picture as a member's browser has drawn it, on its way to being saved as a file.
// It is shown only with a grant that is still good for its photo.
type Drawing struct {
	ID                         string
	MemberID, OwnerID, PhotoID string
	ExpiresAt                  Time
}

// NewDrawing starts one for the holder of a grant.
func NewDrawing(g Grant, now Time, rng *rand.Rand) Drawing {
	return Drawing{ID: NewID(rng), MemberID: g.Viewer, OwnerID: g.OwnerID, PhotoID: g.PhotoID, ExpiresAt: now.Add(drawingLifetime)}
}

// File ends the drawing's URL.
func (d Drawing) File() string { return d.ID + jpegExtension }

// ParseDrawingFile returns the id in what File made.
func ParseDrawingFile(file string) (id string, ok bool) {
	id, ok = strings.CutSuffix(file, jpegExtension)
	return id, ok && IsID(id)
}

// Download returns the URL of a file, which is PlainDownload or a drawing's. Some browsers name a
// download after the end of its URL, so that has the extension.
func (l Links) Download(g Grant, file string) string {
	return l.Images + "/images/download/" + path.Base(l.Photo(g)) + "/" + file
}

var errPictureCovered = Errorf(NotAllowed, "The whole picture can't be seen just now, so it can't be downloaded.").Because("PICTURE_COVERED")

// GrantDownload lets a player save the finished picture. It changes nothing, so it is not a Command.
func (r *Room) GrantDownload(by string, now Time) (Grant, error) {
	if err := cmp.Or(r.Admit(Viewer{MemberID: by}, now), r.Phase.oneOf(PhaseFinished)); err != nil {
		return Grant{}, err
	}
	g := Grant{Capacity: PlayerGrant, OwnerID: r.ID, Viewer: by, PhotoID: r.Photo.ID}
	if !r.Honours(g, now) {
		return Grant{}, errPictureCovered
	}
	return g, nil
}

// GrantDownload lets a member who has the keepsake save its picture.
func (k *Keepsake) GrantDownload(by string) (Grant, error) {
	g := Grant{Capacity: KeepsakeGrant, OwnerID: k.ID, Viewer: by, PhotoID: k.Photo.ID}
	if !k.Honours(g) {
		return Grant{}, errPictureCovered
	}
	return g, nil
}

// DownloadName makes a file's name of a title in any script. It drops what a file system forbids, and
// the invisible marks that could disguise the extension. The prefix keeps it from being hidden or reserved.
func DownloadName(title string) string {
	words := strings.FieldsFunc(title, func(r rune) bool {
		return unicode.IsSpace(r) || unicode.In(r, unicode.Cc, unicode.Bidi_Control) || strings.ContainsRune(`/\:*?"<>|%;`, r)
	})
	name := strings.Join(append([]string{"Jogak"}, words...), " ")
	name = strings.ToValidUTF8(name[:min(len(name), maxNameBytes)], "")
	return strings.TrimRight(name, ". ") + jpegExtension
}
