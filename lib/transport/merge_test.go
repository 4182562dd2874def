package transport

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/99designs/gqlgen/graphql"
	"github.com/vektah/gqlparser/v2"
	"github.com/vektah/gqlparser/v2/ast"
	"github.com/vektah/gqlparser/v2/gqlerror"
	"github.com/vektah/gqlparser/v2/validator/rules"
)

var schema = gqlparser.MustLoadSchema(&ast.Source{Input: `
	type Query { viewer: Member }
	type Mutation { createRoom(title: String, nickname: String, settings: Settings): Member }
	type Member { id: ID! tag: String! picture(size: Int): String }
	type Subscription { changed(after: Int): Member }
	input Settings { turnSeconds: Int piecesPerPlayer: Int difficulty: Difficulty }
	enum Difficulty { EASY }`})

// newHandler returns one that can prepare operations, but not run them.
func newHandler() *Handler {
	return &Handler{documents: newDocuments(schema, nil), config: Config{
		Cost: func(string, string) (int, int) { return 1, 1 }, Present: gqlerror.WrapIfUnwrapped,
	}}
}

func TestFieldsMergeAsTheStandardRuleHasIt(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	pick := func(choices ...string) string { return choices[rng.IntN(len(choices))] }
	var selections func(depth int, spread string) string
	selections = func(depth int, spread string) (text string) {
		for range 1 + rng.IntN(2) {
			alias := pick("", "", "a: ", "b: ")
			if depth == 0 || rng.IntN(2) == 0 {
				text += pick(alias+"name ", alias+"kind ", alias+"enumValues { name } ", alias+"enumValues(includeDeprecated: true) { name } ", spread)
			} else {
				text += pick(alias+"ofType", "... on __Type") + " { " + selections(depth-1, spread) + "} "
			}
		}
		return text
	}
	mutation := func(a, b string) string {
		return fmt.Sprintf(`mutation { createRoom(%s) { __typename } createRoom(%s) { __typename } }`, a, b)
	}
	queries := []string{
		mutation(`title: "a", nickname: "b"`, `nickname: "b", title: "a"`), mutation(`title: "a"`, `nickname: "a"`), mutation(`title: "a"`, `title: "b"`),
		mutation(`settings: {turnSeconds: 5, difficulty: EASY}`, `settings: {difficulty: EASY, turnSeconds: 5}`),
		mutation(`settings: {turnSeconds: 5}`, `settings: {piecesPerPlayer: 5}`),
	}
	for range 2000 {
		queries = append(queries, `{ __type(name: "Room") { ...F `+selections(3, "...F ")+`} } fragment F on __Type { `+selections(2, "name ")+`}`)
	}
	valid := 0
	for _, query := range queries {
		document, errs := gqlparser.LoadQueryWithRules(schema, query, validationRules())
		if errs != nil {
			t.Fatal(query, errs)
		}
		_, errs = gqlparser.LoadQueryWithRules(schema, query, rules.NewDefaultRules())
		if err := checkMerges(document.Operations[0].SelectionSet); (err == nil) != (errs == nil) {
			t.Fatalf("%s\ngot %v, and the standard rule gives %v", query, err, errs)
		} else if err == nil {
			valid++
		}
	}
	if valid < len(queries)/10 || valid > len(queries)*9/10 {
		t.Errorf("%d of %d queries were valid, which tries one side too little", valid, len(queries))
	}
}

// Allocations stand in for time, as they don't depend on the machine. Comparing every pair takes millions.
func TestRepeatedFieldsAreJudgedWithLittleWork(t *testing.T) {
	var operations strings.Builder
	for i := range 50 {
		fmt.Fprintf(&operations, "query Q%d { ...F } ", i)
	}
	for query, want := range map[string]string{
		"query Q0 { viewer {" + strings.Repeat(" id", 1900) + " } }":                                  "",
		"query Q0 { viewer {" + strings.Repeat(" ... { id", 490) + strings.Repeat(" }", 492):          "",
		operations.String() + "fragment F on Query { viewer {" + strings.Repeat(" id", 1000) + " } }": "",
		"query Q0 { viewer {" + strings.Repeat(" a: id a: tag", 300) + " } }":                         `named "a"`,
	} {
		var got string
		allocations := testing.AllocsPerRun(1, func() {
			_, errs := newHandler().prepare(&graphql.RawParams{Query: query, OperationName: "Q0"})
			got = errs.Error()
		})
		if allocations > 500_000 || !strings.Contains(got, want) || want == "" && got != "" {
			t.Errorf("%.50s: %.0f allocations, and the errors %.200q", query, allocations, got)
		}
	}
}
