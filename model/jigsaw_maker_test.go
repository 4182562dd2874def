package model_test

import (
	"testing"
	"time"

	. "github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/model/shape"
)

const day = 24 * time.Hour

func TestAJigsawsRoleIsTakenOnlyAfterThirtyDays(t *testing.T) {
	p := smallJigsaw(t, false)
	offline := Sighting{MemberID: "ann", At: noon}
	p.wait((30*day - time.Millisecond).Seconds())
	p.refuse(ClaimHost("bob", offline), NotAllowed)
	p.wait(1)
	p.do(ClaimHost("bob", offline))
	equal(t, p.Host().MemberID, "bob")
}

func TestNoHostCanDeleteAJigsawOrUnseatItsMaker(t *testing.T) {
	p := smallJigsaw(t, false)
	p.refuse(DeleteRoom("bob"), NotHost)
	p.refuse(DeleteRoom("stranger"), NotFound)
	p.do(TransferHost("ann", p.id("bob")))
	p.refuse(DeleteRoom("bob"), NotAllowed)
	p.refuse(RemovePlayer("bob", p.id("ann"), true), NotAllowed)
	code(t, errOf(p.OfferSeat("bob", p.id("ann"), nil, p.now)), NotAllowed)
	equal(t, p.jigsawView("bob").Maker().Nickname, "ann")
	p.do(DeleteRoom("ann"))
	equal(t, p.Deleted, true)
}

func TestAMakerWhoHasLeftIsStillTheOnlyOneWhoDeletes(t *testing.T) {
	p := smallJigsaw(t, false)
	p.do(Leave("ann"))
	equal(t, []any{p.Host().MemberID, p.jigsawView("bob").Maker() == nil}, []any{"bob", true})
	p.refuse(DeleteRoom("bob"), NotAllowed)
	for _, last := range []Command{DeleteRoom("ann"), TakeBackPhoto("ann"), EraseMember("ann"), Leave("bob")} {
		g := fork(p.table)
		g.do(last)
		equal(t, g.Deleted, true)
	}
}

func TestAJigsawOfTheBuiltInPictureOutlastsItsMakersAccount(t *testing.T) {
	p := openJigsaw(t, JigsawOptions{Pieces: 12, Shape: shape.Classic}, Photo{ID: landscape.ID, Width: 1600, Height: 1200})
	p.refuse(TakeBackPhoto("ann"), NotAllowed)
	p.do(EraseMember("ann"))
	p.refuse(DeleteRoom("bob"), NotAllowed)
	p.solve("bob")
}

func TestWhoeverGaveAPartysPhotoTakesItBackWithoutASeat(t *testing.T) {
	g := lobby(t, 3)
	g.do(Leave("ann"), StartRound("bob"))
	g.refuse(TakeBackPhoto("bob"), NotAllowed)
	g.do(TakeBackPhoto("ann"))
	equal(t, []any{g.Phase, g.Photo}, []any{PhaseLobby, Photo{}})
}

func TestAJigsawStaysUnlessTheServerGivesItALifetime(t *testing.T) {
	p := smallJigsaw(t, false)
	p.wait((4000 * day).Seconds())
	p.solve("bob")
	finish := p.now
	p.wait((4000 * day).Seconds())
	equal(t, []any{p.IsGone(p.now), p.Deadline(), p.jigsawView("bob").ExpiresAt == nil}, []any{false, Never, true})
	p.ignore(JigsawLifetime{}.EndIfIdle(p.now))

	for since, end := range map[Time]Time{noon: finish.Add(90 * day), p.now: p.now.Add(90 * day)} {
		g, c := fork(p.table), p.context()
		c.JigsawLifetime = JigsawLifetime{Idle: 90 * day, Since: since}
		view, err := g.View("bob", c)
		code(t, err, "")
		equal(t, *view.Seat().ExpiresAt, end)
		g.ignore(c.JigsawLifetime.EndIfIdle(end - 1))
		g.do(c.JigsawLifetime.EndIfIdle(end))
		equal(t, g.Deleted, true)
	}
}
