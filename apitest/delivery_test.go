package apitest

import (
	"fmt"
	"net/http"
	"slices"
	"testing"
	"time"

	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/server"
	"github.com/jogak-game/jogak/storage"
	"github.com/jogak-game/jogak/tools/testkit"
)

const bothSent = "EMAIL SENT 1, CHAT SENT 1"

func TestAnInvitationIsMailedAndPosted(t *testing.T) {
	inCommunity(t, func(t *testing.T, c *community) {
		host, jun := openRoom(c.member("mina"), "Beach day"), c.member("jun")
		room := host.Dial().Send(`subscription($room: ID!) { roomUpdated(roomId: $room) { invitations { `+invitationFields+` } } }`, vars{"room": host.RoomID})
		invitation := sendInvitation(host, jun)
		room.Until(func(r testkit.Result) bool { return deliveriesOf(r.At("invitations.0")) == bothSent })

		url := c.URL + "/invitation/" + invitation.Str("id")
		equal(t, "url", invitation.Str("url"), url)
		letter := c.mail.Taken()[0]
		equal(t, "envelope", fmt.Sprint(letter.From, letter.To), "jogak@example.org[jun@example.org]")
		equal(t, "subject", letter.Subject, "Mina invites you to the jigsaw “Beach day”")
		mustContain(t, "the text", letter.Text, "Hello Jun,", "Beach day", "\n"+url+"\r\n")
		mustContain(t, "the HTML", letter.HTML, `lang="en"`, "Beach day", `href="`+url+`"`)
		from, err := letter.Header.AddressList("From")
		testkit.Must(t, err)
		equal(t, "sender's name", from[0].Name, "조각 Jogak")

		hook := c.chat.Taken()[0]
		equal(t, "content type", hook.Header.Get("Content-Type"), "application/json")
		equal(t, "event", hook.String(), testkit.JSON{Value: vars{
			"type": "invitation.created", "timestamp": invitation.Str("invitedAt"),
			"data": vars{
				"id": invitation.Str("id"), "url": url, "room": vars{"title": "Beach day", "game": "PARTY"},
				"inviter": vars{"nickname": "Mina", "externalId": "mina"}, "invitee": vars{"nickname": "Jun", "externalId": "jun"},
			},
		}}.String())
	})
}

func TestAChannelWithNoAddressIsSkipped(t *testing.T) {
	inCommunity(t, func(t *testing.T, c *community) {
		host := openRoom(c.member("mina"), "Beach day")
		equal(t, "a guest", deliveriesOf(sendInvitation(host, testkit.SignUp(t, c.URL, "Guest"))), "EMAIL SKIPPED 0, CHAT SKIPPED 0")
		sendInvitation(host, c.memberWith(vars{"externalId": "jun", "nickname": "Jun"}))
		c.awaitDeliveries("EMAIL SKIPPED 0, CHAT SENT 1")
		equal(t, "letters and posts", fmt.Sprint(len(c.mail.Attempts()), len(c.chat.Attempts())), "0 1")
	})
}

func (c *community) awaitFirstAttempts() {
	c.t.Helper()
	c.mail.AwaitAttempts(1)
	c.chat.AwaitAttempts(1)
}

func TestAFailedDeliveryIsTriedAgainAsTheSameMessage(t *testing.T) {
	inCommunity(t, func(t *testing.T, c *community) {
		c.behave(testkit.Failing)
		sendInvitation(openRoom(c.member("mina"), "Beach day"), c.member("jun"))
		c.awaitFirstAttempts()
		c.behave(testkit.Working)
		letter, hook := c.mail.AwaitTaken(1)[0], c.chat.AwaitTaken(1)[0]
		letters, hooks := c.mail.Attempts(), c.chat.Attempts()
		c.awaitDeliveries(fmt.Sprintf("EMAIL SENT %d, CHAT SENT %d", len(letters), len(hooks)))

		equal(t, "first attempts taken", letters[0].Taken || hooks[0].Taken, false)
		equal(t, "Message-ID", letter.ID, letters[0].Message.ID)
		mustContain(t, "Message-ID", letter.ID, "<msg_", "@example.org>")
		equal(t, "webhook-id", hook.ID, hooks[0].Message.ID)
		equal(t, "event", string(hook.Body), string(hooks[0].Message.Body))
		// The timestamp is in whole seconds, so this also shows that the retry waited.
		equal(t, "signed afresh", hook.Header.Get("webhook-signature") != hooks[0].Message.Header.Get("webhook-signature"), true)
	})
}

