// Generate runs gqlgen, set to resolve an object's fields, and a list's items, one after another.
//
// Left to itself, gqlgen starts a goroutine for every item and every resolver. One query could
// then take every database connection, and load a thousand pages before any limit saw the first.
package main

import (
	"bytes"
	"log"
	"os"

	"github.com/99designs/gqlgen/api"
	"github.com/99designs/gqlgen/codegen"
	"github.com/99designs/gqlgen/codegen/config"
	"github.com/99designs/gqlgen/plugin"
)

// inOrder is a plugin, because gqlgen.yml has no setting for this.
type inOrder struct{}

var _ plugin.CodeGenerator = inOrder{}

func (inOrder) Name() string { return "inOrder" }

func (inOrder) GenerateCode(data *codegen.Data) error { //nolint:unparam // gqlgen fixes the signature.
	for _, object := range data.Objects {
		object.DisableConcurrency = true
	}
	return nil
}

func main() {
	if err := generate(); err != nil {
		log.Fatal(err)
	}
}

func generate() error {
	settings, err := config.LoadConfigFromDefaultLocations()
	if err != nil {
		return err
	}
	if err := api.Generate(settings, api.AddPlugin(inOrder{})); err != nil {
		return err
	}
	// No plugin reaches the code for lists.
	code, err := os.ReadFile(settings.Exec.Filename)
	if err != nil {
		return err
	}
	return os.WriteFile(settings.Exec.Filename, bytes.ReplaceAll(code, []byte("graphql.MarshalSliceConcurrently("), []byte("marshalList(")), 0o644)
}
