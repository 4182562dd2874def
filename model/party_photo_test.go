package model_test

import (
	"path"
	"testing"
	"time"

	. "github.com/jogak-game/jogak/model"
)

func grantIn(t *testing.T, url *string) Grant {
	t.Helper()
	grant, ok := links.ParseGrant(path.Base(*url))
	equal(t, ok, true)
	return grant
}

func shown(p *PhotoView) string {
	switch {
	case p.URL != nil && p.ThumbnailURL != nil:
		return "all"
	case p.URL != nil || p.ThumbnailURL != nil:
		return map[bool]string{true: "thumbnail", false: "all but the thumbnail"}[p.URL == nil]
	default:
		return "nothing"
	}
}

func playingAt(t *testing.T, difficulty Difficulty) *table {
	t.Helper()
	g := lobby(t, 2)
	g.do(UpdateSettings("ann", SettingsChange{Difficulty: &difficulty}))
	return g.start()
}

func TestWhoSeesTheOriginal(t *testing.T) {
	sees := func(g *table, host, other string) {
		t.Helper()
		equal(t, []string{shown(g.view("ann").Photo), shown(g.view("bob").Photo)}, []string{host, other})
	}
	equal(t, openRoom(t, 1).view("ann").Photo, nil)
	sees(lobby(t, 2), "all", "nothing")
	sees(playingAt(t, Easy), "thumbnail", "thumbnail")
	sees(playingAt(t, Normal), "nothing", "nothing")
	sees(playingAt(t, Hard), "nothing", "nothing")
	sees(playingAt(t, Hard).finish(), "all", "all")
}

func TestAURLStopsWorkingWithTheRightToSee(t *testing.T) {
	g := finished(t)
	full, thumbnail := grantIn(t, g.view("bob").Photo.URL), grantIn(t, g.view("bob").Photo.ThumbnailURL)
	after := func(commands ...Command) []bool {
		g := fork(g)
		g.do(commands...)
		return []bool{g.Honours(full, g.now), g.Honours(thumbnail, g.now)}
	}
	equal(t, after(), []bool{true, true})
	equal(t, after(Rematch("ann", nil)), []bool{false, true})
	equal(t, after(Rematch("ann", new(Hard))), []bool{false, false})
	equal(t, after(ReturnToLobby("ann")), []bool{false, false})
	equal(t, after(ReturnToLobby("ann"), Leave("ann")), []bool{true, true})
	equal(t, after(ReturnToLobby("ann"), SetPhoto("ann", portrait), Leave("ann")), []bool{false, false})
	equal(t, after(RemoveMember("bob")), []bool{false, false})
	equal(t, after(DeleteRoom("ann")), []bool{false, false})
	equal(t, g.Honours(full, g.ExpiresAt()), false)
}

func TestAPeekIsAThumbnailForFiveSeconds(t *testing.T) {
	g := playingAt(t, Normal)
	peek, err := g.Peek("bob", noon)
	code(t, err, "")
	peek = grantIn(t, new(links.Photo(peek)))
	equal(t, []bool{peek.Thumbnail, g.Honours(peek, noon+4999), g.Honours(peek, noon+5000)}, []bool{true, true, false})

	g.do(ProposeRestart("ann", SameCut, new(Hard)))
	g.do(CastVote("bob", g.Vote.ID, true))
	equal(t, g.Honours(peek, noon), false)
}

func TestWhenThereIsNoPeek(t *testing.T) {
	code(t, errOf(playingAt(t, Easy).Peek("bob", noon)), NotAllowed)
	code(t, errOf(playingAt(t, Hard).Peek("ann", noon)), NotAllowed)
	code(t, errOf(lobby(t, 2).Peek("bob", noon)), WrongPhase)
	code(t, errOf(playingAt(t, Normal).Peek("stranger", noon)), NotFound)
	code(t, errOf(playingAt(t, Normal).Peek("bob", noon.Add(24*time.Hour))), NotFound)
}

func TestALobbySaysThatItsPhotoWasTakenBackUntilItHasAnother(t *testing.T) {
	g := playing(t, 2)
	photo := g.Photo
	equal(t, g.view("bob").PhotoTakenBack(), false)
	g.do(TakeBackPhoto(photo.UploaderID))
	equal(t, []any{g.Phase, g.view("bob").PhotoTakenBack()}, []any{PhaseLobby, true})
	g.do(SetPhoto("ann", photo))
	equal(t, g.view("bob").PhotoTakenBack(), false)
}
