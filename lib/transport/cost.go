package transport

import (
	"slices"

	"github.com/99designs/gqlgen/graphql"
	"github.com/vektah/gqlparser/v2/ast"
)

// checkCost counts introspection too, which gqlgen's complexity limit leaves out.
func (h *Handler) checkCost(op *operation) error {
	m := costMeter{handler: h, variables: op.Variables}
	switch c := m.selections(op.Operation.SelectionSet, h.rootOf(op), RootFieldCost); {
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

// costMeter adds up the cost of an operation.
type costMeter struct {
	handler   *Handler
	variables map[string]any
	// measured has the cost of each fragment on each object type, and of the selections of each field
	// that gives an interface or a union. Measuring those again at each use could take for ever.
	measured map[costKey]cost
}

type costKey struct {
	of     *ast.Position
	object string
}

// selections is the cost of a set on one object. Fragments on other types cost it next to nothing.
func (m *costMeter) selections(set ast.SelectionSet, object objectType, fieldCost int) (total cost) {
	for _, selection := range set {
		var one cost
		switch s := selection.(type) {
		case *ast.Field:
			one = m.below(s)
			one.depth++
			own, items := m.handler.config.Cost(object.name(), s.Name)
			one.complexity = int64(max(fieldCost, own)) + int64(m.repeats(s, items))*one.complexity
		case *ast.InlineFragment:
			if s.TypeCondition == "" || slices.Contains(object, s.TypeCondition) {
				one = m.selections(s.SelectionSet, object, fieldCost)
			}
			one.complexity++
		case *ast.FragmentSpread:
			if fragment := s.Definition; slices.Contains(object, fragment.TypeCondition) {
				one = m.once(costKey{fragment.Position, object.name()}, func() cost { return m.selections(fragment.SelectionSet, object, fieldCost) })
			}
			one.complexity++
		}
		total = cost{depth: max(total.depth, one.depth), complexity: min(total.complexity+one.complexity, MaxComplexity+1)}
	}
	return total
}

// below is the cost of a field's selections, on the dearest of the object types that it can give.
func (m *costMeter) below(field *ast.Field) cost {
	objects := m.handler.objects[field.Definition.Type.Name()]
	measure := func() (dearest cost) {
		for _, object := range objects {
			one := m.selections(field.SelectionSet, object, 1)
			dearest = cost{depth: max(dearest.depth, one.depth), complexity: max(dearest.complexity, one.complexity)}
		}
		return dearest
	}
	if len(objects) > 1 {
		return m.once(costKey{of: field.Position}, measure)
	}
	return measure()
}

func (m *costMeter) once(key costKey, measure func() cost) cost {
	c, known := m.measured[key]
	if !known {
		c = measure()
		if m.measured == nil {
			m.measured = map[costKey]cost{}
		}
		m.measured[key] = c
	}
	return c
}

// repeats is how many times a field's selections can come in the reply.
func (m *costMeter) repeats(field *ast.Field, items int) int {
	if field.Definition.Arguments.ForName("first") != nil {
		first, _ := graphql.UnmarshalInt(field.ArgumentMap(m.variables)["first"]) // The resolver refuses a bad one.
		return min(max(first, 1), m.handler.config.MaxPageSize)
	}
	return max(items, 1)
}
