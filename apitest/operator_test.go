package apitest

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/vektah/gqlparser/v2/ast"

	"github.com/jogak-game/jogak/graph"
	"github.com/jogak-game/jogak/resolvers"
	"github.com/jogak-game/jogak/tools/testkit"
)

const platformRemoveGuest = `mutation($id: ID!) { platformRemoveGuest(memberId: $id) { userErrors { code } } }`

func TestTheKeyListsAndRemovesGuestsAndRooms(t *testing.T) {
	inCommunity(t, func(t *testing.T, c *community) {
		// One at a time, to follow every cursor.
		all := func(field, arguments, selection string) string {
			var found []string
			for after, more := any(nil), true; more; {
				page := c.key.OK(fmt.Sprintf(`query($after: String) { %s(first: 1, after: $after %s) { nodes { %s } pageInfo { hasNextPage endCursor } } }`,
					field, arguments, selection), vars{"after": after})
				after, more = page.Str("pageInfo.endCursor"), page.Bool("pageInfo.hasNextPage")
				for _, node := range page.List("nodes") {
					found = append(found, node.Str("game")+node.Str("nickname")+joinedAt(node.List("members"), "nickname"))
				}
			}
			slices.Sort(found)
			return strings.Join(found, "|")
		}
		rooms := func(arguments string) string { return all("platformRooms", arguments, "game members { nickname }") }
		mina, aunt, pest := c.member("mina"), testkit.SignUp(t, c.URL, "Aunt"), testkit.SignUp(t, c.URL, "Pest")
		pest.OK(`mutation { updateProfile(listed: false) { userErrors { code } } }`, nil)
		party := testkit.Seat(3, mina, aunt)
		testkit.NewJigsaw(jigsawPicture, nil, pest, aunt)

		equal(t, "guests", all("platformGuests", "", "nickname"), "Aunt|Pest")
		equal(t, "a search", all("platformGuests", `search: "PES"`, "nickname"), "Pest")
		equal(t, "rooms", rooms(""), "JIGSAWAunt, Pest|PARTYAunt, Mina")
		equal(t, "one member's rooms", rooms(fmt.Sprintf("memberId: %q", pest.MemberID)), "JIGSAWAunt, Pest")

		c.key.Refused("NOT_ALLOWED", platformRemoveGuest, vars{"id": mina.MemberID})
		c.key.OK(platformRemoveGuest, vars{"id": pest.MemberID})
		c.key.Refused("NOT_FOUND", platformRemoveGuest, vars{"id": pest.MemberID})
		equal(t, "what is left", all("platformGuests", "", "nickname")+"|"+rooms(""), "Aunt|PARTYAunt, Mina")

		updates := aunt.Dial().Send(testkit.RoomUpdated, vars{"room": party.ID})
		updates.Next()
		operator := &testkit.Player{Client: c.key, RoomID: party.ID}
		operator.Must("platformDeleteRoom", "")
		equal(t, "the players' streams", updates.Until(testkit.Result.Failed).Code(), "NOT_FOUND")
		equal(t, "again", operator.Call("platformDeleteRoom", "").Code(), "NOT_FOUND")
		equal(t, "rooms", rooms(""), "")
	})
}

func TestNoFieldThatTheKeyOpensLeadsToAPhotoAChatOrARoomsCode(t *testing.T) {
	schema, reached := graph.NewExecutableSchema(graph.Config{}).Schema(), map[string]bool{}
	var reach func(field *ast.FieldDefinition)
	reach = func(field *ast.FieldDefinition) {
		for _, inner := range schema.Types[field.Type.Name()].Fields {
			if path := field.Type.Name() + "." + inner.Name; !reached[path] {
				reached[path] = true
				reach(inner)
			}
		}
	}
	for _, field := range slices.Concat(schema.Query.Fields, schema.Mutation.Fields, schema.Subscription.Fields) {
		if resolvers.RootField(field.Name).Access == resolvers.Platform {
			reach(field)
		}
	}
	var secrets []string
	for path := range reached {
		if slices.ContainsFunc([]string{"photo", "messages", "text", "code", "url", "qr", "token"}, func(word string) bool { return strings.HasSuffix(strings.ToLower(path), word) }) {
			secrets = append(secrets, path)
		}
	}
	slices.Sort(secrets)
	// An invitation's page seats only its invitee, and a sign-in link is only for the platform's own members.
	// TestAPendingInvitationShowsAJigsawsPictureToItsInviteeAlone shows that the key gets a null thumbnailUrl.
	equal(t, "such fields", strings.Join(secrets, " "), "Invitation.thumbnailUrl Invitation.url SignInLink.code SignInLink.qr SignInLink.url UserError.code")
}
