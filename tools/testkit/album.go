package testkit

import "maps"

// The album's operations that most tests need.
const (
	albumPhotoFields = `{ id caption takenOn rotation neverDaily mayEdit addedBy { id } photo { width height url thumbnailUrl } }`
	// AddAlbumPhoto takes $album, and may take $caption and $takenOn.
	AddAlbumPhoto = `mutation($album: ID!, $photo: Upload!, $caption: String, $takenOn: Date) {
		addAlbumPhoto(albumId: $album, photo: $photo, caption: $caption, takenOn: $takenOn) { albumPhoto ` + albumPhotoFields + ` userErrors { code message field } } }`
	JoinAlbum = `mutation($code: String!) { joinAlbum(code: $code) { album { id } userErrors { code message } } }`
	PlayToday = `mutation($album: ID!, $pieces: Int) {
		playToday(albumId: $album, pieces: $pieces) { jigsaw { id pieceCount photo { width height url thumbnailUrl } } userErrors { code message } } }`
	ReadAlbum = `query($album: ID!) { album(id: $album) {
		title code joinUrl timeZone photoCount myPieces members { id } keepers { id } photos { nodes ` + albumPhotoFields + ` } } }`
	ReadToday = `query($album: ID!) { album(id: $album) {
		today { date albumPhoto ` + albumPhotoFields + ` mine { id } finishers { member { id } pieceCount playedMs } } } }`
)

// Album is an album that a test has made.
type Album struct{ ID, Code string }

// NewAlbum has the first client make an album, and the others join it.
func NewAlbum(keeper *Client, others ...*Client) *Album {
	keeper.T.Helper()
	made := keeper.OK(`mutation { createAlbum(title: "Family") { album { id code } userErrors { code } } }`, nil)
	a := &Album{ID: made.Str("album.id"), Code: made.Str("album.code")}
	for _, c := range others {
		c.OK(JoinAlbum, Vars{"code": a.Code})
	}
	return a
}

// Vars returns the album's id as $album, with more variables.
func (a *Album) Vars(more Vars) Vars {
	all := Vars{"album": a.ID}
	maps.Copy(all, more)
	return all
}

// Add adds a photo, with more variables of AddAlbumPhoto, and returns it.
func (a *Album) Add(c *Client, file []byte, more Vars) JSON {
	c.T.Helper()
	return Succeeded(c.T, c.Upload(AddAlbumPhoto, a.Vars(more), file)).At("albumPhoto")
}

// Read returns the album as a client sees it, with its first page of photos.
func (a *Album) Read(c *Client) JSON {
	c.T.Helper()
	return c.OK(ReadAlbum, a.Vars(nil)).JSON
}

// Today returns today's puzzle as a client sees it.
func (a *Album) Today(c *Client) JSON {
	c.T.Helper()
	return c.OK(ReadToday, a.Vars(nil)).At("today")
}

// Play opens a client's jigsaw of today.
func (a *Album) Play(c *Client, pieces int) *Jigsaw {
	c.T.Helper()
	return OpenJigsaw(c.OK(PlayToday, a.Vars(Vars{"pieces": pieces})).Str("jigsaw.id"), c)
}
