package graph

import (
	"bytes"
	"flag"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/vektah/gqlparser/v2"
	"github.com/vektah/gqlparser/v2/ast"
	"github.com/vektah/gqlparser/v2/formatter"
)

var promise = flag.Bool("promise", false, "add what is new in the schema to the promised one")

const promisedFile = "testdata/promised.graphqls"

func TestSchemaKeepsItsPromise(t *testing.T) {
	served := load(t, SDL())
	if found := breaks(load(t, read(t, promisedFile)), served); found != nil {
		t.Fatalf("clients written against the promised schema would break:\n%s", strings.Join(found, "\n"))
	}
	var text bytes.Buffer
	formatter.NewFormatter(&text, formatter.WithoutDescription(), formatter.WithIndent("  ")).FormatSchema(served)
	if *promise {
		if err := os.WriteFile(promisedFile, text.Bytes(), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	if text.String() != read(t, promisedFile) {
		t.Error("the schema has grown; promise the additions with: go test ./graph -promise")
	}
}

func TestWhatCountsAsABreak(t *testing.T) {
	const before = `type Query { a(n: Int! = 3, in: In): [T!] } interface I { w: ID } type T implements I { w: ID x: Int! y: E } enum E { ONE TWO } input In { k: Int }`
	for _, c := range []struct{ from, to, want string }{
		{"x: Int!", "x: Int! z: Int", ""},
		{"y: E", "y: E!", ""},
		{"ONE TWO", "ONE TWO THREE", ""},
		{"in: In)", "in: In, more: Int! = 1)", ""},
		{"n: Int! = 3", "n: Int = 3", ""},
		{"x: Int!", "z: Int!", "T.x is gone"},
		{"x: Int!", "x: Int", "T.x changed from Int! to Int"},
		{"x: Int!", "x: Float!", "T.x changed from Int! to Float!"},
		{"[T!]", "[T]", "Query.a changed from [T!] to [T]"},
		{" implements I", "", "T no longer implements I"},
		{"ONE TWO", "ONE", "E.TWO is gone"},
		{"enum E { ONE TWO }", "scalar E", "E is gone"},
		{"n: Int! = 3, ", "", "Query.a(n) is gone"},
		{"= 3", "= 4", "Query.a(n) changed its default"},
		{"in: In)", "in: In!)", "Query.a(in) changed from In to In!"},
		{"in: In)", "in: In, more: Int!)", "Query.a(more) is new and required"},
		{"k: Int", "k: Int l: Int!", "In(l) is new and required"},
	} {
		got := strings.Join(breaks(load(t, before), load(t, strings.Replace(before, c.from, c.to, 1))), "; ")
		if got != c.want {
			t.Errorf("%q to %q: got %q, want %q", c.from, c.to, got, c.want)
		}
	}
}

func breaks(before, after *ast.Schema) (found []string) {
	for name, old := range before.Types {
		now := after.Types[name]
		if now == nil || now.Kind != old.Kind {
			found = append(found, name+" is gone")
			continue
		}
		for _, value := range old.EnumValues {
			if now.EnumValues.ForName(value.Name) == nil {
				found = append(found, name+"."+value.Name+" is gone")
			}
		}
		for _, implemented := range old.Interfaces {
			if !slices.Contains(now.Interfaces, implemented) {
				found = append(found, name+" no longer implements "+implemented)
			}
		}
		if old.Kind == ast.InputObject {
			found = append(found, inputBreaks(name, asArguments(old.Fields), asArguments(now.Fields))...)
			continue
		}
		for _, field := range old.Fields {
			path, kept := name+"."+field.Name, now.Fields.ForName(field.Name)
			if kept == nil {
				found = append(found, path+" is gone")
				continue
			}
			if !kept.Type.IsCompatible(field.Type) {
				found = append(found, fmt.Sprintf("%s changed from %s to %s", path, field.Type, kept.Type))
			}
			found = append(found, inputBreaks(path, field.Arguments, kept.Arguments)...)
		}
	}
	slices.Sort(found)
	return found
}

func inputBreaks(owner string, before, after ast.ArgumentDefinitionList) (found []string) {
	for _, old := range before {
		path := owner + "(" + old.Name + ")"
		switch now := after.ForName(old.Name); {
		case now == nil:
			found = append(found, path+" is gone")
		case !old.Type.IsCompatible(now.Type):
			found = append(found, fmt.Sprintf("%s changed from %s to %s", path, old.Type, now.Type))
		case old.DefaultValue.String() != now.DefaultValue.String():
			found = append(found, path+" changed its default")
		}
	}
	for _, now := range after {
		if before.ForName(now.Name) == nil && now.Type.NonNull && now.DefaultValue == nil {
			found = append(found, owner+"("+now.Name+") is new and required")
		}
	}
	return found
}

func asArguments(fields ast.FieldList) (arguments ast.ArgumentDefinitionList) {
	for _, f := range fields {
		arguments = append(arguments, &ast.ArgumentDefinition{Name: f.Name, Type: f.Type, DefaultValue: f.DefaultValue})
	}
	return arguments
}

func load(t *testing.T, sdl string) *ast.Schema {
	t.Helper()
	schema, err := gqlparser.LoadSchema(&ast.Source{Input: sdl})
	if err != nil {
		t.Fatal(err)
	}
	return schema
}

func read(t *testing.T, file string) string {
	t.Helper()
	text, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}
