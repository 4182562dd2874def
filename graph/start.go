package graph

import (
	"context"

	"github.com/99designs/gqlgen/graphql"
	"github.com/vektah/gqlparser/v2/ast"
)

// Start is gqlgen's Exec without its last step, which writes the response into a buffer that has no
// limit. It implements transport.Schema.
func (e *executableSchema) Start(ctx context.Context) func(context.Context) graphql.Marshaler {
	operation := graphql.GetOperationContext(ctx)
	ec, selections := newExecutionContext(operation, e, nil), operation.Operation.SelectionSet
	switch operation.Operation.Operation {
	case ast.Subscription:
		return ec._Subscription(ctx, selections)
	case ast.Mutation:
		return func(ctx context.Context) graphql.Marshaler { return ec._Mutation(ctx, selections) }
	default:
		return func(ctx context.Context) graphql.Marshaler { return ec._Query(ctx, selections) }
	}
}
