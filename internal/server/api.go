package server

import (
	"cmp"
	"context"

	"github.com/99designs/gqlgen/graphql"
	"github.com/99designs/gqlgen/graphql/executor"
	querylru "github.com/99designs/gqlgen/graphql/handler/lru"
	lru "github.com/hashicorp/golang-lru/v2"
	"github.com/vektah/gqlparser/v2/ast"
	"github.com/vektah/gqlparser/v2/gqlerror"

	"github.com/jogak-game/jogak/resolvers"
)

const (
	documentsKept = 500
	maxErrors     = 20
)

// api runs GraphQL operations for both transports.
type api struct {
	*executor.Executor
	documents graphql.Cache[*ast.QueryDocument]
	// mergeable holds the operations that have passed checkMerges.
	mergeable *lru.Cache[*ast.OperationDefinition, struct{}]
}

func newAPI(services *resolvers.Services, rates *rates) *api {
	a := &api{Executor: executor.New(resolvers.Schema(services)), documents: querylru.New[*ast.QueryDocument](documentsKept)}
	a.mergeable, _ = lru.New[*ast.OperationDefinition, struct{}](documentsKept) // It fails only for a size below 1.
	a.SetQueryCache(a.documents)
	a.SetDefaultRulesFn(validationRules)
	a.SetErrorPresenter(presentError)
	a.SetRecoverFunc(func(_ context.Context, cause any) error { return panicError(cause) })
	a.AroundFields(func(ctx context.Context, next graphql.Resolver) (any, error) {
		field := graphql.GetFieldContext(ctx)
		if field.Object == "Query" || field.Object == "Mutation" || field.Object == "Subscription" {
			request := resolvers.RequestOf(ctx)
			if err := resolvers.Guard(request.Caller, field.Field.Name); err != nil {
				return nil, err
			}
			if err := rates.spendOnField(request, field.Object, field.Field.Name); err != nil {
				return nil, err
			}
		}
		return next(ctx)
	})
	return a
}

// prepare parses and validates an operation, and holds it to the limits.
func (a *api) prepare(ctx context.Context, params *graphql.RawParams) (*graphql.OperationContext, gqlerror.List) {
	if _, seen := a.documents.Get(ctx, params.Query); !seen {
		if err := checkLength(params.Query); err != nil {
			return nil, errorList(err)
		}
	}
	operation, errs := a.CreateOperationContext(graphql.StartOperationTrace(ctx), params)
	if operation.Doc != nil && operation.Operation == nil && params.OperationName == "" {
		errs[0].Message = "The document has several operations. Choose one with operationName."
	}
	if errs != nil {
		return nil, errs[:min(len(errs), maxErrors)]
	}
	if err := checkCost(operation); err != nil {
		return nil, errorList(err)
	}
	if !a.mergeable.Contains(operation.Operation) {
		if err := checkMerges(operation.Operation.SelectionSet); err != nil {
			return nil, errorList(err)
		}
		a.mergeable.Add(operation.Operation, struct{}{})
	}
	if err := cmp.Or(checkOneStream(operation), checkEnums(operation)); err != nil {
		return nil, errorList(err)
	}
	operation.DisableIntrospection = false
	return operation, nil
}

// execute runs a query or a mutation.
func (a *api) execute(ctx context.Context, operation *graphql.OperationContext) *graphql.Response {
	// A mutation is finished even if its caller has hung up; storage bounds how long that takes.
	respond, ctx := a.DispatchOperation(context.WithoutCancel(ctx), operation)
	return respond(ctx)
}
