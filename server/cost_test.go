package server_test

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/vektah/gqlparser/v2/ast"

	"github.com/jogak-game/jogak/graph"
	"github.com/jogak-game/jogak/tools/testkit"
)

// numbered writes a format once for each number from 0, as %[1]d, and the number after it, as %[2]d.
func numbered(n int, format string) string {
	var text strings.Builder
	for i := range n {
		fmt.Fprintf(&text, format+"\n", i, i+1)
	}
	return text.String()
}

func nestedTypes(depth int) string {
	return `{ __type(name: "Room") {` + strings.Repeat(" ofType {", depth-2) + " name" + strings.Repeat(" }", depth)
}

func TestAQueryPastALimitIsRefusedByName(t *testing.T) {
	t.Parallel()
	mina := testkit.SignUp(t, serve(t).URL, "Mina")
	socket := mina.Dial()
	tokens := func(n int) string { return "{" + strings.Repeat("#\n", n-3) + "serverTime }" }
	bytes := func(n int) string { return "{ serverTime }" + strings.Repeat(" ", n-14) }
	fields := func(n int) string { return "{" + numbered(n, "a%[1]d: serverTime") + "}" }
	boards := `query($first: Int!) { rooms(first: $first) { nodes {` + numbered(50, "a%[1]d: board { id }") + `} } }`

	for _, within := range []string{bytes(32 << 10), tokens(2000), nestedTypes(20), fields(100)} {
		mina.OK(within, nil)
	}
	mina.OK(boards, vars{"first": 10})
	for name, test := range map[string]struct{ query, words string }{
		"bytes":                    {bytes(32<<10 + 1), "over 32 kB"},
		"tokens":                   {tokens(2001), "over 2000 tokens"},
		"brackets that never shut": {`{ room(id: ` + strings.Repeat("[", 30_000), "over 2000 tokens"},
		"depth":                    {nestedTypes(21), "depth is 21"},
		"depth through fragments": {
			`{ __type(name: "Room") { ...F0 } }` + numbered(30, "fragment F%[1]d on __Type { ofType { ...F%[2]d } }") + "fragment F30 on __Type { name }", "depth is 32",
		},
		"root fields":          {fields(101), "complexity"},
		"a page by a variable": {boards, "complexity"},
		"QR codes":             {`{ rooms(first: 100) { nodes { a: joinQr b: joinQr c: joinQr } } }`, "complexity"},
		"introspection": {
			`{ __schema {` + numbered(40, "a%[1]d: types { fields {  ...F } }") + `} } fragment F on __Field {` + numbered(40, "a%[1]d: name") + `}`, "complexity",
		},
		"fragments that double": {
			`{ viewer { ...F0 } }` + numbered(100, "fragment F%[1]d on Member { ...F%[2]d ...F%[2]d }") + "fragment F100 on Member { id }", "complexity",
		},
	} {
		t.Run(name, func(t *testing.T) {
			// The second time, the document may come from the cache.
			refused(t, mina.Do(test.query, vars{"first": 100}).Whole, "TOO_LARGE", test.words)
			refused(t, socket.Send(test.query, vars{"first": 100}).Next().Whole, "TOO_LARGE", test.words)
		})
	}
	const lists = `{ __schema { types { fields { type { fields { type { fields { name } } } } } } } }`
	refused(t, mina.Do(lists, nil).Whole, "GRAPHQL_VALIDATION_FAILED", "introspection depth")
}

func TestADocumentFullOfFaultsIsToldOfTwenty(t *testing.T) {
	t.Parallel()
	equal(t, "errors", len(serve(t).Do("{"+numbered(100, "unknown%[1]d")+"}", nil).Whole.List("errors")), 20)
}

// everything selects all of a type, and of the types in it.
func everything(schema *ast.Schema, name, roomID string) string {
	fields := schema.Types[name].Fields
	if len(fields) == 0 {
		return ""
	}
	var selections []string
	for _, field := range fields {
		call := field.Name
		if field.Arguments.ForName("roomId") != nil {
			call += "(roomId: " + strconv.Quote(roomID) + ")"
		}
		selections = append(selections, call+everything(schema, field.Type.Name(), roomID))
	}
	return " { " + strings.Join(selections, " ") + " }"
}

func TestAskingForEverythingOnADefaultPageIsWithinTheLimits(t *testing.T) {
	t.Parallel()
	table := testkit.NewTable(t, 2, 3, serve(t).URL).Start().Finish()
	table.Host().Must("keepPicture", "")
	schema := graph.NewExecutableSchema(graph.Config{}).Schema()
	for _, name := range []string{"gameRooms", "rooms", "keepsakes", "soloGames", "invitations", "members"} {
		page := table.Host().OK("{ "+name+everything(schema, schema.Query.Fields.ForName(name).Type.Name(), table.ID)+" }", nil)
		equal(t, name+" is empty", len(page.List("nodes")) == 0, slices.Contains([]string{"soloGames", "invitations"}, name))
	}
}
