package apitest

import (
	"database/sql"
	"fmt"
	"strings"
	"testing"

	"github.com/jogak-game/jogak/internal/account"
	"github.com/jogak-game/jogak/internal/invite"
	"github.com/jogak-game/jogak/internal/webhook"
	"github.com/jogak-game/jogak/server"
	"github.com/jogak-game/jogak/storage"
	"github.com/jogak-game/jogak/tools/testkit"
)

const (
	communityKey = "key-of-the-community"

	upsertMembers = `mutation($members: [PlatformMemberInput!]!) {
		platformUpsertMembers(members: $members) { members { id nickname externalId listed guest } userErrors { code field } } }`
	platformSignInLink = `mutation($id: String!, $next: String) {
		platformCreateSignInLink(externalId: $id, next: $next) { link { url code expiresAt } userErrors { code } } }`
	platformRemoveMember = `mutation($id: String!) { platformRemoveMember(externalId: $id) { userErrors { code } } }`
	redeemCode           = `mutation($code: String!) { signIn(code: $code) { token member { id externalId } userErrors { code } } }`

	invitationFields = `id status url invitedAt room { title joinable } inviter { nickname externalId } invitee { id externalId }
		deliveries { channel status attempts }`
	inviteMember = `mutation($room: ID!, $member: ID!) {
		inviteMember(roomId: $room, memberId: $member) { invitation { ` + invitationFields + ` } userErrors { code } } }`
	joinInLobby       = `mutation($code: String!) { joinRoom(code: $code, midRound: false) { userErrors { code } } }`
	acceptInLobby     = `mutation($id: ID!) { acceptInvitation(invitationId: $id, midRound: false) { userErrors { code } } }`
	acceptInvitation  = `mutation($id: ID!) { acceptInvitation(invitationId: $id) { room { id me { id } } userErrors { code } } }`
	declineInvitation = `mutation($id: ID!) { declineInvitation(invitationId: $id) { invitation { status } userErrors { code } } }`
	revokeInvitation  = `mutation($id: ID!) { revokeInvitation(invitationId: $id) { invitation { status } userErrors { code } } }`
	readInvitation    = `query($id: ID!) { invitation(id: $id) { ` + invitationFields + ` } }`
)

// community is a node inside a platform, with the platform's mail server and webhook receiver.
type community struct {
	*testkit.Node
	t      *testing.T
	config server.Config
	key    *testkit.Client
	mail   *testkit.MailServer
	chat   *testkit.WebhookReceiver
	db     *sql.DB
}

func newCommunity(t *testing.T, db storage.Config, changes ...func(*server.Config)) *community {
	t.Helper()
	c := &community{t: t, mail: testkit.NewMailServer(t, testkit.MailOptions{}), chat: testkit.NewWebhookReceiver(t)}
	c.config = server.Config{
		Storage: db, Accounts: account.Config{APIKey: communityKey}, NoRateLimit: true,
		Invites: invite.Config{SMTPURL: c.mail.URL, MailFrom: testkit.MailFrom},
		Webhook: webhook.Config{URL: c.chat.URL, Secret: c.chat.Secret},
	}
	for _, change := range changes {
		change(&c.config)
	}
	c.start()
	c.db = testkit.SQL(t, db)
	return c
}

func inCommunity(t *testing.T, test func(t *testing.T, c *community), changes ...func(*server.Config)) {
	t.Parallel()
	testkit.OnBothEngines(t, func(t *testing.T, db storage.Config) {
		t.Parallel()
		test(t, newCommunity(t, db, changes...))
	})
}

func (c *community) start() {
	c.Node = testkit.Serve(c.t, c.config)
	c.key = &testkit.Client{T: c.t, URL: c.URL, Token: communityKey}
}

func (c *community) stranger() *testkit.Client { return &testkit.Client{T: c.t, URL: c.URL} }

// member puts a member in, with an address made from the id, and signs them in.
func (c *community) member(id string) *testkit.Client {
	c.t.Helper()
	return c.memberWith(vars{"externalId": id, "nickname": strings.ToUpper(id[:1]) + id[1:], "email": id + "@example.org"})
}

func (c *community) memberWith(profile vars) *testkit.Client {
	c.t.Helper()
	c.key.OK(upsertMembers, vars{"members": []vars{profile}})
	code := c.key.OK(platformSignInLink, vars{"id": profile["externalId"]}).Str("link.code")
	session := c.stranger().OK(redeemCode, vars{"code": code})
	return &testkit.Client{T: c.t, URL: c.URL, Token: session.Str("token"), MemberID: session.Str("member.id")}
}

func (c *community) behave(b testkit.Behaviour) {
	c.mail.Behave(b)
	c.chat.Behave(b)
}

// alter changes rows behind the node's back, mostly to make time pass. It must change some.
func (c *community) alter(statement string, args ...any) {
	c.t.Helper()
	result, err := c.db.Exec(statement, args...)
	testkit.Must(c.t, err)
	if changed, _ := result.RowsAffected(); changed == 0 {
		c.t.Fatalf("no row was changed by %s", statement)
	}
}

func (c *community) number(query string, args ...any) (n int64) {
	c.t.Helper()
	testkit.Must(c.t, c.db.QueryRow(query, args...).Scan(&n))
	return n
}

// awaitDeliveries waits for the newest invitation's deliveries to read as want.
func (c *community) awaitDeliveries(want string) {
	c.t.Helper()
	var got string
	defer func() {
		if got != want {
			c.t.Log("the deliveries were " + got)
		}
	}()
	testkit.Eventually(c.t, want, func() bool {
		got = deliveriesOf(c.key.OK(`{ platformInvitations(first: 1) { nodes { `+invitationFields+` } } }`, nil).At("nodes.0"))
		return got == want
	})
}

func deliveriesOf(invitation testkit.JSON) string {
	var each []string
	for _, d := range invitation.List("deliveries") {
		each = append(each, fmt.Sprint(d.Str("channel"), " ", d.Str("status"), " ", d.Int("attempts")))
	}
	return strings.Join(each, ", ")
}

func openRoom(host *testkit.Client, title string) *testkit.Player {
	host.T.Helper()
	room := host.OK(`mutation($title: String!) { createRoom(title: $title) { room { id me { id } } userErrors { code } } }`, vars{"title": title})
	return &testkit.Player{Client: host, RoomID: room.Str("room.id"), ID: room.Str("room.me.id")}
}

func sendInvitation(host *testkit.Player, invitee *testkit.Client) testkit.JSON {
	host.T.Helper()
	return host.OK(inviteMember, vars{"room": host.RoomID, "member": invitee.MemberID}).At("invitation")
}

// joinedAt joins the strings at a path in each of some nodes.
func joinedAt(nodes []testkit.JSON, path string) string {
	each := make([]string, len(nodes))
	for i, node := range nodes {
		each[i] = node.Str(path)
	}
	return strings.Join(each, ", ")
}

func mustContain(t *testing.T, what, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("%s lacks %q:\n%s", what, part, text)
		}
	}
}
