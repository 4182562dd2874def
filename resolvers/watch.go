package resolvers

import (
	"context"

	"github.com/jogak-game/jogak/graph"
	"github.com/jogak-game/jogak/internal/tv"
	"github.com/jogak-game/jogak/lib/qr"
	"github.com/jogak-game/jogak/model"
)

func init() {
	declare("Query", fields{"watchGameRoom": open})
	declare("Mutation", fields{
		"createWatchLink": change, "revokeWatchLink": change,
		"createTvCode": {Access: Anyone, Rate: tvCodes}, "showOnTv": {Access: Members, Rate: tvGuesses},
	})
	declare("Subscription", fields{"watchGameRoomUpdated": open, "tvUpdated": open})
	declare("WatchLink", fields{"qr": qrCode})
	declare("Tv", fields{"qr": qrCode})
	declarePayloads("TvPayload")
}

// watchedResolver resolves the fields of WatchedGameRoom, for the type of any game.
type watchedResolver[V model.WatchedGameRoom] struct{}

func (watchedResolver[V]) JoinQR(_ context.Context, view V) (*string, error) {
	if view.Watcher().JoinURL == nil {
		return nil, nil
	}
	image, err := qr.DataURL(*view.Watcher().JoinURL)
	return &image, err
}

type watchLinkResolver struct{}

func (root) WatchLink() graph.WatchLinkResolver { return watchLinkResolver{} }

func (q query) WatchGameRoom(ctx context.Context, token string) (model.WatchedGameRoom, error) {
	return orNull(q.Services.Rooms.Watch(ctx, token))
}

func (s subscription) WatchGameRoomUpdated(ctx context.Context, token string) (<-chan model.WatchedGameRoom, error) {
	stream, err := s.Rooms.FollowWatched(ctx, token)
	return subscribe(ctx, stream, err)
}

func (m mutation) CreateWatchLink(ctx context.Context, roomID string, showJoinCode bool) (*graph.RoomPayload, error) {
	return m.do(ctx, roomID, model.CreateWatchLink(me(ctx), showJoinCode))
}

func (m mutation) RevokeWatchLink(ctx context.Context, roomID string) (*graph.RoomPayload, error) {
	return m.do(ctx, roomID, model.RevokeWatchLink(me(ctx)))
}

func (watchLinkResolver) QR(_ context.Context, link *model.WatchLinkView) (string, error) {
	return qr.DataURL(link.URL)
}

type tvResolver struct{}

func (root) Tv() graph.TvResolver { return tvResolver{} }

func (m mutation) CreateTvCode(ctx context.Context) (*graph.TvPayload, error) {
	waiting, secret, err := m.TVs.Create(ctx, RequestOf(ctx).Address)
	if err != nil {
		refusals, err := userErrors(err)
		return &graph.TvPayload{UserErrors: refusals}, err
	}
	return &graph.TvPayload{Tv: waiting, Secret: &secret}, nil
}

func (m mutation) ShowOnTv(ctx context.Context, roomID, code string, showJoinCode *bool) (*graph.RoomPayload, error) {
	state, err := m.TVs.Show(ctx, tv.Sending{RoomID: roomID, MemberID: me(ctx), Address: RequestOf(ctx).Address, Code: code, ShowJoinCode: showJoinCode})
	return m.roomPayload(ctx, state, err)
}

func (s subscription) TvUpdated(ctx context.Context, secret string) (<-chan *model.TV, error) {
	stream, err := s.TVs.Follow(ctx, secret)
	return subscribe(ctx, stream, err)
}

func (tvResolver) QR(_ context.Context, waiting *model.TV) (string, error) {
	return qr.DataURL(waiting.URL)
}
