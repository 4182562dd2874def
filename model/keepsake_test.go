package model_test

import (
	"testing"
	"time"

	. "github.com/jogak-game/jogak/model"
)

func TestARoundIsKeptOnceForThirtyDays(t *testing.T) {
	g := finished(t)
	equal(t, g.view("ann").KeepsakeID, "")
	g.do(KeepPicture("bob", nil))
	first := g.last.Keepsake
	equal(t, []any{first.Photo, first.Result.Round, first.ExpiresAt}, []any{landscape, 1, g.now.Add(30 * 24 * time.Hour)})
	g.wait(60)
	g.ignore(KeepPicture("ann", new(1)))
	equal(t, []string{g.KeepsakeID(new(1)), g.view("ann").KeepsakeID}, []string{first.ID, first.ID})
	equal(t, []bool{first.View("ann", links).UploadedByMe, first.View("bob", links).UploadedByMe}, []bool{true, false})
}

func TestARematchTakesNobodysChanceToKeep(t *testing.T) {
	g := finished(t)
	g.do(Rematch("ann", nil))
	g.restart(SameCut)
	g.refuse(KeepPicture("bob", new(2)), NotAllowed)
	g.do(KeepPicture("bob", nil))
	k := g.last.Keepsake
	equal(t, []any{k.Result.Round, g.view("ann").KeepsakeID}, []any{1, k.ID})
}

func TestWhatCannotBeKept(t *testing.T) {
	g := playing(t, 2)
	g.refuse(KeepPicture("bob", nil), WrongPhase)
	g.finish().do(ReturnToLobby("ann"), Join("cy", "cy"))
	g.refuse(KeepPicture("stranger", nil), NotFound)
	g.refuse(KeepPicture("cy", nil), NotAllowed)
	g.do(SetPhoto("ann", portrait))
	g.refuse(KeepPicture("bob", nil), NoPhoto)
	g.do(SetPhoto("ann", landscape), StartRound("ann"))
	for range 5 {
		g.restart(SameCut)
	}
	g.refuse(KeepPicture("bob", new(1)), NotFound)
}

func TestAKeepsakeDoesNotGiveAwayARoundInPlay(t *testing.T) {
	g := finished(t)
	g.do(KeepPicture("bob", nil))
	k := g.last.Keepsake
	full := grantIn(t, k.View("bob", links).Photo.URL)
	for room, want := range map[RoomStanding]string{
		{}: "all", {PhaseFinished, landscape.ID, Hard}: "all", {PhasePlaying, portrait.ID, Hard}: "all",
		{PhasePlaying, landscape.ID, Easy}: "thumbnail", {PhasePlaying, landscape.ID, Normal}: "nothing", {PhasePlaying, landscape.ID, Hard}: "nothing",
	} {
		k.RoomNow = room
		v := k.View("bob", links)
		equal(t, []any{shown(v.Photo), k.Honours(full), v.ShowsReplay}, []any{want, want == "all", want == "all"})
	}
}

func TestARoundCannotBeKeptOnItsPhotoTurnedAnotherWay(t *testing.T) {
	g := finished(t)
	played, turned := g.Photo, g.Photo
	turned.Turns = 2
	g.do(ReturnToLobby("ann"), SetPhoto("ann", turned))
	g.refuse(KeepPicture("ann", nil), NoPhoto)
	g.do(SetPhoto("ann", played), KeepPicture("ann", nil))
}
