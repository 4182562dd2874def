package apitest

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/vektah/gqlparser/v2/ast"

	"github.com/jogak-game/jogak/graph"
	"github.com/jogak-game/jogak/tools/testkit"
)

// spelling is one of the ways in which a client can write a field's arguments. The zero value gives
// them all, in the query's text.
type spelling struct {
	// variables makes each argument a variable, and inner each scalar and enum, within lists and objects too.
	variables, inner bool
	// asDefaults gives the variables' values where they are declared.
	asDefaults bool
	// single gives a list as its one item.
	single bool
	// sparse gives no value to what may be left out.
	sparse bool
}

// spelledCall is an operation being written in a spelling.
type spelledCall struct {
	spelling
	schema   *ast.Schema
	declared []string
	values   vars
}

var scalarSamples = map[string]any{"Int": 4, "Float": 1.5, "String": "Mina", "ID": "nothing", "Boolean": true, "Date": "2019-05-04"}

// sample returns a value of a type, as JSON and as the query's text.
func (c *spelledCall) sample(of *ast.Type) (value any, text string) {
	definition := c.schema.Types[of.Name()]
	switch {
	case of.Elem != nil && c.single:
		return c.sample(of.Elem)
	case of.Elem != nil:
		value, text = c.sample(of.Elem)
		return []any{value, value}, "[" + text + ", " + text + "]"
	case definition.Kind == ast.InputObject:
		object := vars{}
		for _, field := range definition.Fields {
			text += c.input(object, field.Name, field.Type, field.DefaultValue != nil, false)
		}
		return object, "{" + text + "}"
	case definition.Kind == ast.Enum:
		text = definition.EnumValues[len(definition.EnumValues)-1].Name
		value = text
	default:
		value = scalarSamples[of.Name()]
		encoded, _ := json.Marshal(value)
		text = string(encoded)
	}
	if c.inner {
		text = c.variable(of.String(), value, text)
	}
	return value, text
}

// input writes an argument or an input object's field, and puts its value in an object.
func (c *spelledCall) input(object vars, name string, of *ast.Type, hasDefault, asVariable bool) string {
	if of.Name() == "Upload" {
		c.declared = append(c.declared, "$photo: Upload!")
		return name + ": $photo "
	}
	if c.sparse && (hasDefault || !of.NonNull) {
		if !asVariable && !c.inner {
			return ""
		}
		return name + ": " + c.declare(strings.TrimSuffix(of.String(), "!")) + " "
	}
	value, text := c.sample(of)
	if object[name] = value; asVariable {
		text = c.variable(of.String(), value, text)
	}
	return name + ": " + text + " "
}

func (c *spelledCall) variable(of string, value any, text string) string {
	if c.asDefaults {
		return c.declare(of + " = " + text)
	}
	name := c.declare(of)
	c.values[name[1:]] = value
	return name
}

func (c *spelledCall) declare(of string) string {
	name := fmt.Sprint("$v", len(c.declared))
	c.declared = append(c.declared, name+": "+of)
	return name
}

// selection writes a path of fields, each within the one before.
func (c *spelledCall) selection(path []*ast.FieldDefinition) string {
	field, arguments := path[0], ""
	for _, a := range field.Arguments {
		arguments += c.input(vars{}, a.Name, a.Type, a.DefaultValue != nil, c.variables)
	}
	text := field.Name + inBrackets(arguments)
	switch returns := c.schema.Types[field.Type.Name()]; {
	case len(path) > 1:
		return text + " { " + c.selection(path[1:]) + " }"
	case returns.Fields.ForName("userErrors") != nil:
		return text + " { userErrors { code field message } }"
	case returns.IsCompositeType():
		return text + " { __typename }"
	default:
		return text
	}
}

func inBrackets(list string) string {
	if list == "" {
		return ""
	}
	return "(" + list + ")"
}

// fieldsWithArguments returns a shortest path from a root to each of them.
func fieldsWithArguments(schema *ast.Schema) map[string][]*ast.FieldDefinition {
	found := map[string][]*ast.FieldDefinition{}
	pathTo := map[string][]*ast.FieldDefinition{"Query": nil, "Mutation": nil, "Subscription": nil}
	for queue := []string{"Query", "Mutation", "Subscription"}; len(queue) > 0; queue = queue[1:] {
		for _, field := range schema.Types[queue[0]].Fields {
			path := append(append([]*ast.FieldDefinition{}, pathTo[queue[0]]...), field)
			if len(field.Arguments) > 0 {
				found[queue[0]+"."+field.Name] = path
			}
			if _, seen := pathTo[field.Type.Name()]; !seen {
				pathTo[field.Type.Name()], queue = path, append(queue, field.Type.Name())
			}
		}
	}
	return found
}

