package graph

import (
	"context"

	"github.com/99designs/gqlgen/graphql"
)

// marshalList resolves a list's items one after another. The generator puts it in place of
// graphql.MarshalSliceConcurrently, whose arguments it takes. A panic is caught at the list's field.
func marshalList(ctx context.Context, length int, _ int64, _ bool, marshalItem func(context.Context, int) graphql.Marshaler) graphql.Array {
	items := make(graphql.Array, length)
	for i := range items {
		items[i] = marshalItem(graphql.WithFieldContext(ctx, &graphql.FieldContext{Index: &i}), i)
	}
	return items
}