func TestAPermanentRefusalFailsMailAtOnceAndOtherFailuresAfterAnHour(t *testing.T) {
	inCommunity(t, func(t *testing.T, c *community) {
		c.behave(testkit.Refusing)
		jun := c.member("jun")
		invitation := sendInvitation(openRoom(c.member("mina"), "Beach day"), jun)
		c.chat.AwaitAttempts(1)
		c.chat.Behave(testkit.Hanging)
		tried := len(c.chat.Attempts())
		c.alter("UPDATE deliveries SET first_tried_at = first_tried_at - $1 WHERE channel = 'CHAT' AND status = 'PENDING'", time.Hour.Milliseconds())
		c.chat.AwaitAttempts(tried + 1)
		c.chat.Behave(testkit.Failing)
		c.awaitDeliveries(fmt.Sprint("EMAIL FAILED 1, CHAT FAILED ", tried+1))
		jun.OK(acceptInvitation, vars{"id": invitation.Str("id")})
	})
}

func TestAHangingChannelHoldsNothingUp(t *testing.T) {
	inCommunity(t, func(t *testing.T, c *community) {
		mina := c.member("mina")
		for i, test := range []struct {
			behave func(testkit.Behaviour)
			want   string
		}{{c.mail.Behave, "EMAIL PENDING 1, CHAT SENT 1"}, {c.chat.Behave, "EMAIL SENT 1, CHAT PENDING 1"}} {
			test.behave(testkit.Hanging)
			invitee := c.member(fmt.Sprint("cousin", i))
			invitation := sendInvitation(openRoom(mina, "Beach day"), invitee)
			equal(t, "status", invitee.OK(readInvitation, vars{"id": invitation.Str("id")}).Str("status"), "PENDING")
			// Had the mutation or the other channel waited for the timeout, there would be a second attempt.
			c.awaitDeliveries(test.want)
			test.behave(testkit.Working)
			c.awaitDeliveries(bothSent)
		}
	})
}

func TestAReceiverThatIsGoneIsPostedNothingMore(t *testing.T) {
	t.Parallel()
	c := newCommunity(t, testkit.NewSQLite(t))
	c.chat.FailWith(http.StatusGone, "")
	host := openRoom(c.member("mina"), "Beach day")
	for _, name := range []string{"jun", "ari"} {
		sendInvitation(host, c.member(name))
		c.awaitDeliveries("EMAIL SENT 1, CHAT FAILED 1")
	}
	equal(t, "posts", len(c.chat.Attempts()), 1)
}

func TestAReceiversRetryAfterSetsTheNextAttempt(t *testing.T) {
	t.Parallel()
	c := newCommunity(t, testkit.NewSQLite(t))
	c.chat.FailWith(http.StatusTooManyRequests, "1800")
	sendInvitation(openRoom(c.member("mina"), "Beach day"), c.member("jun"))
	testkit.Eventually(t, "the retry to be put off by half an hour", func() bool {
		return c.number("SELECT count(*) FROM deliveries WHERE status = 'PENDING' AND attempts = 1 AND due_at >= first_tried_at + 1800000") == 1
	})
}

func TestTheMailServerIsGreetedWithThePublicName(t *testing.T) {
	t.Parallel()
	c := newCommunity(t, testkit.NewSQLite(t), func(config *server.Config) { config.Invites.PublicURL = "https://jogak.example.org" })
	sendInvitation(openRoom(c.member("mina"), "Beach day"), c.member("jun"))
	equal(t, "greeting", c.mail.AwaitTaken(1)[0].Greeting, "jogak.example.org")
}

func TestADeliveryThatAShutdownCutShortIsMadeAfterTheRestart(t *testing.T) {
	inCommunity(t, func(t *testing.T, c *community) {
		c.behave(testkit.Hanging)
		sendInvitation(openRoom(c.member("mina"), "Beach day"), c.member("jun"))
		c.awaitFirstAttempts()
		c.Stop()
		equal(t, "claims still open", c.number("SELECT count(*) FROM deliveries WHERE due_at > $1", time.Now().Add(5*time.Second).UnixMilli()), 0)

		c.alter("UPDATE deliveries SET due_at = 1") // As if the restart took a while.
		c.behave(testkit.Working)
		c.start()
		c.awaitDeliveries("EMAIL SENT 2, CHAT SENT 2")
		letters, hooks := c.mail.Attempts(), c.chat.Attempts()
		equal(t, "Message-ID", letters[1].Message.ID, letters[0].Message.ID)
		equal(t, "webhook-id", hooks[1].Message.ID, hooks[0].Message.ID)
	})
}

