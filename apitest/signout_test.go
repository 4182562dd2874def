package apitest

import (
	"testing"

	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/storage"
	"github.com/jogak-game/jogak/tools/testkit"
)

const signOutOthers = `mutation { signOutOthers { code userErrors { code } } }`

func TestSigningTheOthersOutLeavesALostPhoneNoWayBackIn(t *testing.T) {
	inCommunity(t, func(t *testing.T, c *community) {
		otherNode := c.URL
		if c.config.Storage.DatabaseURL != "" {
			otherNode = testkit.Serve(t, c.config).URL
		}
		lost, neighbour := testkit.SignUp(t, otherNode, "Mina"), testkit.SignUp(t, c.URL, "Jun")
		fresh := c.stranger()
		fresh.Token = fresh.OK(redeemCode, vars{"code": lost.OK(createRecoveryCode, nil).Str("code")}).Str("token")
		findersCodes := []string{lost.OK(createRecoveryCode, nil).Str("code"), lost.OK(ownSignInLink, nil).Str("link.code")}
		neighboursLink := neighbour.OK(ownSignInLink, nil).Str("link.code")
		onLost, onFresh := lost.Dial(), fresh.Dial()

		replacement := fresh.OK(signOutOthers, nil).Str("code")
		equal(t, "close code", onLost.CloseCode(), 4403)
		equal(t, "viewer on the lost phone", viewerOf(lost), "")
		for _, code := range findersCodes {
			c.stranger().Refused("NOT_FOUND", redeemCode, vars{"code": code})
		}
		equal(t, "viewer on the new one", onFresh.Send(`{ viewer { nickname } }`, nil).Next().Str("nickname"), "Mina")
		equal(t, "who the new code signs in", c.stranger().OK(redeemCode, vars{"code": replacement}).Str("member.id"), lost.MemberID)
		equal(t, "the neighbour", viewerOf(neighbour), "Jun")
		c.stranger().OK(redeemCode, vars{"code": neighboursLink})

		for _, hadNone := range []*testkit.Client{neighbour, c.member("bo")} {
			equal(t, "no code is made", hadNone.OK(signOutOthers, nil).IsNull("code"), true)
		}
		equal(t, "recovery codes", c.number("SELECT count(*) FROM recovery_codes"), 1)
	})
}

func TestASocketThatHasNotHeardOfItsSignOutCanMakeNoWayBackIn(t *testing.T) {
	t.Parallel()
	testkit.OnBothEngines(t, func(t *testing.T, db storage.Config) {
		c := newCommunity(t, db)
		lost := testkit.SignUp(t, c.URL, "Mina")
		socket := lost.Dial()
		c.alter("DELETE FROM sessions WHERE hash = $1", model.Hash(lost.Token))
		for _, mutation := range []string{ownSignInLink, createRecoveryCode, signOutOthers} {
			equal(t, mutation, socket.Send(mutation, nil).Next().Code(), "UNAUTHENTICATED")
		}
	})
}
