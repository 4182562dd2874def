package resolvers

import (
	"context"

	"github.com/jogak-game/jogak/graph"
	"github.com/jogak-game/jogak/internal/account"
	"github.com/jogak-game/jogak/model"
)

func (q query) ServerTime(context.Context) (model.Time, error) { return q.Hub.Clock().Now(), nil }

func (q query) Server(ctx context.Context) (*graph.Server, error) {
	about := q.About
	about.Guests, about.OpenToStrangers = q.Accounts.Door() != account.NoGuests, q.Accounts.Door() == account.OpenToAll
	about.PassphraseRequired = q.Accounts.AsksPassphrase(RequestOf(ctx).Local)
	return &about, nil
}

func (r serverResolver) LoginURL(_ context.Context, _ *graph.Server, next *string) (*string, error) {
	return r.Accounts.LoginURL(orZero(next))
}

func donePayload(err error) (*graph.DonePayload, error) {
	refusals, err := userErrors(err)
	return &graph.DonePayload{UserErrors: refusals}, err
}