func TestNothingIsSentForAnInvitationThatIsNoLongerPending(t *testing.T) {
	inCommunity(t, func(t *testing.T, c *community) {
		c.behave(testkit.Hanging)
		mina := c.member("mina")
		host, doomed := openRoom(mina, "Beach day"), openRoom(mina, "Doomed")
		members, ids := map[string]*testkit.Client{}, map[string]vars{}
		for _, name := range []string{"accepts", "declines", "removed", "unmailed", "revoked"} {
			members[name] = c.member(name)
			ids[name] = vars{"id": sendInvitation(host, members[name]).Str("id")}
		}
		sendInvitation(doomed, members["accepts"])
		c.mail.AwaitAttempts(6)
		c.chat.AwaitAttempts(6)

		members["accepts"].OK(acceptInvitation, ids["accepts"])
		members["declines"].OK(declineInvitation, ids["declines"])
		host.OK(revokeInvitation, ids["revoked"])
		c.key.OK(platformRemoveMember, vars{"id": "removed"})
		c.key.OK(upsertMembers, vars{"members": []vars{{"externalId": "unmailed", "nickname": "No address"}}})
		doomed.Must("deleteRoom", "")
		c.behave(testkit.Failing)
		testkit.Eventually(t, "the retries to be skipped", func() bool {
			return c.number("SELECT count(*) FROM deliveries WHERE status = 'SKIPPED' AND attempts = 1") == 7
		})
		equal(t, "letters", len(c.mail.Attempts()), 6)
		for _, retry := range c.chat.AwaitAttempts(7)[6:] {
			equal(t, "posted again for", retry.Message.Str("data.invitee.externalId"), "unmailed")
		}

		// The member was never told, so inviting them again tells them without the usual wait.
		c.behave(testkit.Working)
		sendInvitation(host, members["revoked"])
		c.awaitDeliveries("EMAIL SENT 2, CHAT SENT 2")
	})
}

func TestInvitingAgainNotifiesAtMostOnceInTenMinutes(t *testing.T) {
	inCommunity(t, func(t *testing.T, c *community) {
		host, jun := openRoom(c.member("mina"), "Beach day"), c.member("jun")
		id := sendInvitation(host, jun).Str("id")
		c.awaitDeliveries(bothSent)
		jun.OK(declineInvitation, vars{"id": id})
		c.alter("UPDATE invitations SET notified_at = notified_at - $1", (9 * time.Minute).Milliseconds())
		again := sendInvitation(host, jun)
		equal(t, "after 9 minutes", fmt.Sprint(again.Str("id"), again.Str("status"), deliveriesOf(again)), id+"PENDING"+bothSent)

		c.alter("UPDATE invitations SET notified_at = notified_at - $1", time.Minute.Milliseconds())
		sendInvitation(host, jun)
		c.awaitDeliveries(bothSent)
		letters, hooks := c.mail.Taken(), c.chat.Taken()
		equal(t, "letters and posts", fmt.Sprint(len(letters), len(hooks)), "2 2")
		equal(t, "new message ids", letters[0].ID != letters[1].ID && hooks[0].ID != hooks[1].ID, true)
	})
}

func TestNodesThatShareAnOutboxSendEachMessageOnce(t *testing.T) {
	t.Parallel()
	const invited = 40
	c := newCommunity(t, testkit.NewPostgres(t))
	urls := []string{c.URL, testkit.Serve(t, c.config).URL, testkit.Serve(t, c.config).URL}
	var profiles []vars
	for i := range invited {
		profiles = append(profiles, vars{"externalId": fmt.Sprint(i), "nickname": "Cousin", "email": fmt.Sprintf("%d@example.org", i)})
	}
	host := openRoom(c.member("mina"), "Reunion")
	for i, m := range c.key.OK(upsertMembers, vars{"members": profiles}).List("members") {
		host.At(urls[i%len(urls)]).OK(inviteMember, vars{"room": host.RoomID, "member": m.Str("id")})
	}
	testkit.Eventually(t, "every delivery", func() bool { return c.number("SELECT count(*) FROM deliveries WHERE status = 'SENT'") == 2*invited })

	var ids []string
	for _, letter := range c.mail.Taken() {
		ids = append(ids, letter.ID)
	}
	for _, hook := range c.chat.Taken() {
		ids = append(ids, hook.ID)
	}
	equal(t, "messages", len(ids), 2*invited)
	slices.Sort(ids)
	equal(t, "different messages", len(slices.Compact(ids)), 2*invited)
}

func TestAClaimIsALeaseAndALateOutcomeChangesNothing(t *testing.T) {
	inCommunity(t, func(t *testing.T, c *community) {
		sendInvitation(openRoom(c.member("mina"), "Beach day"), c.member("jun"))
		c.awaitDeliveries(bothSent)
		c.Stop()
		c.alter("UPDATE deliveries SET status = 'PENDING', attempts = 0, due_at = 1 WHERE channel = 'CHAT'")
		store, err := storage.Open(t.Context(), c.config.Storage)
		testkit.Must(t, err)
		claimAt := func(now model.Time) []storage.Claim {
			claims, err := store.Outbox.Claim(t.Context(), model.ByChat, 10, now, now+100)
			testkit.Must(t, err)
			return claims
		}
		stalled := claimAt(100)[0]
		equal(t, "claims within the lease", len(claimAt(199)), 0)
		equal(t, "message after the lease", claimAt(200)[0].MessageID, stalled.MessageID)
		testkit.Must(t, store.Outbox.Settle(t.Context(), stalled, model.DeliveryFailed, 0))
		testkit.Must(t, store.Close())

		// Whoever made the second claim has died too.
		c.start()
		c.awaitDeliveries("EMAIL SENT 1, CHAT SENT 3")
	})
}
