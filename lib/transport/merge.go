package transport

import (
	"slices"

	"github.com/99designs/gqlgen/graphql/errcode"
	"github.com/vektah/gqlparser/v2/ast"
)

// checkMerges refuses fields that have one name in the answer but ask for different things.
//
// gqlparser's rule for this compares every pair, again at each level, and can spend many seconds on
// a query that is within every limit. In a schema with no interfaces or unions it is enough to compare
// each field with the first of its name. That visits no more fields than checkCost has counted.
func checkMerges(set ast.SelectionSet) error {
	if len(set) == 0 {
		return nil
	}
	for _, fields := range byAlias(set, map[string][]*ast.Field{}) {
		first := fields[0]
		merged := slices.Clip(first.SelectionSet) // Appending must not write to the cached document.
		for _, other := range fields[1:] {
			if other.Name != first.Name || !sameArguments(first.Arguments, other.Arguments) {
				return errorf(errcode.ValidationFailed, "Two fields named %q in the answer differ in their field or arguments. Give one an alias.", first.Alias)
			}
			merged = append(merged, other.SelectionSet...)
		}
		if err := checkMerges(merged); err != nil {
			return err
		}
	}
	return nil
}

func byAlias(set ast.SelectionSet, found map[string][]*ast.Field) map[string][]*ast.Field {
	for _, selection := range set {
		switch s := selection.(type) {
		case *ast.Field:
			found[s.Alias] = append(found[s.Alias], s)
		case *ast.InlineFragment:
			byAlias(s.SelectionSet, found)
		case *ast.FragmentSpread:
			byAlias(s.Definition.SelectionSet, found)
		}
	}
	return found
}

func sameArguments(a, b ast.ArgumentList) bool {
	return len(a) == len(b) && !slices.ContainsFunc(a, func(one *ast.Argument) bool {
		other := b.ForName(one.Name)
		return other == nil || !sameValue(one.Value, other.Value)
	})
}

func sameValue(a, b *ast.Value) bool {
	if a == nil || b == nil || a.Kind != b.Kind || a.Raw != b.Raw || len(a.Children) != len(b.Children) {
		return false
	}
	for i, child := range a.Children {
		other := b.Children[i].Value
		if a.Kind == ast.ObjectValue {
			other = b.Children.ForName(child.Name)
		}
		if !sameValue(child.Value, other) {
			return false
		}
	}
	return true
}
