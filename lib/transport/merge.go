package transport

import (
	"cmp"

	"github.com/99designs/gqlgen/graphql/errcode"
	"github.com/vektah/gqlparser/v2/ast"
)

// checkMerges applies the specification's "Field Selection Merging" to a document that is otherwise valid.
// Fields that have one name in the answer must give values of one shape. If they can be asked of the
// same object, they must also be the same field with the same arguments.
//
// gqlparser's rule compares every pair of fields, again at each level, and can spend many seconds on a
// query that is within every limit. This compares whole groups of fields, and each group only once.
// Fragments can still be made to combine into very many different groups, so the work has a limit.
func checkMerges(schema *ast.Schema, doc *ast.QueryDocument, maxSteps int) (steps int, err error) {
	m := merger{fieldGroups: newFieldGroups(), schema: schema, maxSteps: maxSteps, compared: map[[2]*fieldGroup]bool{}}
	for _, op := range doc.Operations {
		for _, group := range m.collect(op.SelectionSet).inOrder {
			if err := cmp.Or(m.sameCalls(group, group), m.sameShapes(group)); err != nil {
				return m.steps, err
			}
		}
	}
	return m.steps, nil
}

type merger struct {
	*fieldGroups
	schema   *ast.Schema
	maxSteps int
	// compared has the pairs that sameCalls has seen. sameShapes enters its group with nil.
	compared map[[2]*fieldGroup]bool
}

// begin reports whether two groups have yet to be compared. It fails once the steps have run out.
func (m *merger) begin(a, b *fieldGroup) (isNew bool, _ error) {
	if m.steps++; m.steps > m.maxSteps {
		return false, errorf(tooLarge, "The query's fields merge in too many ways to check. Repeat fewer names, or use fewer fragments.")
	}
	pair := [2]*fieldGroup{a, b}
	isNew, m.compared[pair] = !m.compared[pair], true
	return isNew, nil
}

// sameCalls checks each field of a against each field of b that can be asked of the same object.
// Every such pair falls into exactly one turn of the loop, so deep nesting does not multiply the pairs.
func (m *merger) sameCalls(a, b *fieldGroup) error {
	if isNew, err := m.begin(a, b); !isNew {
		return err
	}
	for _, parent := range a.parents {
		ofA, ofB := m.selectedOn(a, parent), m.overlapping(b, parent)
		if ofB == nil {
			continue
		}
		if !ofA.isOneCall || !ofB.isOneCall || ofA.call != ofB.call {
			return errorf(errcode.ValidationFailed, "Two fields named %q in the answer differ in their field or arguments. Give one an alias.", a.name())
		}
		belowB := m.below(ofB)
		for _, inner := range m.below(ofA).inOrder {
			m.steps++
			if other := belowB.byName[inner.name()]; other != nil {
				if err := m.sameCalls(inner, other); err != nil {
					return err
				}
			}
		}
	}
	return nil
}

// sameShapes is the specification's SameResponseShape, which applies whatever the fields' parents are.
func (m *merger) sameShapes(group *fieldGroup) error {
	if isNew, err := m.begin(group, nil); !isNew {
		return err
	}
	first := typeOf(group.fields[0])
	for _, field := range group.fields[1:] {
		if other := typeOf(field); !m.sameShape(first, other) {
			return errorf(errcode.ValidationFailed, "Two fields named %q in the answer have the types %s and %s. Give one an alias.", group.name(), first, other)
		}
	}
	for _, inner := range m.below(group).inOrder {
		if err := m.sameShapes(inner); err != nil {
			return err
		}
	}
	return nil
}

func (m *merger) sameShape(a, b *ast.Type) bool {
	switch {
	case a.NonNull != b.NonNull || (a.Elem == nil) != (b.Elem == nil):
		return false
	case a.Elem != nil:
		return m.sameShape(a.Elem, b.Elem)
	}
	return a.NamedType == b.NamedType || m.schema.Types[a.NamedType].IsCompositeType() && m.schema.Types[b.NamedType].IsCompositeType()
}

// typeOf corrects gqlparser, which takes __typename to be nullable.
func typeOf(field *ast.Field) *ast.Type {
	if field.Name == "__typename" {
		return ast.NonNullNamedType("String", nil)
	}
	return field.Definition.Type
}
