package e2e

import (
	"fmt"
	"slices"
	"testing"

	"github.com/jogak-game/jogak/tools/testkit"
)

const (
	apiKey           = "key-of-the-platform"
	inviteMember     = `mutation($room: ID!, $member: ID!) { inviteMember(roomId: $room, memberId: $member) { invitation { id } userErrors { code } } }`
	acceptInvitation = `mutation($id: ID!) { acceptInvitation(invitationId: $id) { room { id } userErrors { code } } }`
	signIn           = `mutation($code: String!) { signIn(code: $code) { token member { id } userErrors { code } } }`
)

func platformFlags(mail *testkit.MailServer) []string {
	return append(mail.Flags(), "--api-key", apiKey)
}

// platformMember puts in a member whose address is name@example.org, and signs them in.
func platformMember(t *testing.T, url, name string) *testkit.Client {
	t.Helper()
	platform, vars := &testkit.Client{T: t, URL: url, Token: apiKey}, testkit.Vars{"name": name, "email": name + "@example.org"}
	platform.OK(`mutation($name: String!, $email: String!) {
		platformUpsertMembers(members: [{externalId: $name, nickname: $name, email: $email, locale: "ko"}]) { userErrors { code } } }`, vars)
	link := platform.OK(`mutation($name: String!) { platformCreateSignInLink(externalId: $name) { link { code } userErrors { code } } }`, vars)
	session := (&testkit.Client{T: t, URL: url}).OK(signIn, testkit.Vars{"code": link.Str("link.code")})
	return &testkit.Client{T: t, URL: url, Token: session.Str("token"), MemberID: session.Str("member.id")}
}

func awaitSent(invitee *testkit.Client, channel string) {
	invitee.T.Helper()
	testkit.Eventually(invitee.T, channel+" to be sent", func() bool {
		deliveries := invitee.OK(`{ invitations(status: null) { nodes { deliveries { channel status } } } }`, nil).List("nodes.0.deliveries")
		return slices.ContainsFunc(deliveries, func(d testkit.JSON) bool { return d.Str("channel") == channel && d.Str("status") == "SENT" })
	})
}

func TestInvitationsCrossNodesAndAreDeliveredOnce(t *testing.T) {
	t.Parallel()
	mail, chat := testkit.NewMailServer(t, testkit.MailOptions{}), testkit.NewWebhookReceiver(t)
	nodes, urls := startNodes(t, testkit.NewPostgres(t), slices.Concat(platformFlags(mail), chat.Flags())...)
	host := testkit.Seat(3, platformMember(t, urls[0], "host")).Host()
	var invitees []*testkit.Client
	var lists []*testkit.Operation
	var addresses []string
	for i := range 15 {
		name := fmt.Sprintf("member%02d", i)
		invitees, addresses = append(invitees, platformMember(t, urls[(i+1)%3], name)), append(addresses, name+"@example.org")
		lists = append(lists, invitees[i].Dial().Send(`subscription { invitationsUpdated { id } }`, nil))
		lists[i].Next()
	}

	// Each is invited at two nodes at once, and listens at the third.
	for i, invitee := range invitees {
		wantCodes(t, race(t, 2, func(side int) (testkit.Result, error) {
			return host.At(urls[(i+2*side)%3]).Try(inviteMember, testkit.Vars{"room": host.RoomID, "member": invitee.MemberID})
		}), map[string]int{"": 2})
	}

	var id string
	for i, invitee := range invitees {
		id = lists[i].Until(func(list testkit.Result) bool { return len(list.List("")) == 1 }).Str("0.id")
		awaitSent(invitee, "EMAIL")
		awaitSent(invitee, "CHAT")
	}
	updates := host.Dial().Send(testkit.RoomUpdated, testkit.Vars{"room": host.RoomID})
	invitees[len(invitees)-1].At(urls[1]).OK(acceptInvitation, testkit.Vars{"id": id})
	updates.Until(func(room testkit.Result) bool { return len(room.List("players")) == 2 })
	lists[len(lists)-1].Until(func(list testkit.Result) bool { return len(list.List("")) == 0 })

	// With the nodes stopped, no second copy can be on its way.
	for _, node := range nodes {
		stop(t, node)
		logHas(t, node)
	}
	var mailed []string
	for _, letter := range mail.Taken() {
		mailed = append(mailed, letter.To...)
	}
	if slices.Sort(mailed); !slices.Equal(mailed, addresses) || len(chat.Attempts()) != len(invitees) {
		t.Errorf("%d posts to the webhook, and mail to %q", len(chat.Attempts()), mailed)
	}
}
