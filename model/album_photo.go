package model

import (
	"cmp"
	"fmt"
	"image"
	"strings"

	"github.com/jogak-game/jogak/model/shape"
)

const (
	// MaxAlbumPhotos is how many photos an album can have.
	MaxAlbumPhotos = 100_000
	maxCaption     = 500
)

// AlbumPhoto is one photo of an album.
type AlbumPhoto struct {
	ID, AlbumID string
	// AddedBy is a member's id. It is empty for a folder's photo, and for a platform's, which has an ExternalID.
	AddedBy, ExternalID string
	InFolder            bool
	// Present is false while a folder's photo has no file. Nobody sees it then.
	Present bool
	// Fingerprint is that of the file that it came from.
	Fingerprint string
	// CopyID names its stored copy. A folder's photo has one only while a game uses it.
	CopyID string
	// Width and Height are those of the copy, and Turns the quarter turns clockwise that it is shown with.
	Width, Height, Turns int
	Caption              string
	TakenOn              Date
	AddedAt              Time

	// Screenshot is what its file's name or metadata says.
	Screenshot bool
	// Look is nil until it has been measured.
	Look  *Look
	Merit Merit
	// Played says that it has been a day's photo since the last time that all had been.
	Played     bool
	NeverDaily bool
}

// AlbumPhotoCommand changes a photo in place, for somebody who asks. After a refusal the photo must be thrown away.
type AlbumPhotoCommand func(*AlbumPhoto, AlbumViewer) error

// ErrNoAlbumPhoto is the one answer for a photo that is missing, or in somebody else's album.
var ErrNoAlbumPhoto = Errorf(NotFound, "There is no such photo in any album of yours.").At("albumPhotoId")

// KeptCopySize returns the size of the copy that an album keeps of a photo, which is that for the largest jigsaw.
func KeptCopySize(upright image.Point) image.Point {
	return JigsawOptions{Pieces: shape.MaxPieces}.CopySize(upright)
}

// CheckPhotoCount refuses another photo to an album that has this many.
func CheckPhotoCount(photos int) error {
	return checkCount(photos, MaxAlbumPhotos, "TOO_MANY_PHOTOS", "The album has %d photos, which is the most. Take some out, or make another album.")
}

// PhotoEdit is a change to what is said of a photo. A nil field stays as it is, and a blank caption or a zero date clears it.
type PhotoEdit struct {
	Caption *string
	TakenOn *Date
	// Rotation is in degrees clockwise from the way in which the photo was added.
	Rotation *int
}

// Apply makes the change, whoever asks.
func (e PhotoEdit) Apply(p *AlbumPhoto, now Time) (err error) {
	if e.Caption != nil {
		if p.Caption, err = cleanCaption(*e.Caption); err != nil {
			return err
		}
	}
	if p.TakenOn = valueOr(e.TakenOn, p.TakenOn); valueOr(e.TakenOn, 0) != 0 && !p.TakenOn.CouldBeTakenBy(now) {
		return Errorf(InvalidInput, "No photo can have been taken on %s. Give a day from %d to today.", p.TakenOn, firstPhotoDay.Year()).At("takenOn")
	}
	degrees := valueOr(e.Rotation, 90*p.Turns)
	if degrees%90 != 0 {
		return Errorf(InvalidInput, "rotation must be a multiple of 90.").At("rotation")
	}
	p.Turns = (degrees/90%4 + 4) % 4
	return nil
}

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

func cleanCaption(typed string) (string, error) {
	if trim(typed) == "" {
		return "", nil
	}
	return cleanText(lineEnds.Replace(typed), "caption", maxCaption, "\n\t")
}

// Admit refuses everybody but a member of the photo's album.
func (p *AlbumPhoto) Admit(by AlbumViewer) error {
	if !by.IsMember || !p.Present {
		return ErrNoAlbumPhoto
	}
	return nil
}

func (p *AlbumPhoto) wasAddedBy(by AlbumViewer) bool {
	return p.AddedBy != "" && p.AddedBy == by.MemberID
}

// mayEdit is true for whoever added the photo. Nobody added a folder's, so the keepers stand in.
func (p *AlbumPhoto) mayEdit(by AlbumViewer) bool { return p.wasAddedBy(by) || p.InFolder && by.Keeper }

// EditAlbumPhoto captions, dates or turns a photo.
func EditAlbumPhoto(edit PhotoEdit, now Time) AlbumPhotoCommand {
	return func(p *AlbumPhoto, by AlbumViewer) error {
		if err := p.Admit(by); err != nil {
			return err
		}
		if !p.mayEdit(by) {
			return Errorf(NotAllowed, "Only whoever added a photo can change it, or for a folder's, a keeper.").Because("NOT_YOUR_PHOTO")
		}
		return edit.Apply(p, now)
	}
}

// AddAgain is for a photo that turns out to be in the album already. Somebody who may edit it can give it a
// caption or a date that way. For anybody else nothing changes.
func AddAgain(edit PhotoEdit, now Time) AlbumPhotoCommand {
	return func(p *AlbumPhoto, by AlbumViewer) error {
		if err := p.Admit(by); err != nil || !p.mayEdit(by) {
			return err
		}
		if trim(valueOr(edit.Caption, "")) == "" {
			edit.Caption = nil // A form's empty field must not wipe out what was written since.
		}
		return edit.Apply(p, now)
	}
}

