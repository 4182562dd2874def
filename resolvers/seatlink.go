package resolvers

import (
	"context"

	"github.com/jogak-game/jogak/graph"
	"github.com/jogak-game/jogak/lib/qr"
	"github.com/jogak-game/jogak/model"
)

type seatLinkResolver struct{}

func (root) SeatLink() graph.SeatLinkResolver { return seatLinkResolver{} }

func (q query) SeatByCode(ctx context.Context, code string) (*model.OfferedSeat, error) {
	return orNull(q.Hub.SeatByCode(ctx, code))
}

func (m mutation) CreateSeatLink(ctx context.Context, roomID, playerID string) (*graph.SeatLinkPayload, error) {
	link, err := m.Hub.CreateSeatLink(ctx, roomID, me(ctx), playerID)
	refusals, err := userErrors(err)
	return &graph.SeatLinkPayload{Link: link, UserErrors: refusals}, err
}

func (m mutation) ClaimSeat(ctx context.Context, code string, leaveOwnSeat bool) (*graph.RoomPayload, error) {
	state, err := m.Hub.ClaimSeat(ctx, code, me(ctx), leaveOwnSeat)
	return m.roomPayload(ctx, state, err)
}

func (seatLinkResolver) QR(_ context.Context, link *model.SeatLink) (string, error) {
	return qr.DataURL(link.URL)
}
