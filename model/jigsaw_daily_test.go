package model_test

import (
	"testing"
	"time"

	. "github.com/jogak-game/jogak/model"
)

func dailyJigsaw(t *testing.T, width, height int) *jigsaw {
	return openJigsaw(t, DailyOptions(20270504, 6), Photo{ID: "photo", Width: width, Height: height})
}

func TestADaysJigsawStaysOnlyOnceSomethingIsJoined(t *testing.T) {
	p := dailyJigsaw(t, 600, 400)
	equal(t, p.ExpiresAt(), p.now.Add(24*time.Hour))
	p.wait(3600)
	p.drop("ann", p.shifted(0, -500, -500))
	equal(t, *p.jigsawView("ann").ExpiresAt, p.now.Add(24*time.Hour))

	p.drop("ann", p.shifted(0, 0, 0))
	equal(t, p.ExpiresAt(), Never)
	p.refuse(DiscardIfUntouched, NotAllowed)
}

func TestOnlyAnUntouchedDailyJigsawWithNoGuestIsDiscarded(t *testing.T) {
	smallJigsaw(t, false).refuse(DiscardIfUntouched, NotAllowed)
	p := dailyJigsaw(t, 600, 400)
	p.refuse(DiscardIfUntouched, NotAllowed)
	p.do(Leave("bob"), DiscardIfUntouched)
	equal(t, p.Deleted, true)
}

func TestAPanoramaGetsEnoughPiecesForADay(t *testing.T) {
	code(t, errOf(JigsawOptions{Pieces: 6, Shape: "CLASSIC"}.Preview(1600, 40, seeded(1))), PhotoTooSmall)
	if pieces := dailyJigsaw(t, 1600, 40).AsJigsaw().PieceCount; pieces > 48 {
		t.Errorf("a child who asked for 6 pieces got %d", pieces)
	}
}

func TestComingBackFinishesPassingADailyJigsaw(t *testing.T) {
	p := dailyJigsaw(t, 600, 400)
	p.drop("ann", p.shifted(0, 0, 0))
	p.do(Join("new", "Guest"))
	p.ignore(PassJigsaw("new", "cy"))
	p.do(ReturnToDaily("new", "New"))
	view := p.jigsawView("new")
	equal(t, []any{len(view.Players), view.Me.Score, view.Owner.ID, view.Host.ID}, []any{2, 1, view.Me.ID, view.Me.ID})
	p.refuse(DeleteRoom("ann"), NotFound)
}
