package transport

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/99designs/gqlgen/graphql"
	"github.com/99designs/gqlgen/graphql/introspection"
	"github.com/vektah/gqlparser/v2"
	"github.com/vektah/gqlparser/v2/ast"
	"github.com/vektah/gqlparser/v2/gqlerror"
	"github.com/vektah/gqlparser/v2/validator/rules"
)

var schema = gqlparser.MustLoadSchema(&ast.Source{Input: `
	type Query { viewer: Member pet: Pet pets: [Pet] being: Being }
	type Mutation { createRoom(title: String, nickname: String, settings: Settings, scale: Float, seats: [Int]): Member }
	type Member { id: ID! tag: String! picture(size: Int): String friend: Pet }
	type Subscription { changed(after: Int): Member }
	input Settings { turnSeconds: Int piecesPerPlayer: Int difficulty: Difficulty }
	enum Difficulty { EASY }

	interface Named { name: String }
	interface Pet implements Named { name: String nick: String picture(size: Int): String friend: Pet rival: Pet toys: [Toy] }
	type Cat implements Pet & Named { name: String nick: String picture(size: Int): String friend: Pet rival: Pet toys: [Toy] lives: Int mate: Cat prey: Being }
	type Dog implements Pet & Named { name: String nick: String picture(size: Int): String friend: Pet rival: Pet toys: [Toy] tag: String! pack: [Dog] owner: Member }
	type Toy { name: String }
	union Being = Cat | Dog | Member`})

// newHandler returns one that can prepare operations, but not run them.
func newHandler() *Handler {
	return &Handler{objects: possibleObjects(schema), documents: newDocuments(schema, nil), config: Config{
		Cost: func(string, string) (int, int) { return 1, 1 }, Present: gqlerror.WrapIfUnwrapped,
	}}
}

// judge gives checkMerges the steps that a request would have. The query must pass the other rules.
func judge(t *testing.T, query string) (stepsPerToken float64, _ error) {
	t.Helper()
	tokens, err := countTokens(query)
	document, errs := gqlparser.LoadQueryWithRules(schema, query, validationRules())
	if err != nil || errs != nil {
		t.Fatal(query, err, errs)
	}
	steps, err := checkMerges(schema, document, tokens*MergeStepsPerToken)
	return float64(steps) / float64(tokens), err
}

func passesGqlparser(query string) bool {
	_, errs := gqlparser.LoadQueryWithRules(schema, query, rules.NewRules(rules.OverlappingFieldsCanBeMergedRule))
	return errs == nil
}

// queryMaker writes queries that pass every rule but, by chance, the one on merging.
type queryMaker struct {
	*rand.Rand
	fragments []*ast.Definition
	text      string
}

func pick[T any](m *queryMaker, choices ...T) T { return choices[m.IntN(len(choices))] }

func (m *queryMaker) selections(on *ast.Definition, depth int) string {
	text := "{ "
	for range 1 + m.IntN(2) {
		if on.Kind == ast.Union || depth > 0 && m.IntN(5) < 2 {
			text += m.fragment(on, depth) + " "
		} else {
			text += m.field(on, depth) + " "
		}
	}
	return text + "}"
}

func (m *queryMaker) field(on *ast.Definition, depth int) string {
	field := pick(m, on.Fields...)
	gives := schema.Types[field.Type.Name()]
	switch {
	case gives.IsCompositeType() && depth <= 0:
		return m.field(on, depth)
	case gives.IsCompositeType():
		return pick(m, "", "a: ", "a: ") + field.Name + " " + m.selections(gives, depth-1)
	case len(field.Arguments) > 0:
		return pick(m, "", "b: ") + field.Name + pick(m, "", "(size: 1)", "(size: 2)")
	}
	return pick(m, "", "b: ", "b: ", "b: ", "a: ") + field.Name
}

func (m *queryMaker) fragment(on *ast.Definition, depth int) string {
	object := pick(m, possibleObjects(schema)[on.Name]...)
	condition := schema.Types[pick(m, object.name(), object.name(), pick(m, object...))]
	if known := slices.Index(m.fragments, condition); known >= 0 && m.IntN(2) == 0 {
		return fmt.Sprintf("...F%d", known)
	}
	body := m.selections(condition, depth-m.IntN(2))
	if m.IntN(3) > 0 {
		return "... on " + condition.Name + " " + body
	}
	m.text += fmt.Sprintf(" fragment F%d on %s %s", len(m.fragments), condition.Name, body)
	m.fragments = append(m.fragments, condition)
	return fmt.Sprintf("...F%d", len(m.fragments)-1)
}

