package model_test

import (
	"slices"
	"testing"

	. "github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/model/modeltest"
)

func (g *table) offer(name string) SeatOffer {
	g.t.Helper()
	offer, err := g.OfferSeat(g.Host().MemberID, g.id(name), nil, g.now)
	code(g.t, err, "")
	return offer
}

func TestOnlyTheHostOffersAndOnlyTheSeatOfAPersonWhoIsOffline(t *testing.T) {
	g := lobby(t, 3)
	g.do(AddComputer("ann", Expert, "robot"))
	for _, c := range []struct {
		by, playerID string
		want         Code
	}{
		{"zed", g.id("bob"), NotFound}, {"cy", g.id("bob"), NotHost}, {"ann", "nobody", NotFound},
		{"ann", g.id("ann"), NotAllowed}, {"ann", g.id("robot"), NotAllowed}, {"ann", g.id("cy"), NotAllowed}, {"ann", g.id("bob"), ""},
	} {
		g.unchanged(func() { code(t, errOf(g.OfferSeat(c.by, c.playerID, map[string]bool{"cy": true}, g.now)), c.want) })
	}
}

func TestAClaimedSeatKeepsItsHandScoreAndTurn(t *testing.T) {
	g := playing(t, 2)
	g.place("ann", g.hand("ann")[0])
	g.place("bob", g.hand("bob")[0])
	g.place("ann", g.hand("ann")[0])
	g.do(Hide("bob"))
	places := func() (areas []int) {
		for _, id := range g.hand("bob") {
			areas = append(areas, g.Piece(id).Place.X<<16+g.Piece(id).Place.Y)
		}
		return slices.Sorted(slices.Values(areas))
	}
	before, oldIDs, oldPlaces := g.Room, g.hand("bob"), places()
	asItWas := toJSON(t, before)
	g.wait(1)
	g.do(ClaimSeat("new phone", g.offer("bob"), nil, false))

	equal(t, []*RemovalKind{g.RemovalOf("bob"), g.RemovalOf("new phone")}, []*RemovalKind{new(SeatPassed), nil})
	me := g.view("new phone").Me
	equal(t, []any{me.ID, me.Nickname, me.Score, *me.ClaimedAt, g.seat("bob").Hidden, g.ActiveAt}, []any{g.id("bob"), "bob", 1, g.now, false, g.now})
	equal(t, places(), oldPlaces)
	equal(t, slices.ContainsFunc(oldIDs, func(id string) bool { return g.Piece(id) != nil }), false)
	equal(t, toJSON(t, before), asItWas)
	equal(t, toJSON(t, before.Apply(throughJSON(t, g.last.Entry))), toJSON(t, g.Room))
	code(t, errOf(g.View("bob", g.context())), NotFound)
	g.refuse(grab("bob", g.hand("bob")[0]), NotFound)
	g.place("new phone", g.hand("bob")[0])
}

func TestAnOfferLapses(t *testing.T) {
	g := lobby(t, 3)
	offer := g.offer("bob")
	g.refuse(ClaimSeat("cy", offer, nil, false), AlreadySeated)
	g.refuse(ClaimSeat("zed", offer, map[string]bool{"bob": true}, false), NotAllowed)
	for _, since := range []Command{Leave("bob"), TransferHost("ann", g.id("bob")), TransferHost("ann", g.id("cy")), ClaimSeat("first", offer, nil, false)} {
		other := fork(g)
		other.do(since)
		other.refuse(ClaimSeat("zed", offer, nil, false), NotFound)
	}
	g.wait(24*60*60 - 1)
	g.do(PostMessage("ann", "Still here"))
	fork(g).do(ClaimSeat("zed", offer, nil, false))
	g.wait(1)
	g.refuse(ClaimSeat("zed", offer, nil, false), NotFound)
}

func TestAClaimedSeatMayKeepOnlyThePictureOnTheTableAndIsNotItsUploader(t *testing.T) {
	g := finished(t)
	g.do(KeepPicture("ann", nil), ReturnToLobby("ann"), SetPhoto("ann", portrait))
	g.start().finish()
	g.do(TransferHost("ann", g.id("bob")))
	g.do(ClaimSeat("zed", g.offer("ann"), nil, false))
	g.refuse(KeepPicture("zed", new(1)), NotAllowed)
	g.do(KeepPicture("zed", new(2)))
	equal(t, []bool{g.last.Keepsake.IsUploader("zed"), g.last.Keepsake.IsUploader("ann")}, []bool{false, true})
}

func TestAJigsawsScoreGoesWithItsSeat(t *testing.T) {
	p := smallJigsaw(t, false)
	p.do(Join("zed", "zed"))
	p.drop("zed", modeltest.AtHome(p.cut, 0))
	p.do(Leave("zed"))
	p.drop("bob", modeltest.AtHome(p.cut, 1))
	p.drop("bob", modeltest.AtHome(p.cut, 2))
	p.do(ClaimSeat("zed", p.offer("bob"), nil, false), Join("bob", "bob again"))
	equal(t, []int{p.jigsawView("zed").Me.Score, p.jigsawView("bob").Me.Score}, []int{2, 0})
	p.solve("ann")
	scores := map[string]int{}
	for _, standing := range p.History[0].Standings {
		scores[standing.Nickname] = standing.Score
	}
	equal(t, []int{scores["bob"], scores["zed"], scores["bob again"]}, []int{2, 1, 0})
}

func TestOneWhoCameBackAsANewcomerSwapsSeatsIfTheyCouldLeave(t *testing.T) {
	g := playing(t, 3)
	g.do(Join("zed", "bob again"))
	offer := g.offer("bob")
	g.refuse(ClaimSeat("zed", offer, nil, false), AlreadySeated)
	g.refuse(ClaimSeat("zed", offer, map[string]bool{"bob": true}, true), NotAllowed)
	g.refuse(ClaimSeat("ann", offer, nil, true), AlreadySeated)
	g.refuse(ClaimSeat("bob", offer, nil, true), AlreadySeated)
	g.refuse(ClaimSeat("cy", offer, nil, true), WrongPhase)
	g.do(ClaimSeat("zed", offer, nil, true))
	equal(t, []any{len(g.Players), g.view("zed").Me.Nickname}, []any{3, "bob"})
}
