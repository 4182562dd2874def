package model_test

import (
	"testing"
	"time"

	. "github.com/jogak-game/jogak/model"
)

func TestARoundIsKeptOnceForThirtyDays(t *testing.T) {
	g := finished(t)
	equal(t, g.view("ann").KeepsakeID(), "")
	var first, second Keepsake
	g.do(KeepPicture("bob", nil, &first))
	equal(t, []any{first.Photo, first.Result.Round, first.ExpiresAt}, []any{landscape, 1, g.now.Add(30 * 24 * time.Hour)})
	g.wait(60)
	g.ignore(KeepPicture("ann", new(1), &second))
	equal(t, []string{second.ID, g.view("ann").KeepsakeID()}, []string{first.ID, first.ID})
	equal(t, []bool{first.View("ann", links).UploadedByMe, first.View("bob", links).UploadedByMe}, []bool{true, false})
}

func TestARematchTakesNobodysChanceToKeep(t *testing.T) {
	g := finished(t)
	g.do(Rematch("ann", nil))
	g.restart(SameCut)
	var k Keepsake
	g.refuse(KeepPicture("bob", new(2), &k), NotAllowed)
	g.do(KeepPicture("bob", nil, &k))
	equal(t, []any{k.Result.Round, g.view("ann").KeepsakeID()}, []any{1, k.ID})
}

func TestWhatCannotBeKept(t *testing.T) {
	k := new(Keepsake)
	g := playing(t, 2)
	g.refuse(KeepPicture("bob", nil, k), WrongPhase)
	g.finish().do(ReturnToLobby("ann"), Join("cy", "cy"))
	g.refuse(KeepPicture("stranger", nil, k), NotFound)
	g.refuse(KeepPicture("cy", nil, k), NotAllowed)
	g.do(SetPhoto("ann", portrait))
	g.refuse(KeepPicture("bob", nil, k), NoPhoto)
	g.do(SetPhoto("ann", landscape), StartRound("ann"))
	for range 5 {
		g.restart(SameCut)
	}
	g.refuse(KeepPicture("bob", new(1), k), NotFound)
}

func TestAKeepsakeDoesNotGiveAwayARoundInPlay(t *testing.T) {
	g := finished(t)
	var k Keepsake
	g.do(KeepPicture("bob", nil, &k))
	k.Replay = g.Replay()
	full := grantIn(t, k.View("bob", links).Photo.URL)
	for inPlay, want := range map[Difficulty]string{"": "all", Easy: "thumbnail", Normal: "nothing", Hard: "nothing"} {
		k.InPlay = inPlay
		v := k.View("bob", links)
		equal(t, []any{shown(v.Photo), k.Honours(full), v.Replay != nil}, []any{want, want == "all", want == "all"})
	}
}
