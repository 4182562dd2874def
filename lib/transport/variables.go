package transport

import (
	"cmp"
	"fmt"
	"reflect"
	"strings"

	"github.com/99designs/gqlgen/graphql"
	"github.com/vektah/gqlparser/v2/ast"
)

// checkVariables covers what gqlparser lets by in the values of variables, once it has coerced them.
func checkVariables(schema *ast.Schema, operation *graphql.OperationContext) error {
	anyNull := false
	for _, v := range operation.Operation.VariableDefinitions {
		value, given := operation.Variables[v.Variable]
		if err := checkEnums(schema, v.Type, value); err != nil {
			return errorf(invalidInput, "$%s%v", v.Variable, err)
		}
		anyNull = anyNull || given && value == nil
	}
	if !anyNull {
		return nil
	}
	return nullCheck{operation.Variables, map[string]bool{}}.selections(operation.Operation.SelectionSet)
}

// checkEnums is needed because gqlparser takes an enum's value in any letter case, and passes it on
// as it was typed. The error goes on from the variable's name.
func checkEnums(schema *ast.Schema, of *ast.Type, value any) error {
	switch definition := schema.Types[of.Name()]; {
	case value == nil || definition.Kind == ast.Scalar:
	case of.Elem != nil:
		// A single value has become a slice of its own type.
		for i, item := range reflect.ValueOf(value).Seq2() {
			if err := checkEnums(schema, of.Elem, item.Interface()); err != nil {
				return fmt.Errorf("[%d]%w", i.Int(), err)
			}
		}
	case definition.Kind == ast.InputObject:
		object, _ := value.(map[string]any)
		for _, field := range definition.Fields {
			if err := checkEnums(schema, field.Type, object[field.Name]); err != nil {
				return fmt.Errorf(".%s%w", field.Name, err)
			}
		}
	case definition.EnumValues.ForName(fmt.Sprint(value)) == nil:
		return errorf(invalidInput, " must be a %s, in capitals: %s.", definition.Name, strings.ToUpper(fmt.Sprint(value)))
	}
	return nil
}

// nullCheck finds a variable that is null where null is not allowed. A nullable variable may stand
// in such a place if either has a default, and gqlgen would read its null as 0, false or an empty list.
type nullCheck struct {
	variables     map[string]any
	seenFragments map[string]bool
}

func (c nullCheck) selections(set ast.SelectionSet) (err error) {
	for _, selection := range set {
		switch s := selection.(type) {
		case *ast.Field:
			err = cmp.Or(err, c.arguments(s.Arguments), c.directives(s.Directives), c.selections(s.SelectionSet))
		case *ast.InlineFragment:
			err = cmp.Or(err, c.directives(s.Directives), c.selections(s.SelectionSet))
		case *ast.FragmentSpread:
			if err = cmp.Or(err, c.directives(s.Directives)); !c.seenFragments[s.Name] {
				c.seenFragments[s.Name] = true
				err = cmp.Or(err, c.selections(s.Definition.SelectionSet))
			}
		}
	}
	return err
}

func (c nullCheck) directives(list ast.DirectiveList) (err error) {
	for _, directive := range list {
		err = cmp.Or(err, c.arguments(directive.Arguments))
	}
	return err
}

func (c nullCheck) arguments(list ast.ArgumentList) (err error) {
	for _, argument := range list {
		err = cmp.Or(err, c.value(argument.Value))
	}
	return err
}

func (c nullCheck) value(v *ast.Value) (err error) {
	if value, given := c.variables[v.Raw]; v.Kind == ast.Variable && given && value == nil && v.ExpectedType != nil && v.ExpectedType.NonNull {
		return errorf(invalidInput, "$%s is null where a %s is needed. Leave it out to get the default.", v.Raw, v.ExpectedType)
	}
	for _, child := range v.Children {
		err = cmp.Or(err, c.value(child.Value))
	}
	return err
}
