package transport

import (
	"strings"
	"testing"

	"github.com/99designs/gqlgen/graphql"
)

func prepared(t *testing.T, h *Handler, query string) *operation {
	t.Helper()
	op, errs := h.prepare(&graphql.RawParams{Query: query})
	if errs != nil {
		t.Fatal(query, errs)
	}
	return op
}

func TestAnInterfaceCostsAsTheDearestOfItsTypes(t *testing.T) {
	h := newHandler()
	h.config.Cost = func(typeName, field string) (cost, items int) {
		name := typeName + "." + field
		return map[string]int{"Cat.name": 100, "Dog.name": 10, "Dog.nick": 300}[name], map[string]int{"Cat.toys": 7, "Dog.toys": 20}[name]
	}
	// A fragment costs 1, whether it applies or not.
	for query, want := range map[string]int64{
		`{ pet { name } }`:                                                               100,
		`{ pet { name nick } }`:                                                          310,
		`{ pet { toys { name } } }`:                                                      1 + 20,
		`{ pet { ... on Cat { name } ... on Dog { nick } } }`:                            2 + 300,
		`{ pet { ... on Dog { ... on Named { name } } } }`:                               2 + 10,
		`{ being { ... on Named { name } } }`:                                            1 + 100,
		`{ pet { ...F ... on Dog { nick } } } fragment F on Pet { name }`:                2 + 310,
		`{ pet { ... on Dog { pack { ...F } } } } fragment F on Pet { friend { name } }`: 4 + 100,
	} {
		op, m := prepared(t, h, query), costMeter{handler: h}
		if got := m.selections(op.Operation.SelectionSet, h.rootOf(op), RootFieldCost).complexity - RootFieldCost; got != want {
			t.Errorf("%s costs %d below its root, want %d", query, got, want)
		}
	}
}

func TestNestedInterfacesAreMeasuredOnceForEachType(t *testing.T) {
	h, asked := newHandler(), 0
	h.config.Cost = func(string, string) (cost, items int) {
		asked++
		return 1, 1
	}
	prepared(t, h, "{ pet {"+strings.Repeat(" friend {", MaxDepth-2)+" name"+strings.Repeat(" }", MaxDepth))
	if asked > 2*MaxDepth {
		t.Errorf("%d fields of two types were measured %d times", MaxDepth, asked)
	}
}

func TestAValueIsWeighedWithTheFragmentsThatCanApplyToIt(t *testing.T) {
	h := newHandler()
	for query, fields := range map[string]int{
		`{ pet { name ... on Cat { lives nick } ... on Dog { tag } } }`: 3,
		`{ being { ... on Pet { name nick } } }`:                        2,
		`{ viewer { id ... on Being { __typename } } }`:                 2,
	} {
		op := prepared(t, h, query)
		root := graphql.CollectFields(&op.OperationContext, op.Operation.SelectionSet, nil)[0]
		if got := (&reply{handler: h, op: op}).weigh(root, struct{}{}); got != fields*fieldMemory {
			t.Errorf("%s weighs %d, want that of %d fields", query, got, fields)
		}
	}
}
