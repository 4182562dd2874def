package resolvers

import (
	"reflect"
	"strings"
	"testing"

	"github.com/vektah/gqlparser/v2/ast"

	"github.com/jogak-game/jogak/graph"
)

var schema = Schema(&Services{}).Schema()

func hasResolver(typeName, field string) bool {
	getter, found := reflect.TypeFor[graph.ResolverRoot]().MethodByName(typeName)
	if !found {
		return false
	}
	for method := range getter.Type.Out(0).Methods() {
		if strings.EqualFold(method.Name, field) {
			return true
		}
	}
	return false
}

func TestEveryFieldDeclaresWhatItsKindNeeds(t *testing.T) {
	roots := map[string]bool{}
	for name, object := range schema.Types {
		if object.Kind != ast.Object {
			continue
		}
		isRoot := object == schema.Query || object == schema.Mutation || object == schema.Subscription
		for _, field := range object.Fields {
			declared := Fields[name][field.Name]
			check := func(what string, has, needs bool) {
				if has != needs {
					t.Errorf("%s.%s has %s: %t, want %t", name, field.Name, what, has, needs)
				}
			}
			check("Access", declared.Access != 0, isRoot)
			check("Cost", declared.Cost > 0, !isRoot && hasResolver(name, field.Name))
			check("Items", declared.Items > 0, field.Type.Elem != nil && schema.Types[field.Type.Name()].IsCompositeType())
			if object == schema.Mutation || !isRoot {
				check("Rate", declared.Rate != nil, isRoot && declared.Access != Platform)
			}
			if isRoot && roots[field.Name] {
				t.Errorf("two root fields are named %s, and RootField would confuse them", field.Name)
			}
			roots[field.Name] = roots[field.Name] || isRoot
		}
	}
}

func TestEveryDeclaredFieldExists(t *testing.T) {
	for name, fields := range Fields {
		for field := range fields {
			if object := schema.Types[name]; object == nil || object.Fields.ForName(field) == nil {
				t.Errorf("%s.%s is not in the schema", name, field)
			}
		}
	}
}