func TestFieldsMergeAsGqlparserHasIt(t *testing.T) {
	const queries = 4000
	rng, verdicts := rand.New(rand.NewPCG(1, 2)), map[string]int{}
	for range queries {
		m := &queryMaker{Rand: rng}
		depth := 1 + m.IntN(3)
		query := fmt.Sprintf("{ pet { ... on Cat %s ... on Dog %s", m.selections(schema.Types["Cat"], depth), m.selections(schema.Types["Dog"], depth))
		if m.IntN(2) == 0 {
			query += " ... " + m.selections(schema.Types["Pet"], depth)
		}
		query += " } }" + m.text
		_, err := judge(t, query)
		if (err == nil) != passesGqlparser(query) {
			t.Fatalf("%s\ngot %v, and gqlparser disagrees", query, err)
		}
		switch {
		case err == nil:
			verdicts["valid"]++
		case strings.Contains(err.Error(), "have the types"):
			verdicts["shapes differ"]++
		case strings.Contains(err.Error(), "field or arguments"):
			verdicts["calls differ"]++
		default:
			t.Fatal(query, err)
		}
	}
	t.Log(verdicts)
	if min(verdicts["valid"], verdicts["calls differ"]) < queries/6 || verdicts["shapes differ"] < queries/20 {
		t.Errorf("one verdict was tried too little: %v", verdicts)
	}
}

func TestFieldsMergeAsTheSpecificationHasIt(t *testing.T) {
	twice := func(a, b string) string {
		return fmt.Sprintf(`mutation { createRoom(%s) { id } createRoom(%s) { id } }`, a, b)
	}
	for _, test := range []struct {
		query                   string
		valid, gqlparserDeparts bool
	}{
		{query: twice(`title: "a", nickname: "b"`, `nickname: "b", title: "a"`), valid: true},
		{query: twice(`title: "a"`, `nickname: "a"`)},
		{query: twice(`title: "a"`, `title: "b"`)},
		{query: twice(`title: "null"`, `title: null`)},
		{query: twice(`settings: {turnSeconds: 5, difficulty: EASY}`, `settings: {difficulty: EASY, turnSeconds: 5}`), valid: true},
		{query: twice(`settings: {turnSeconds: 5}`, `settings: {piecesPerPlayer: 5}`)},
		{query: twice(`seats: [1, 2]`, `seats: [1 2]`), valid: true},
		{query: twice(`seats: [1, 2]`, `seats: [2, 1]`)},
		{query: twice(`seats: [1, 2]`, `seats: [12]`)},
		{query: `query($a: Int) { pet { picture(size: $a) picture(size: $a) } }`, valid: true},
		{query: `query($a: Int, $b: Int) { pet { picture(size: $a) picture(size: $b) } }`},
		{query: `query Good { pet { name } } query Bad { pet { name name: nick } }`},

		{query: `{ pet { ... on Cat { a: name } ... on Dog { a: nick } } }`, valid: true},
		{query: `{ pet { ... on Cat { a: name } ... on Dog { a: nick } a: name } }`},
		{query: `{ pet { ... on Cat { friend { a: name } } ... on Dog { friend { a: nick } } friend { nick } } }`, valid: true},
		{query: `{ pet { ... on Cat { friend { a: name } } friend { ... on Dog { a: nick } } } }`},
		{query: `{ pet { ... on Cat { a: mate { b: lives } } ... on Dog { a: owner { b: picture } } } }`},
		{query: `{ pet { ... on Cat { a: name } ... on Dog { a: tag } } }`},
		{query: `{ pet { ... on Cat { a: mate { name } } ... on Dog { a: pack { name } } } }`},
		// No Member is a Pet, but the specification asks only whether a parent is an object type.
		{query: `{ being { ... on Member { a: picture } ... on Pet { a: name } } }`},

		// gqlparser compares how a value is spelled.
		{query: twice(`title: "a"`, `title: """a"""`), valid: true, gqlparserDeparts: true},
		{query: twice(`scale: 10`, `scale: 1.0e1`), valid: true, gqlparserDeparts: true},
		// gqlparser takes __typename for a String, and it is a String!.
		{query: `{ pet { ... on Cat { a: __typename } ... on Dog { a: tag } } }`, valid: true, gqlparserDeparts: true},
		{query: `{ pet { ... on Cat { a: __typename } ... on Dog { a: name } } }`, gqlparserDeparts: true},
	} {
		if _, err := judge(t, test.query); (err == nil) != test.valid {
			t.Errorf("%s\ngot %v, want valid: %t", test.query, err, test.valid)
		}
		if departs := passesGqlparser(test.query) != test.valid; departs != test.gqlparserDeparts {
			t.Errorf("%s\ngqlparser departs: %t", test.query, departs)
		}
	}
}

