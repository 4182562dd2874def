package resolvers

import (
	"context"

	"github.com/jogak-game/jogak/graph"
)

func (m mutation) DeleteAccount(ctx context.Context) (*graph.DonePayload, error) {
	err := m.Accounts.DeleteAccount(ctx, me(ctx))
	if err == nil {
		setCookie(ctx, "")
	}
	return donePayload(err)
}
