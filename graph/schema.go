package graph

import (
	"strings"
	"sync"

	"github.com/vektah/gqlparser/v2/formatter"
)

func init() {
	// The parser declares @defer for every schema, but each answer here is a single response.
	delete(parsedSchema.Directives, "defer")
}

// SDL returns the schema as one document with its descriptions. Each type is whole, because some
// tools refuse `extend`.
var SDL = sync.OnceValue(func() string {
	var text strings.Builder
	formatter.NewFormatter(&text, formatter.WithIndent("  ")).FormatSchema(parsedSchema)
	return text.String()
})