// answer calls a field as a new member, or with the API key if it is the platform's.
func (c *spelledCall) answer(t *testing.T, node *community, path []*ast.FieldDefinition) (query string, _ testkit.Result) {
	caller := &testkit.Client{T: t, URL: node.URL, Token: communityKey}
	if !strings.HasPrefix(path[0].Name, "platform") {
		caller = testkit.SignUp(t, node.URL, "Caller")
	}
	selection := c.selection(path)
	query = inBrackets(strings.Join(c.declared, ", ")) + " { " + selection + " }"
	switch {
	case c.schema.Query.Fields.ForName(path[0].Name) == path[0]:
		return query, caller.Do("query"+query, c.values)
	case c.schema.Subscription.Fields.ForName(path[0].Name) == path[0]:
		socket := caller.Dial()
		defer socket.Close()
		return query, socket.Send("subscription"+query, c.values).Next()
	case strings.Contains(query, "$photo"):
		return query, caller.Upload("mutation"+query, c.values, []byte("not a photo"))
	default:
		return query, caller.Do("mutation"+query, c.values)
	}
}

func TestEveryArgumentMeansTheSameAsAVariable(t *testing.T) {
	t.Parallel()
	node, schema := newCommunity(t, testkit.NewSQLite(t)), graph.NewExecutableSchema(graph.Config{}).Schema()
	for name, path := range fieldsWithArguments(schema) {
		t.Run(name, func(t *testing.T) {
			outcome := func(s spelling) (query, said string) {
				call := &spelledCall{spelling: s, schema: schema, values: vars{}}
				query, result := call.answer(t, node, path)
				if strings.HasPrefix(result.Code(), "GRAPHQL_") || result.Code() == "INTERNAL" {
					t.Errorf("%s with %v got %s", query, call.values, result.Whole)
				}
				return query, fmt.Sprint(result.Code(), result.Whole.At("errors.0.message"), result.At("userErrors"))
			}
			for literal, others := range map[spelling][]spelling{
				{}:             {{variables: true}, {inner: true}, {variables: true, asDefaults: true}},
				{single: true}: {{single: true, variables: true}},
				{sparse: true}: {{sparse: true, variables: true}, {sparse: true, inner: true}},
			} {
				_, want := outcome(literal)
				for _, other := range others {
					query, got := outcome(other)
					equal(t, query, got, want)
				}
			}
		})
	}
}

func TestAnEnumInAVariableIsRefusedInAnotherLetterCase(t *testing.T) {
	t.Parallel()
	mina := testkit.SignUp(t, newCommunity(t, testkit.NewSQLite(t)).URL, "Mina")
	const (
		keepsakes = `query($v: [Game!]!) { keepsakes(games: $v) { nodes { id } } }`
		settings  = `mutation($v: SettingsInput!) { updateSettings(roomId: "none", settings: $v) { userErrors { code } } }`
	)
	for _, test := range []struct {
		query string
		value any
		want  string
	}{
		{keepsakes, []string{"PARTY", "Jigsaw"}, `$v[1] must be a Game, in capitals: JIGSAW.`},
		{keepsakes, "party", `$v[0] must be a Game, in capitals: PARTY.`},
		{settings, vars{"difficulty": "normal"}, `$v.difficulty must be a Difficulty, in capitals: NORMAL.`},
	} {
		equal(t, "the refusal", mina.Refused("INVALID_INPUT", test.query, vars{"v": test.value}).Whole.Str("errors.0.message"), test.want)
	}
}

func TestAVariableWithNoValueGivesTheDefaultAndANullIsRefused(t *testing.T) {
	t.Parallel()
	key := newCommunity(t, testkit.NewSQLite(t)).key
	const upsert = `mutation($listed: Boolean) {
		platformUpsertMembers(members: [{externalId: "jun", nickname: "Jun", listed: $listed}]) { members { listed } userErrors { code } } }`
	equal(t, "listed", key.OK(upsert, nil).Bool("members.0.listed"), true)
	for _, query := range []string{
		upsert,
		`query($listed: Int) { ...All } fragment All on Query { platformInvitations(first: $listed) { nodes { id } } }`,
		`query($listed: Boolean = true) { serverTime ... @include(if: $listed) { __typename } }`,
	} {
		refusal := key.Refused("INVALID_INPUT", query, vars{"listed": nil}).Whole.Str("errors.0.message")
		mustContain(t, "the refusal of a null", refusal, "$listed is null")
	}
	key.OK(`query($after: String) { platformInvitations(after: $after) { nodes { id } } }`, vars{"after": nil})
}
