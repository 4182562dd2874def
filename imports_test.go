// Package jogak has no code. Its test holds the packages below it to the architecture.
package jogak

import (
	"go/parser"
	"go/token"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

const module = "github.com/jogak-game/jogak/"

// layers runs from the top down. A package may import those in later rows, and no other of Jogak's.
var layers = [][]string{
	{"cmd/jogak-bench", "cmd/jogak-release"},
	{"internal/testkit"},
	{"cmd/jogak"},
	{"internal/server"},
	{"resolvers"},
	{"graph"},
	{"internal/account", "internal/invite", "internal/solo", "internal/https"},
	{"internal/gallery"},
	{"internal/live"},
	{"storage", "internal/photo", "internal/clock", "model/modeltest"},
	{"model"},
	// These know nothing of the game.
	{"model/shape", "internal/transport", "internal/photo/scene", "internal/metrics", "internal/qr", "graph/generate", "web"},
	{"internal/memory"},
}

// onlyFor narrows who may import a package, and what is under it, more than the layers do.
var onlyFor = map[string][]string{
	"internal/testkit":   {"cmd/jogak-bench"},
	"internal/transport": {"internal/server", "resolvers"},
	"internal/metrics":   {"cmd/jogak", "internal/server", "resolvers", "internal/invite", "internal/live", "storage"},
	"web":                {"internal/server"},

	"github.com/99designs/gqlgen": {"graph", "graph/generate", "resolvers", "internal/transport", "internal/server"},
	"github.com/uptrace/bun":      {"storage"},
	"database/sql":                {"storage", "internal/testkit", "cmd/jogak-bench"},
}

func layerOf(name string) int {
	return slices.IndexFunc(layers, func(layer []string) bool { return slices.Contains(layer, name) })
}

// fault says what is wrong with one package importing a path, if anything is.
func fault(importer, path string) string {
	name, isOurs := strings.CutPrefix(path, module)
	for limited, importers := range onlyFor {
		if (name == limited || strings.HasPrefix(name, limited+"/")) && !slices.Contains(importers, importer) {
			return "which is only for " + strings.Join(importers, ", ")
		}
	}
	if isOurs && layerOf(name) <= layerOf(importer) {
		return "which is not in a lower layer"
	}
	return ""
}

func TestImportsRunOneWay(t *testing.T) {
	unseen := slices.Concat(layers...)
	err := filepath.WalkDir(".", func(file string, entry fs.DirEntry, err error) error {
		if err == nil && slices.Contains([]string{".git", "node_modules", "testdata"}, entry.Name()) && entry.IsDir() {
			return fs.SkipDir
		}
		if err != nil || filepath.Ext(file) != ".go" || strings.HasSuffix(file, "_test.go") {
			return err
		}
		importer := filepath.ToSlash(filepath.Dir(file))
		unseen = slices.DeleteFunc(unseen, func(name string) bool { return name == importer })
		if layerOf(importer) < 0 {
			t.Errorf("%s is in no layer", importer)
		}
		source, err := parser.ParseFile(token.NewFileSet(), file, nil, parser.ImportsOnly)
		if err != nil {
			return err
		}
		for _, spec := range source.Imports {
			path := strings.Trim(spec.Path.Value, `"`)
			if why := fault(importer, path); why != "" {
				t.Errorf("%s imports %s, %s", file, path, why)
			}
		}
		return nil
	})
	if err != nil || len(unseen) > 0 {
		t.Errorf("the packages %v were not found: %v", unseen, err)
	}
}

func TestWhichImportsAreFaults(t *testing.T) {
	for _, c := range [][2]string{
		{"storage", module + "internal/live"}, {"internal/transport", module + "model"}, {"internal/transport", module + "internal/metrics"},
		{"internal/live", module + "internal/transport"}, {"model", "github.com/99designs/gqlgen/graphql"}, {"resolvers", "database/sql"},
	} {
		if fault(c[0], c[1]) == "" {
			t.Errorf("%s may import %s", c[0], c[1])
		}
	}
}
