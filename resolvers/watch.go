package resolvers

import (
	"context"

	"github.com/jogak-game/jogak/graph"
	"github.com/jogak-game/jogak/lib/qr"
	"github.com/jogak-game/jogak/model"
)

func (q query) Watch(ctx context.Context, token string) (*model.WatchView, error) {
	return orNull(q.Hub.Watched(ctx, token))
}

func (m mutation) CreateWatchLink(ctx context.Context, roomID string, showJoinCode bool) (*graph.RoomPayload, error) {
	return m.do(ctx, roomID, model.CreateWatchLink(me(ctx), showJoinCode))
}

func (m mutation) RevokeWatchLink(ctx context.Context, roomID string) (*graph.RoomPayload, error) {
	return m.do(ctx, roomID, model.RevokeWatchLink(me(ctx)))
}

func (s subscription) WatchUpdated(ctx context.Context, token string) (<-chan *model.WatchView, error) {
	stream, err := s.Hub.FollowWatched(ctx, token)
	return subscribe(ctx, stream, err)
}

func (s subscription) WatchBoardUpdated(ctx context.Context, token string) (<-chan *model.BoardUpdate, error) {
	stream, err := s.Hub.FollowBoard(ctx, model.WatchedRoomID(token), model.Viewer{WatchToken: token})
	return subscribe(ctx, stream, err)
}

func (s subscription) WatchTimerUpdated(ctx context.Context, token string) (<-chan *model.TimerUpdate, error) {
	stream, err := s.Hub.FollowTimer(ctx, model.WatchedRoomID(token), model.Viewer{WatchToken: token})
	return subscribe(ctx, stream, err)
}

func (watchLinkResolver) QR(_ context.Context, link *model.WatchLinkView) (string, error) {
	return qr.DataURL(link.URL)
}

func (watchedRoomResolver) JoinQR(_ context.Context, room *model.WatchView) (*string, error) {
	return offerQR(room.JoinOffer)
}

func offerQR(offer model.JoinOffer) (*string, error) {
	if offer.JoinURL == nil {
		return nil, nil
	}
	image, err := qr.DataURL(*offer.JoinURL)
	return &image, err
}
