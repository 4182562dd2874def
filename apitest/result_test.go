package apitest

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/jogak-game/jogak/internal/webhook"
	"github.com/jogak-game/jogak/model/modeltest"
	"github.com/jogak-game/jogak/server"
	"github.com/jogak-game/jogak/tools/testkit"
)

const platformResults = `query($first: Int! = 100, $after: String) { platformResults(first: $first, after: $after) {
	nodes { id roomId game complete finishedAt albumExternalId photoExternalId standings { externalId nickname score rank } }
	pageInfo { hasNextPage endCursor } } }`

func posting(events ...string) func(*server.Config) {
	return func(config *server.Config) { config.Webhook.Events = events }
}

func (c *community) results() []testkit.JSON {
	c.t.Helper()
	return c.key.OK(platformResults, nil).List("nodes")
}

// restartWith stops the node and starts it with other settings.
func (c *community) restartWith(change func(*server.Config)) {
	c.Stop()
	change(&c.config)
	c.start()
}

// playersOf gives each line of a result as nickname=externalId, in the order of the nicknames.
func playersOf(result testkit.JSON) string {
	var lines []string
	for _, s := range result.List("standings") {
		lines = append(lines, s.Str("nickname")+"="+s.At("externalId").String())
	}
	slices.Sort(lines)
	return strings.Join(lines, " ")
}

func smallJigsaw(players ...*testkit.Client) *testkit.Jigsaw {
	return testkit.NewJigsaw(testkit.Picture(160, 120), vars{"pieces": 6}, players...)
}

// placeCorner scores a point by putting the first piece in its place.
func placeCorner(j *testkit.Jigsaw, p *testkit.Player) {
	p.OK(testkit.DropPieces, j.Drops(modeltest.AtHome(j.Cut, 0)))
}

func TestEachFinishIsListedAndPostedOnceAndOutlivesItsRoom(t *testing.T) {
	inCommunity(t, func(t *testing.T, c *community) {
		mina, guest := c.member("mina"), testkit.SignUp(t, c.URL, "Guest")
		table := testkit.Seat(3, mina, guest).SetPhoto(testkit.Picture(160, 120)).Start()
		equal(t, "results during play", len(c.results()), 0)
		round := table.Finish().Host().OK(`query($id: ID!) { room(id: $id) { result { standings { nickname score rank } } } }`, vars{"id": table.ID}).At("result")
		table.Host().Must("rematch", "")
		table.Host().Must("proposeRestart", "")
		table.Players[1].Must("castVote", fmt.Sprintf("voteId: %q, approve: true", table.Host().Room().Str("vote.id")))
		jigsaw := smallJigsaw(mina).Finish()
		jigsaw.Host().Must("keepPicture", "")

		results := c.results()
		var told []string
		for _, r := range results {
			told = append(told, fmt.Sprintf("%s %s %t %s %s", r.Str("game"), r.Str("roomId"), r.Bool("complete"), r.At("photoExternalId"), playersOf(r)))
		}
		equal(t, "results", strings.Join(told, "\n"), strings.Join([]string{
			"JIGSAW " + jigsaw.ID + ` true null Mina="mina"`,
			"PARTY " + table.ID + ` false null Guest=null Mina="mina"`,
			"PARTY " + table.ID + ` true null Guest=null Mina="mina"`,
		}, "\n"))
		for i, want := range round.List("standings") {
			for _, field := range []string{"nickname", "score", "rank"} {
				equal(t, field, results[2].List("standings")[i].At(field).String(), want.At(field).String())
			}
		}

		hooks := c.chat.AwaitTaken(3)
		for _, r := range results {
			event := testkit.JSON{Value: vars{"type": "game.finished", "timestamp": r.Str("finishedAt"), "data": r.Value}}.String()
			equal(t, "posted "+event, slices.ContainsFunc(hooks, func(h testkit.Webhook) bool { return h.String() == event }), true)
		}

		table.Host().Must("deleteRoom", "")
		jigsaw.Host().Must("deleteRoom", "")
		c.sweepAfter(30*oneDay - time.Hour)
		equal(t, "results after their rooms", fmt.Sprint(c.results()), fmt.Sprint(results))
		equal(t, "posts", len(c.chat.Attempts()), 3)
		c.alter("UPDATE results SET finished_at = finished_at - $1", (30 * oneDay).Milliseconds())
		equal(t, "expired results, before any sweep", len(c.results()), 0)
		c.sweepAfter(0)
		equal(t, "rows", c.number("SELECT (SELECT count(*) FROM results) + (SELECT count(*) FROM result_standings) + (SELECT count(*) FROM deliveries)"), 0)
	}, posting(webhook.GameFinished))
}

func TestPagesOfResultsNeitherSkipNorRepeat(t *testing.T) {
	inCommunity(t, func(t *testing.T, c *community) {
		mina, jun := c.member("mina"), c.member("jun")
		for range 5 {
			smallJigsaw(mina, jun).Finish()
		}
		c.alter("UPDATE results SET finished_at = (SELECT min(finished_at) FROM results)")
		want := c.results()
		var got []testkit.JSON
		for next := (vars{"first": 2}); ; {
			page := c.key.OK(platformResults, next)
			got, next["after"] = append(got, page.List("nodes")...), page.Str("pageInfo.endCursor")
			if !page.Bool("pageInfo.hasNextPage") {
				break
			}
			smallJigsaw(jun).Finish()
		}
		equal(t, "results", len(want), 5)
		equal(t, "pages", fmt.Sprint(got), fmt.Sprint(want))
		c.key.Refused("INVALID_INPUT", platformResults, vars{"after": "nonsense"})
	})
}

