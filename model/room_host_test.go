package model_test

import (
	"testing"

	. "github.com/jogak-game/jogak/model"
)

func TestTheLongestSeatedPersonFollowsAHostWhoLeaves(t *testing.T) {
	g := lobby(t, 1)
	g.do(AddComputer("ann", Expert, ""), Join("bob", "bob"), Join("cy", "cy"), Leave("ann"))
	equal(t, g.Host().Nickname, "bob")
}

func TestAReleasedHostIsFollowedBySomebodyWhoIsNotAway(t *testing.T) {
	g := playing(t, 3)
	g.do(Release("bob", g.id("bob")), Release("ann", g.id("ann")))
	equal(t, g.Host().Nickname, "cy")
}

func TestHandingOverTheRole(t *testing.T) {
	g := playing(t, 3)
	g.do(Release("cy", g.id("cy")), Hide("bob"), ProposeRestart("ann", SameCut, nil))
	g.refuse(TransferHost("ann", g.id("cy")), NotAllowed)
	g.refuse(TransferHost("ann", "nobody"), NotFound)
	g.ignore(TransferHost("ann", g.id("ann")))
	g.do(TransferHost("ann", g.id("bob")))
	equal(t, g.view("bob").Host == g.view("bob").Me, true)
	equal(t, g.seat("bob").Hidden, false)
	equal(t, g.Vote.Status, VoteCancelled)
}

func TestClaimingTakesTwoMinutesOfflineAndSilent(t *testing.T) {
	g := playing(t, 3)
	g.do(Release("cy", g.id("cy")))
	offline := Sighting{MemberID: "ann", At: noon}
	g.wait(60)
	g.do(PostMessage("ann", "back soon"))
	g.wait(119.999)
	g.refuse(ClaimHost("bob", offline), NotAllowed)
	g.wait(0.001)
	g.refuse(ClaimHost("bob", Sighting{MemberID: "ann", At: g.now - 119_999}), NotAllowed)
	g.refuse(ClaimHost("bob", Sighting{MemberID: "an earlier host"}), NotAllowed)
	g.refuse(ClaimHost("cy", offline), NotAllowed)
	g.ignore(ClaimHost("ann", offline))
	g.do(ClaimHost("bob", offline))
	equal(t, g.Host().Nickname, "bob")
}
