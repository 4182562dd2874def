package graph

import "strings"

func init() {
	// The parser declares @defer for every schema, but each answer here is a single response.
	delete(parsedSchema.Directives, "defer")
}

// SDL returns the schema as it was written, comments included.
func SDL() string {
	var files []string
	for _, source := range sources {
		files = append(files, source.Input)
	}
	return strings.Join(files, "\n")
}
