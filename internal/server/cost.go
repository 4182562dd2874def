package server

import (
	"github.com/99designs/gqlgen/graphql"
	"github.com/vektah/gqlparser/v2/ast"
	"github.com/vektah/gqlparser/v2/lexer"

	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/storage"
)

const (
	maxQueryBytes = 32 << 10
	maxTokens     = 2000
	// The playground's introspection query is 15 deep.
	maxDepth = 20
	// Complexity is about the number of values in the largest possible answer.
	maxComplexity = 500_000
	rootFieldCost = 5000
)

// listSizes holds how long each list without a `first` can be. Other lists count as 12.
var listSizes = map[string]int{
	"board": 120, "pieces": 120, "steps": 120, "tiles": 144, "history": 5, "deliveries": 2, "userErrors": 1, "nodes": 1,
	"invitations": 30, "invitationsUpdated": storage.MaxPageSize, "members": 1000,
	"types": 100, "args": 2, "inputFields": 1, "interfaces": 1, "possibleTypes": 1,
}

// workCosts holds the fields below the root that take a query, or the drawing of a QR code.
var workCosts = map[string]int{"messages": 200, "invitations": 200, "keepsake": 200, "joinQr": 2000, "qr": 2000}

// checkLength comes before parsing, as validation can take the square of a document's length.
func checkLength(query string) error {
	if len(query) > maxQueryBytes {
		return model.Errorf(model.TooLarge, "The query is over %d kB. Send values as variables.", maxQueryBytes>>10)
	}
	tokens := lexer.New(&ast.Source{Input: query})
	for range maxTokens + 1 {
		if token, _ := tokens.ReadToken(); token.Kind == lexer.EOF || token.Kind == lexer.Invalid {
			return nil // The parser has better words for what is invalid.
		}
	}
	return model.Errorf(model.TooLarge, "The query has over %d tokens. Send values as variables.", maxTokens)
}

// checkCost counts introspection too, which gqlgen's complexity limit leaves out.
func checkCost(operation *graphql.OperationContext) error {
	m := meter{variables: operation.Variables}
	switch c := m.selections(operation.Operation.SelectionSet, rootFieldCost); {
	case c.depth > maxDepth:
		return model.Errorf(model.TooLarge, "The query's depth is %d, and the limit is %d.", c.depth, maxDepth)
	case c.complexity > maxComplexity:
		return model.Errorf(model.TooLarge, "The query's complexity is over %d. Ask for fewer fields or smaller pages.", maxComplexity)
	}
	return nil
}

type cost struct{ depth, complexity int }

type meter struct {
	variables map[string]any
	// fragments are measured once each, or a few that spread each other could take for ever.
	fragments map[string]cost
}

func (m *meter) selections(set ast.SelectionSet, fieldCost int) (total cost) {
	for _, selection := range set {
		var one cost
		switch s := selection.(type) {
		case *ast.Field:
			one = m.selections(s.SelectionSet, 1)
			one.depth++
			one.complexity = max(fieldCost, workCosts[s.Name]) + m.repeats(s)*one.complexity
		case *ast.InlineFragment:
			one = m.selections(s.SelectionSet, fieldCost)
			one.complexity++
		case *ast.FragmentSpread:
			one = m.fragment(s, fieldCost)
			one.complexity++
		}
		total = cost{depth: max(total.depth, one.depth), complexity: min(total.complexity+one.complexity, maxComplexity+1)}
	}
	return total
}

func (m *meter) fragment(spread *ast.FragmentSpread, fieldCost int) cost {
	c, measured := m.fragments[spread.Name]
	if !measured {
		c = m.selections(spread.Definition.SelectionSet, fieldCost)
		if m.fragments == nil {
			m.fragments = map[string]cost{}
		}
		m.fragments[spread.Name] = c
	}
	return c
}

// repeats is how many times a field's selections can come in the answer.
func (m *meter) repeats(field *ast.Field) int {
	if field.Definition.Arguments.ForName("first") != nil {
		first, _ := graphql.UnmarshalInt(field.ArgumentMap(m.variables)["first"]) // The resolver refuses a bad one.
		return min(max(first, 1), storage.MaxPageSize)
	}
	if field.Definition.Type.Elem == nil {
		return 1
	}
	if size, known := listSizes[field.Name]; known {
		return size
	}
	return model.MaxPlayers
}
