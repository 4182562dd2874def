package model_test

import (
	"testing"

	. "github.com/jogak-game/jogak/model"
)

// setAside has just cut Bob's photo from the pile, in place of Ann's own.
func setAside(t *testing.T, own Photo) *table {
	t.Helper()
	g := lobby(t, 3)
	g.do(SetPhoto("ann", own), AddToPile(brought("bob", 800)), AddToPile(brought("cy", 900)), PreferPile("ann", true), CutPuzzle("ann"))
	equal(t, g.Photo, brought("bob", 800))
	return g
}

func TestTheHostsPhotoOutlastsRoundsFromThePile(t *testing.T) {
	for name, toLobby := range map[string]func(g *table){
		"from the cut": func(g *table) { g.do(ReturnToLobby("ann")) },
		"by a vote":    func(g *table) { g.do(StartRound("ann")); g.restart(ToLobby) },
		"by a take-back": func(g *table) {
			g.do(StartRound("ann"), TakeBackPhoto("bob"))
		},
		"after two rounds": func(g *table) {
			g.do(StartRound("ann"))
			g.finish().do(PlayNextPhoto("ann", nil))
			g.finish().do(ReturnToLobby("ann"))
		},
	} {
		t.Run(name, func(t *testing.T) {
			g := setAside(t, portrait)
			toLobby(g)
			equal(t, []any{g.Photo, shown(g.view("ann").Photo)}, []any{portrait, "all"})
			g.do(PreferPile("ann", false), StartRound("ann"))
			equal(t, []any{g.Photo, g.finish().History[0].BroughtBy == nil}, []any{portrait, true})
		})
	}
}

func TestAPhotoThatHadItsRoundIsSetAsideOnlyUntilTheNextIsCompleted(t *testing.T) {
	g := finished(t)
	g.do(AddToPile(brought("bob", 800)), PlayNextPhoto("ann", nil))
	voted := fork(g)
	voted.restart(ToLobby)
	g.finish().do(ReturnToLobby("ann"))
	equal(t, []Photo{voted.Photo, g.Photo}, []Photo{landscape, brought("bob", 800)})
}

func TestAPhotoThatIsSetAsideCanStillBeErased(t *testing.T) {
	inAlbum := func(p Photo) Photo {
		p.Origin = PhotoOrigin{AlbumID: "album", AlbumPhotoID: p.ID}
		return p
	}
	for name, c := range map[string]struct {
		own, piled Photo
		erase      Command
	}{
		"with the account":               {portrait, brought("bob", 800), EraseMember("ann")},
		"with the account, as the drawn": {portrait, brought("ann", 800), EraseMember("ann")},
		"with the seat":                  {portrait, brought("bob", 800), RemoveMember("ann")},
		"by a take-back of its twin":     {portrait, portrait, TakeBackPhoto("ann")},
		"with its album":                 {inAlbum(portrait), brought("bob", 800), TakeOutPhotos(PhotoFilter{AlbumID: "album"})},
		"with its album, as the drawn":   {inAlbum(portrait), inAlbum(brought("bob", 800)), TakeOutPhotos(PhotoFilter{AlbumID: "album"})},
	} {
		t.Run(name, func(t *testing.T) {
			g := lobby(t, 3)
			g.do(SetPhoto("ann", c.own), AddToPile(c.piled), PreferPile("ann", true), CutPuzzle("ann"), c.erase)
			if g.Phase != PhaseLobby {
				g.do(ReturnToLobby(g.Host().MemberID))
			}
			equal(t, g.Photo, Photo{})
		})
	}
}
