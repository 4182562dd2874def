package resolvers

import (
	"context"

	"github.com/jogak-game/jogak/graph"
	"github.com/jogak-game/jogak/model"
)

func init() {
	declare("Query", fields{"__schema": open, "__type": open, "serverTime": greeting, "server": greeting})
	declare("Server", fields{"loginUrl": computed})
	declarePayloads("DonePayload")

	// Introspection's lists count at their usual length. At their longest, no client's query would fit.
	declare("__Schema", fields{"types": {Items: 100}, "directives": {Items: 12}})
	declare("__Type", fields{"fields": {Items: 12}, "enumValues": {Items: 12}, "inputFields": {Items: 1}, "interfaces": {Items: 1}, "possibleTypes": {Items: 1}})
	declare("__Field", fields{"args": {Items: 2}})
	declare("__Directive", fields{"args": {Items: 2}})
}

type serverResolver struct{ *Services }

func (r root) Server() graph.ServerResolver { return serverResolver(r) }

func (q query) ServerTime(context.Context) (model.Time, error) { return q.Hub.Clock().Now(), nil }

func (q query) Server(ctx context.Context) (*graph.Server, error) {
	about := q.About
	about.Guests, about.OpenToStrangers = q.Accounts.Door.Kind != model.NoGuests, q.Accounts.Door.Kind == model.OpenToAll
	about.PassphraseRequired = q.Accounts.Door.Kind.AsksPassphrase(RequestOf(ctx).Local)
	about.SocketsBlocked = q.SocketsBlocked(RequestOf(ctx).Address)
	return &about, nil
}

func (r serverResolver) LoginURL(_ context.Context, _ *graph.Server, next *string) (*string, error) {
	return r.Accounts.Platform.LoginURL(orZero(next))
}

func donePayload(err error) (*graph.DonePayload, error) {
	refusals, err := userErrors(err)
	return &graph.DonePayload{UserErrors: refusals}, err
}
