package transport

import (
	"encoding/binary"
	"slices"
	"strconv"
	"strings"
	"unique"

	"github.com/vektah/gqlparser/v2/ast"
)

// fieldGroup is some of a document's fields, which all have one name in the answer. It is never empty.
type fieldGroup struct {
	fields []*ast.Field
	// parents are the different results of objectOf for the fields.
	parents []*ast.Definition
	// call is the first field's name and arguments. isOneCall says that the others have the same.
	call      unique.Handle[string]
	isOneCall bool
	// below is nil until it is asked for.
	below *namedGroups
}

func (g *fieldGroup) name() string { return g.fields[0].Alias }

// namedGroups is the fields of a selection set, with those of its fragments, by their name in the answer.
type namedGroups struct {
	inOrder []*fieldGroup
	byName  map[string]*fieldGroup
}

// fieldGroups makes one fieldGroup for each set of fields, so that what is known of it is worked out once.
type fieldGroups struct {
	byPositions map[string]*fieldGroup
	calls       map[*ast.Field]unique.Handle[string]
	// steps counts the selections and groups that have been visited.
	steps int
}

func newFieldGroups() *fieldGroups {
	return &fieldGroups{byPositions: map[string]*fieldGroup{}, calls: map[*ast.Field]unique.Handle[string]{}}
}

// groupOf returns nil for no fields. It sorts and keeps the slice.
func (all *fieldGroups) groupOf(fields []*ast.Field) *fieldGroup {
	if len(fields) == 0 {
		return nil
	}
	slices.SortFunc(fields, func(a, b *ast.Field) int { return a.Position.Start - b.Position.Start })
	var positions []byte
	for _, field := range fields {
		positions = binary.AppendUvarint(positions, uint64(field.Position.Start))
	}
	if known := all.byPositions[string(positions)]; known != nil {
		return known
	}
	group := &fieldGroup{fields: fields, call: all.callOf(fields[0]), isOneCall: true}
	for _, field := range fields {
		group.isOneCall = group.isOneCall && all.callOf(field) == group.call
		if parent := objectOf(field); !slices.Contains(group.parents, parent) {
			group.parents = append(group.parents, parent)
		}
	}
	all.byPositions[string(positions)] = group
	return group
}

// objectOf is the object type that a field is selected on, or nil if that is an interface or a union.
func objectOf(field *ast.Field) *ast.Definition {
	if field.ObjectDefinition.Kind != ast.Object {
		return nil
	}
	return field.ObjectDefinition
}

// selectedOn returns those of a group's fields for which objectOf gives parent.
func (all *fieldGroups) selectedOn(group *fieldGroup, parent *ast.Definition) *fieldGroup {
	return all.filter(group, func(other *ast.Definition) bool { return other == parent })
}

// overlapping returns those of a group's fields that can be asked of the same object as a field of parent.
// By the specification, only two different object types rule that out.
func (all *fieldGroups) overlapping(group *fieldGroup, parent *ast.Definition) *fieldGroup {
	return all.filter(group, func(other *ast.Definition) bool { return parent == nil || other == nil || other == parent })
}

func (all *fieldGroups) filter(group *fieldGroup, keep func(parent *ast.Definition) bool) *fieldGroup {
	if !slices.ContainsFunc(group.parents, func(parent *ast.Definition) bool { return !keep(parent) }) {
		return group
	}
	all.steps += len(group.fields)
	return all.groupOf(slices.DeleteFunc(slices.Clone(group.fields), func(field *ast.Field) bool { return !keep(objectOf(field)) }))
}

// below returns what a group's fields select between them.
func (all *fieldGroups) below(group *fieldGroup) *namedGroups {
	if group.below == nil {
		var merged ast.SelectionSet
		for _, field := range group.fields {
			merged = append(merged, field.SelectionSet...)
		}
		group.below = all.collect(merged)
	}
	return group.below
}

func (all *fieldGroups) collect(set ast.SelectionSet) *namedGroups {
	var names []string
	fields, spread := map[string][]*ast.Field{}, map[string]bool{}
	var visit func(ast.SelectionSet)
	visit = func(set ast.SelectionSet) {
		all.steps += len(set)
		for _, selection := range set {
			switch s := selection.(type) {
			case *ast.Field:
				if fields[s.Alias] == nil {
					names = append(names, s.Alias)
				}
				fields[s.Alias] = append(fields[s.Alias], s)
			case *ast.InlineFragment:
				visit(s.SelectionSet)
			case *ast.FragmentSpread:
				if !spread[s.Name] {
					spread[s.Name] = true
					visit(s.Definition.SelectionSet)
				}
			}
		}
	}
	visit(set)
	found := &namedGroups{byName: make(map[string]*fieldGroup, len(names))}
	for _, name := range names {
		group := all.groupOf(fields[name])
		found.inOrder, found.byName[name] = append(found.inOrder, group), group
	}
	return found
}

// callOf is equal for two fields that have the same name in the schema, and arguments of the same values.
func (all *fieldGroups) callOf(field *ast.Field) unique.Handle[string] {
	call, known := all.calls[field]
	if !known {
		arguments := &ast.Value{Kind: ast.ObjectValue}
		for _, argument := range field.Arguments {
			arguments.Children = append(arguments.Children, &ast.ChildValue{Name: argument.Name, Value: argument.Value})
		}
		var text strings.Builder
		text.WriteString(field.Name)
		writeValue(&text, arguments)
		call = unique.Make(text.String())
		all.calls[field] = call
	}
	return call
}

// writeValue writes the same text for all the ways to spell one value.
func writeValue(text *strings.Builder, value *ast.Value) {
	switch value.Kind {
	case ast.ListValue, ast.ObjectValue:
		// A list's items have no names, so they keep their order.
		children := slices.SortedStableFunc(slices.Values(value.Children), func(a, b *ast.ChildValue) int { return strings.Compare(a.Name, b.Name) })
		text.WriteString("(")
		for _, child := range children {
			text.WriteString(child.Name + ":")
			writeValue(text, child.Value)
			text.WriteString(",")
		}
		text.WriteString(")")
	case ast.FloatValue:
		number, _ := strconv.ParseFloat(value.Raw, 64) // The lexer has checked its form.
		text.WriteString(strconv.FormatFloat(number, 'f', -1, 64))
	default:
		text.WriteString(value.String()) // It quotes a block string as it does any other.
	}
}
