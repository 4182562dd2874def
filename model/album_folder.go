package model

import (
	"image"
	"math/rand/v2"
	"strings"
	"time"

	"github.com/rivo/uniseg"
	"golang.org/x/text/unicode/norm"
)

// FolderAbsence is how long a photo that has no file is remembered, with its caption and its days.
const FolderAbsence = 366 * 24 * time.Hour

// NewFolderAlbum makes the album of the server's folder. Whatever the folder is called and the server's
// time zone is, it succeeds: a name that is no title gives "Photos", and an unknown zone gives UTC.
func NewFolderAlbum(folderName, timeZone string, now Time, rng *rand.Rand) (*Album, error) {
	title, err := cleanTitle(firstCharacters(printable(folderName), maxTitle), "")
	if err != nil {
		title = "Photos"
	}
	if _, err := CleanTimeZone(timeZone); err != nil {
		timeZone = "UTC"
	}
	album, err := NewAlbum(title, "", timeZone, now, rng)
	if err != nil {
		return nil, err
	}
	album.IsFolder = true
	return album, nil
}

// printable makes valid text of a file's name, which can be any bytes.
func printable(name string) string {
	return norm.NFC.String(strings.Map(func(r rune) rune {
		if isForbidden(r) {
			return '\ufffd'
		}
		return r
	}, name))
}

func firstCharacters(text string, n int) string {
	rest := text
	for ; n > 0 && rest != ""; n-- {
		_, rest, _, _ = uniseg.FirstGraphemeClusterInString(rest, -1)
	}
	return text[:len(text)-len(rest)]
}

// FileStamp changes when a file is written.
type FileStamp struct{ Size, ModifiedNs int64 }

// FolderFile is a file of the folder that has a photo's name.
type FolderFile struct {
	// Path starts from the folder, and has slashes. It need not be valid text.
	Path string
	FileStamp
	// Problem says why it is no photo. Fingerprint and TakenOn are then from when it last was one, if ever.
	Problem     string
	Fingerprint string
	TakenOn     Date
}

// NewFolderPhoto makes the photo of a file, whose picture has this size when it is upright.
func NewFolderPhoto(albumID string, file FolderFile, upright image.Point, screenshot bool, now Time, rng *rand.Rand) *AlbumPhoto {
	// The id starts as the fingerprint does, which is as good as random. Photos that are stored in the order
	// of their fingerprints then go side by side into the indexes of both, which writes far fewer pages.
	const shared = 4
	size := KeptCopySize(upright)
	p := &AlbumPhoto{
		ID: file.Fingerprint[:shared] + NewID(rng)[shared:], AlbumID: albumID, InFolder: true, Present: true, Fingerprint: file.Fingerprint,
		Width: size.X, Height: size.Y, AddedAt: now, Screenshot: screenshot || isScreenshotPath(file.Path),
	}
	if file.TakenOn.CouldBeTakenBy(now) {
		p.TakenOn = file.TakenOn
	}
	// These flaws need no pixels. Noting them now spares a day's choice from decoding a folder of screenshots.
	if flaw := (Look{}).Flaw(size, p.Screenshot); flaw == Tiny || flaw == Screenshot {
		p.Merit = flawMerits[flaw]
	}
	return p
}

// FollowEdit gives a photo the picture of its file, which was edited in place. What people said of it stays, and
// what was made from its pixels goes. Its date follows the file's, unless somebody has typed another.
func (p *AlbumPhoto) FollowEdit(before FolderFile, edited *AlbumPhoto) {
	if edited.TakenOn != 0 && p.TakenOn == before.TakenOn {
		p.TakenOn = edited.TakenOn
	}
	p.Fingerprint, p.Width, p.Height, p.Screenshot = edited.Fingerprint, edited.Width, edited.Height, edited.Screenshot
	p.CopyID, p.Look, p.Merit = "", nil, edited.Merit
}

// FolderUnreachable is the error for a folder or file that can't be read just now. Its message must have no path.
func FolderUnreachable(message string) *Error {
	return &Error{Code: Unavailable, Reason: "FOLDER_UNREACHABLE", Message: message}
}