// numbered writes a format once for each number from 0, as %[1]d, and the number after it, as %[2]d.
func numbered(n int, format string) (text string) {
	for i := range n {
		text += fmt.Sprintf(format+" ", i, i+1)
	}
	return text
}

// chains has two chains of friends for each level. They pass through Cat or Dog at that level, and through
// Pet at the others. Splitting the fields by object type at each level would make 2^levels sets.
func chains(levels int) string {
	text := "{ pet { "
	for level := range levels {
		for _, object := range []string{"Cat", "Dog"} {
			text += strings.Repeat("friend { ", level) + "... on " + object + " { " + strings.Repeat("friend { ", levels-level) + "name " + strings.Repeat("} ", levels+1)
		}
	}
	return text + "} }"
}

func TestTheStepsOfMergingAreInProportionToTheQuery(t *testing.T) {
	for name, test := range map[string]struct {
		query         string
		stepsPerToken float64
	}{
		"introspection":             {introspection.Query, 5},
		"one field repeated":        {"{ pet {" + strings.Repeat(" name", 1990) + " } }", 2},
		"one name, many selections": {"{ " + numbered(300, "pet { a%[1]d: name }") + "}", 2},
		"repeated on every parent":  {"{ pet {" + strings.Repeat(" friend { name } ... on Cat { friend { name } } ... on Dog { friend { nick } }", 90) + " } }", 5},
		"fragments that double":     {"{ pet { ...F0 } }" + numbered(190, "fragment F%[1]d on Pet { ...F%[2]d ...F%[2]d }") + "fragment F190 on Pet { name }", 2},
		"fragments that fan out": {
			"{ pet { ...F0 } }" + numbered(80, "fragment F%[1]d on Pet { a: friend { ...F%[2]d } b: friend { ...F%[2]d } }") + "fragment F80 on Pet { name }", 2,
		},
		"fragments on every parent": {
			"{ pet { ...F0 } }" + numbered(60, "fragment F%[1]d on Pet { friend { ...F%[2]d } ... on Cat { friend { ...F%[2]d } } ... on Dog { friend { ...F%[2]d } } }") +
				"fragment F60 on Pet { name }", 5,
		},
		"parents that alternate": {chains(16), 20},
	} {
		steps, err := judge(t, test.query)
		t.Logf("%s: %.1f steps a token", name, steps)
		if err != nil || steps > test.stepsPerToken {
			t.Errorf("%s: %.1f steps a token, want at most %.0f; error %v", name, steps, test.stepsPerToken, err)
		}
	}
}

// In this query every path of a and b leads to a different set of fragments, and there are 2^13 paths.
func TestAQueryMadeToMergeInVeryManyWaysIsRefused(t *testing.T) {
	const levels = 13
	query := "{ pet { ...L0_0 } }"
	for level := range levels {
		for mark := range level + 1 {
			next, marked := fmt.Sprintf("...L%d_%d", level+1, mark), ""
			if mark == 0 {
				marked = fmt.Sprintf("...L%d_%d", level+1, level+1)
			}
			query += fmt.Sprintf(" fragment L%d_%d on Pet { a: friend { %s %s } b: friend { %s } }", level, mark, next, marked, next)
		}
	}
	for mark := range levels + 1 {
		query += fmt.Sprintf(" fragment L%d_%d on Pet { name }", levels, mark)
	}
	steps, err := judge(t, query)
	if refusal, _ := errors.AsType[*Error](err); refusal == nil || refusal.Code != tooLarge || steps > MergeStepsPerToken+2 {
		t.Errorf("got %v after %.1f steps a token", err, steps)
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
