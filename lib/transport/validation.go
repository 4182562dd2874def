package transport

import (
	"github.com/99designs/gqlgen/graphql"
	"github.com/vektah/gqlparser/v2/ast"
	"github.com/vektah/gqlparser/v2/validator/core"
	"github.com/vektah/gqlparser/v2/validator/rules"
)

func validationRules() *rules.Rules {
	all := rules.NewDefaultRules()
	all.RemoveRule(rules.OverlappingFieldsCanBeMergedRule.Name) // checkMerges does its job.
	// The standard rules let any literal stand for a custom scalar, and gqlgen panics on some.
	all.AddRule("UploadsAreVariables", func(observers *core.Events, addError core.AddErrFunc) {
		observers.OnValue(func(_ *core.Walker, value *ast.Value) {
			if value.Definition != nil && value.Definition.Name == "Upload" && value.Kind != ast.Variable && value.Kind != ast.NullValue {
				addError(core.Message("An Upload must be a variable, sent as a file in a multipart request."), core.At(value.Position))
			}
		})
	})
	return all
}

// checkOneStream covers what validation lets by: a subscription's field skipped, or given twice under aliases.
func checkOneStream(operation *graphql.OperationContext) error {
	if op := operation.Operation; op.Operation == ast.Subscription && len(graphql.CollectFields(operation, op.SelectionSet, []string{"Subscription"})) != 1 {
		return errorf(invalidInput, "A subscription must select exactly one field.")
	}
	return nil
}
