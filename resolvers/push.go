package resolvers

import (
	"context"

	"github.com/jogak-game/jogak/graph"
	"github.com/jogak-game/jogak/model"
)

func init() {
	declare("Query", fields{"pushSettings": member})
	declare("Mutation", fields{"subscribeToPush": change, "unsubscribeFromPush": change, "updatePushSettings": change})
	declarePayloads("PushSettingsPayload")
}

func (q query) PushSettings(ctx context.Context) (*model.PushSettings, error) {
	settings, err := q.Push.Settings(ctx, RequestOf(ctx).Caller)
	return &settings, err
}

func (m mutation) SubscribeToPush(ctx context.Context, endpoint, p256dh, auth string) (*graph.DonePayload, error) {
	return donePayload(m.Push.Subscribe(ctx, RequestOf(ctx).Caller, model.PushSubscription{Endpoint: endpoint, P256dh: p256dh, Auth: auth}))
}

func (m mutation) UnsubscribeFromPush(ctx context.Context, endpoint *string) (*graph.DonePayload, error) {
	return donePayload(m.Push.Unsubscribe(ctx, RequestOf(ctx).Caller, endpoint))
}

func (m mutation) UpdatePushSettings(ctx context.Context, change model.PushSettingsInput) (*graph.PushSettingsPayload, error) {
	settings, err := m.Push.Update(ctx, RequestOf(ctx).Caller, change)
	if err != nil {
		refusals, err := userErrors(err)
		return &graph.PushSettingsPayload{UserErrors: refusals}, err
	}
	return &graph.PushSettingsPayload{Settings: &settings}, nil
}
