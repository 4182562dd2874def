package resolvers

import (
	"context"

	"github.com/jogak-game/jogak/graph"
	"github.com/jogak-game/jogak/internal/live"
	"github.com/jogak-game/jogak/lib/qr"
	"github.com/jogak-game/jogak/model"
)

type tvResolver struct{}

func (root) Tv() graph.TvResolver { return tvResolver{} }

func (m mutation) CreateTvCode(ctx context.Context) (*graph.TvPayload, error) {
	tv, secret, err := m.Hub.CreateTV(ctx, RequestOf(ctx).Address)
	if err != nil {
		refusals, err := userErrors(err)
		return &graph.TvPayload{UserErrors: refusals}, err
	}
	return &graph.TvPayload{Tv: tv, Secret: &secret}, nil
}

func (m mutation) ShowOnTv(ctx context.Context, roomID, code string, showJoinCode *bool) (*graph.RoomPayload, error) {
	state, err := m.Hub.ShowOnTV(ctx, live.Sending{RoomID: roomID, MemberID: me(ctx), Address: RequestOf(ctx).Address, Code: code, ShowJoinCode: showJoinCode})
	return m.roomPayload(ctx, state, err)
}

func (s subscription) TvUpdated(ctx context.Context, secret string) (<-chan *model.TV, error) {
	stream, err := s.Hub.FollowTV(ctx, secret)
	return subscribe(ctx, stream, err)
}

func (tvResolver) QR(_ context.Context, tv *model.TV) (string, error) {
	return qr.DataURL(tv.URL)
}
