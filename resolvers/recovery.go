package resolvers

import (
	"context"

	"github.com/jogak-game/jogak/graph"
	"github.com/jogak-game/jogak/lib/qr"
	"github.com/jogak-game/jogak/model"
)

func (q query) RecoveryCodeCreatedAt(ctx context.Context) (*model.Time, error) {
	return q.Accounts.RecoveryCodeCreatedAt(ctx, me(ctx))
}

func (m mutation) CreateRecoveryCode(ctx context.Context) (*graph.RecoveryCodePayload, error) {
	return recoveryCodePayload(m.Accounts.CreateRecoveryCode(ctx, RequestOf(ctx).Caller))
}

func (m mutation) SignOutOthers(ctx context.Context) (*graph.RecoveryCodePayload, error) {
	return recoveryCodePayload(m.Accounts.SignOutOthers(ctx, RequestOf(ctx).Caller))
}

func recoveryCodePayload(recovery *model.RecoveryCode, err error) (*graph.RecoveryCodePayload, error) {
	if err != nil || recovery == nil {
		refusals, err := userErrors(err)
		return &graph.RecoveryCodePayload{UserErrors: refusals}, err
	}
	picture, err := qr.DataURL(recovery.URL)
	return &graph.RecoveryCodePayload{Code: &recovery.Code, URL: &recovery.URL, QR: &picture}, err
}
