package transport

import (
	"github.com/99designs/gqlgen/graphql"
	"github.com/vektah/gqlparser/v2/ast"
)

// checkCost counts introspection too, which gqlgen's complexity limit leaves out.
func (h *Handler) checkCost(op *operation) error {
	m := meter{config: &h.config, variables: op.Variables}
	switch c := m.selections(op.Operation.SelectionSet, RootFieldCost); {
	case c.depth > MaxDepth:
		return errorf(tooLarge, "The query's depth is %d, and the limit is %d.", c.depth, MaxDepth)
	case c.complexity > MaxComplexity:
		return errorf(tooLarge, "The query's complexity is over %d. Ask for fewer fields or smaller pages.", MaxComplexity)
	}
	return nil
}

// complexity is wide enough for a long list of costly items on a 32-bit processor too.
type cost struct {
	depth      int
	complexity int64
}

// meter adds up the cost of an operation.
type meter struct {
	config    *Config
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
			own, items := m.config.Cost(s.ObjectDefinition.Name, s.Name)
			one.complexity = int64(max(fieldCost, own)) + int64(m.repeats(s, items))*one.complexity
		case *ast.InlineFragment:
			one = m.selections(s.SelectionSet, fieldCost)
			one.complexity++
		case *ast.FragmentSpread:
			one = m.fragment(s, fieldCost)
			one.complexity++
		}
		total = cost{depth: max(total.depth, one.depth), complexity: min(total.complexity+one.complexity, MaxComplexity+1)}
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

// repeats is how many times a field's selections can come in the reply.
func (m *meter) repeats(field *ast.Field, items int) int {
	if field.Definition.Arguments.ForName("first") != nil {
		first, _ := graphql.UnmarshalInt(field.ArgumentMap(m.variables)["first"]) // The resolver refuses a bad one.
		return min(max(first, 1), m.config.MaxPageSize)
	}
	return max(items, 1)
}
