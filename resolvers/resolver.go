// Package resolvers connects the GraphQL schema to the game: each resolver reads its arguments,
// makes one call, and shapes the answer. There is a file for each schema file, which
// begins by declaring the access, rate, cost and length of its fields.
package resolvers

import (
	"context"
	"errors"

	"github.com/99designs/gqlgen/graphql"

	"github.com/jogak-game/jogak/graph"
	"github.com/jogak-game/jogak/internal/account"
	"github.com/jogak-game/jogak/internal/invite"
	"github.com/jogak-game/jogak/internal/play"
	"github.com/jogak-game/jogak/internal/push"
	"github.com/jogak-game/jogak/internal/result"
	"github.com/jogak-game/jogak/lib/metrics"
	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/storage"
)

// Services is what the resolvers call.
type Services struct {
	*play.Services
	Accounts account.Services
	Invites  *invite.Service
	Push     *push.Service
	Results  *result.Service
	// About is the answer to Query.server, but for what it says of the door.
	About graph.Server
	// Limit refuses a caller whose bucket of a rate is empty. Otherwise, with spend, it takes one from it.
	Limit func(caller *Request, rate *Rate, spend bool) error
	// SocketsBlocked reports whether a proxy has lately kept an address from opening a WebSocket.
	SocketsBlocked func(address string) bool
}

// Schema returns the executable schema. Run every field of it through Guard.
func Schema(services *Services) graphql.ExecutableSchema {
	return graph.NewExecutableSchema(graph.Config{Resolvers: root{services}})
}

type (
	root         struct{ *Services }
	query        struct{ *Services }
	mutation     struct{ *Services }
	subscription struct{ *Services }
)

func (r root) Query() graph.QueryResolver               { return query(r) }
func (r root) Mutation() graph.MutationResolver         { return mutation(r) }
func (r root) Subscription() graph.SubscriptionResolver { return subscription(r) }

// userErrors moves a refusal into a mutation's payload. Any other error stays a top-level one.
func userErrors(err error) ([]*model.Error, error) {
	if refusal, ok := errors.AsType[*model.Error](err); ok && refusal.Code.IsRefusal() {
		metrics.Refusals.WithLabelValues(string(refusal.Code)).Inc()
		return []*model.Error{refusal}, nil
	}
	return nil, err
}

// orNull is for queries that answer null for what does not exist.
func orNull[T any](value T, err error) (null T, _ error) {
	if model.CodeOf(err) == model.NotFound {
		return null, nil
	}
	return value, err
}

// as returns a view as one game's type, or nil if it is another game's.
func as[V any](view any) V {
	typed, _ := view.(V)
	return typed
}

func orZero[T any](given *T) (value T) {
	if given != nil {
		value = *given
	}
	return value
}

func pageOf(first int, after *string) storage.Page {
	return storage.Page{First: first, After: orZero(after)}
}

func pointers[T any](values []T) []*T {
	list := make([]*T, len(values))
	for i := range values {
		list[i] = &values[i]
	}
	return list
}

func values[T any](pointers []*T) []T { return each(pointers, func(p *T) T { return *p }) }

func each[T, U any](list []T, convert func(T) U) []U {
	converted := make([]U, len(list))
	for i, item := range list {
		converted[i] = convert(item)
	}
	return converted
}

// ancestor returns the nearest value of a type among those that the present field is part of.
func ancestor[T any](ctx context.Context) (value T, found bool) {
	for field := graphql.GetFieldContext(ctx); field != nil && !found; field = field.Parent {
		value, found = field.Result.(T)
	}
	return value, found
}