// SetNeverDaily lets a keeper keep a photo from being a day's, or allow that again.
func SetNeverDaily(never bool) AlbumPhotoCommand {
	return func(p *AlbumPhoto, by AlbumViewer) error {
		if err := p.Admit(by); err != nil {
			return err
		}
		if !by.Keeper {
			return errNotKeeper
		}
		p.NeverDaily = never
		return nil
	}
}

// MayDelete refuses somebody who may not take the photo out, or with everywhere, out of the games made of it too.
// Whoever added it may do both, even after they have left the album.
func (p *AlbumPhoto) MayDelete(by AlbumViewer, everywhere bool) error {
	switch err := p.Admit(by); {
	case p.wasAddedBy(by):
		return nil
	case err != nil:
		return err
	case everywhere:
		return Errorf(NotAllowed, "Only whoever added a photo can take it back from the games made of it.").Because("NOT_YOUR_PHOTO").At("everywhere")
	case !by.Keeper:
		return Errorf(NotAllowed, "Only whoever added a photo, or a keeper, can take it out.").Because("NOT_KEEPER")
	}
	return nil
}

func (p *AlbumPhoto) upright() image.Point {
	if p.Turns%2 == 1 {
		return image.Pt(p.Height, p.Width)
	}
	return image.Pt(p.Width, p.Height)
}

// ForGame describes the photo to a game, at the size that the game chooses. It must have a copy.
func (p *AlbumPhoto) ForGame(sizeFor func(upright image.Point) image.Point) Photo {
	size := sizeFor(p.upright())
	return Photo{
		ID: p.CopyID, Width: size.X, Height: size.Y, Turns: p.Turns, UploaderID: p.AddedBy,
		Origin: PhotoOrigin{AlbumID: p.AlbumID, AlbumPhotoID: p.ID, ExternalID: p.ExternalID},
	}
}

// Appearance changes whenever the photo's pixels do. It is in the photo's URLs, so that a page loads it again.
func (p *AlbumPhoto) Appearance() string { return fmt.Sprintf("%.12s-%d", p.Fingerprint, p.Turns) }

// Honours reports whether a grant for the photo is still good for its viewer.
func (p *AlbumPhoto) Honours(g Grant, viewer AlbumViewer) bool {
	return g.Capacity == AlbumGrant && g.PhotoID == p.Appearance() && p.Admit(viewer) == nil
}

// ListedPhoto is a photo with the member who added it, if one did.
type ListedPhoto struct {
	*AlbumPhoto
	Adder Member
}

// AlbumPhotoView is a photo as a member of its album sees it.
type AlbumPhotoView struct {
	ID         string
	AlbumID    string
	Photo      *PhotoView
	Caption    *string
	TakenOn    *Date
	AddedBy    *Member
	Rotation   int
	NeverDaily bool
	MayEdit    bool
}

// View returns what a member of the album sees of the photo.
func (p ListedPhoto) View(by AlbumViewer, links Links) (*AlbumPhotoView, error) {
	if err := p.Admit(by); err != nil {
		return nil, err
	}
	size := p.upright()
	shown := Photo{ID: p.Appearance(), Width: size.X, Height: size.Y, Origin: PhotoOrigin{AlbumID: p.AlbumID}}
	return &AlbumPhotoView{
		ID: p.ID, AlbumID: p.AlbumID, Photo: shown.view(seesAll, Grant{Capacity: AlbumGrant, OwnerID: p.ID, Viewer: by.MemberID}, links),
		Caption: unlessZero(p.Caption), TakenOn: unlessZero(p.TakenOn), AddedBy: unlessZero(p.Adder),
		Rotation: 90 * p.Turns, NeverDaily: p.NeverDaily, MayEdit: p.mayEdit(by),
	}, nil
}

// PhotoFilter chooses, among the photos of games, some that came from albums. A field that is empty matches all.
type PhotoFilter struct {
	AlbumID, AlbumPhotoID, UploaderID string
	// SparedID leaves out the photos that this member added.
	SparedID string
}

func (f PhotoFilter) matches(p Photo) bool {
	is := func(wanted, actual string) bool { return cmp.Or(wanted, actual) == actual }
	return p.Origin.AlbumID != "" && is(f.AlbumID, p.Origin.AlbumID) && is(f.AlbumPhotoID, p.Origin.AlbumPhotoID) &&
		is(f.UploaderID, p.UploaderID) && (f.SparedID == "" || f.SparedID != p.UploaderID)
}

// TakeOutPhotos takes the photos that a filter chooses out of a room. It is nobody's activity.
func TakeOutPhotos(filter PhotoFilter) Command {
	return func(d *draft) error {
		if filter.matches(d.Photo) {
			d.losePhoto()
		}
		d.rules().loseWaitingPhotos(d, filter.matches)
		return nil
	}
}
