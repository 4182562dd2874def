package graph

import (
	"strings"
	"testing"

	"github.com/vektah/gqlparser/v2/ast"
	"github.com/vektah/gqlparser/v2/parser"
)

func TestTheServedSchemaIsOnePlainDocument(t *testing.T) {
	document, err := parser.ParseSchema(&ast.Source{Input: SDL()})
	if err != nil {
		t.Fatal(err)
	}
	if len(document.Extensions)+len(document.SchemaExtension)+len(document.Directives) > 0 {
		t.Error("it extends something, or declares a directive")
	}
	for name, written := range parsedSchema.Types {
		served := document.Definitions.ForName(name)
		if (served == nil) != written.BuiltIn {
			t.Errorf("%s: built in %t, served %t", name, written.BuiltIn, served != nil)
		} else if served != nil && descriptions(served) != descriptions(written) {
			t.Errorf("%s is served as\n%s\nbut written as\n%s", name, descriptions(served), descriptions(written))
		}
	}
}

func descriptions(definition *ast.Definition) string {
	lines := []string{definition.Description}
	for _, field := range definition.Fields {
		if strings.HasPrefix(field.Name, "__") {
			continue
		}
		lines = append(lines, field.Name, field.Description)
		for _, argument := range field.Arguments {
			lines = append(lines, argument.Name, argument.Description)
		}
	}
	for _, value := range definition.EnumValues {
		lines = append(lines, value.Name, value.Description)
	}
	return strings.Join(lines, "\n")
}