func TestADeletedAccountLeavesNothingInResultsOrWaitingEvents(t *testing.T) {
	inCommunity(t, func(t *testing.T, c *community) {
		c.chat.Behave(testkit.Hanging)
		mina, jun, early, left := c.member("mina"), c.member("jun"), c.member("early"), c.member("left")
		leaver, removed := testkit.SignUp(t, c.URL, "Leaver"), testkit.SignUp(t, c.URL, "Removed")
		// Each of these scores and goes before the finish, and only one of them still has an account by then.
		for _, scorer := range []*testkit.Client{early, left} {
			j := smallJigsaw(mina, scorer, jun, leaver, removed)
			placeCorner(j, j.Players[1])
			j.Players[1].Must("leaveRoom", "")
			if scorer == early {
				c.key.OK(platformRemoveMember, vars{"id": "early"})
			}
			j.Players = j.Players[:1]
			j.Finish()
		}
		equal(t, "with one who left", playersOf(c.results()[0]), `Jun="jun" Leaver=null Left="left" Mina="mina" Removed=null`)
		equal(t, "with one who was deleted", playersOf(c.results()[1]), `Jun="jun" Leaver=null Mina="mina" Removed=null`)
		// This round ends when its photo goes with Leaver's account, after Jun's has gone.
		testkit.Seat(3, leaver, mina, jun).SetPhoto(testkit.Picture(160, 120)).Start()
		c.chat.AwaitAttempts(2)

		c.key.OK(platformRemoveMember, vars{"id": "jun"})
		c.key.OK(platformRemoveMember, vars{"id": "left"})
		c.key.OK(`mutation($id: ID!) { platformRemoveGuest(memberId: $id) { userErrors { code } } }`, vars{"id": removed.MemberID})
		leaver.OK(deleteAccount, nil)
		c.chat.AwaitAttempts(3)
		c.chat.Behave(testkit.Failing)
		testkit.Eventually(t, "the attempts to fail", func() bool {
			return c.number("SELECT count(*) FROM deliveries WHERE due_at < first_tried_at + 29000") == 3
		})
		c.chat.Behave(testkit.Working)

		equal(t, "results", len(c.results()), 3)
		for _, result := range c.results() {
			equal(t, "listed", playersOf(result), `Mina="mina"`)
		}
		for _, hook := range c.chat.AwaitTaken(3) {
			equal(t, "posted", playersOf(hook.At("data")), `Mina="mina"`)
		}
		equal(t, "stored", strings.Join(c.rowsOf("SELECT DISTINCT nickname, member_id FROM result_standings"), ", "), "Mina "+mina.MemberID)
	}, posting(webhook.GameFinished))
}

func TestOnlyTheChosenEventsArePostedAndNoneFromBefore(t *testing.T) {
	inCommunity(t, func(t *testing.T, c *community) {
		mina, jun := c.member("mina"), c.member("jun")
		smallJigsaw(mina).Finish()
		sendInvitation(openRoom(mina, "By default"), jun)
		c.awaitDeliveries(bothSent)

		c.restartWith(posting(webhook.GameFinished))
		mina = mina.At(c.URL)
		sendInvitation(openRoom(mina, "Left out"), jun)
		c.awaitDeliveries("EMAIL SENT 1, CHAT SKIPPED 0")
		posted := smallJigsaw(mina).Finish()
		hooks := c.chat.AwaitTaken(2)
		equal(t, "events", fmt.Sprint(hooks[0].Str("data.room.title"), ", ", hooks[1].Str("data.roomId")), "By default, "+posted.ID)
		equal(t, "results", len(c.results()), 2)
		equal(t, "deliveries of results", c.number("SELECT count(*) FROM deliveries WHERE result_id IS NOT NULL"), 1)
	})
}

func TestResultsAreStoredOnlyForAKeyOrAWebhookThatWantsThem(t *testing.T) {
	t.Parallel()
	c := newCommunity(t, testkit.NewSQLite(t), func(config *server.Config) { config.Accounts.APIKey = "" })
	guest := testkit.SignUp(t, c.URL, "Guest")
	smallJigsaw(guest).Finish()
	equal(t, "results that nobody could read", c.number("SELECT count(*) FROM results"), 0)

	c.restartWith(posting(webhook.GameFinished))
	smallJigsaw(guest.At(c.URL)).Finish()
	equal(t, "posted with no key", playersOf(c.chat.AwaitTaken(1)[0].At("data")), "Guest=null")
}

func TestNodesThatShareAnOutboxPostEachResultOnce(t *testing.T) {
	t.Parallel()
	const finished = 6
	c := newCommunity(t, testkit.NewPostgres(t), posting(webhook.GameFinished))
	mina, urls := c.member("mina"), []string{c.URL, testkit.Serve(t, c.config).URL}
	for i := range finished {
		smallJigsaw(mina.At(urls[i%len(urls)])).Finish()
	}
	testkit.Eventually(t, "every delivery", func() bool { return c.number("SELECT count(*) FROM deliveries WHERE status = 'SENT'") == finished })
	rooms := map[string]bool{}
	for _, attempt := range c.chat.Attempts() {
		rooms[attempt.Message.Str("data.roomId")] = true
	}
	equal(t, "posts and rooms", fmt.Sprint(len(c.chat.Attempts()), len(rooms)), fmt.Sprint(finished, finished))
}
