package resolvers

import (
	"context"

	"github.com/jogak-game/jogak/graph"
	"github.com/jogak-game/jogak/lib/qr"
	"github.com/jogak-game/jogak/model"
)

func init() {
	// These lists count at a family's length. At their longest, no query for a member's albums would fit.
	albums, people := Field{Access: Members, Items: 3}, Field{Items: 20}
	declare("Query", fields{"albums": albums, "album": member, "albumByCode": openByCode, "placeByCode": openByCode})
	declare("Mutation", fields{
		"createAlbum": change, "joinAlbum": memberByCode, "leaveAlbum": change, "updateAlbum": change, "changeAlbumCode": change,
		"setAlbumKeeper": change, "removeFromAlbum": change, "createPlaceLink": change, "claimPlace": memberByCode, "deleteAlbum": change,
		"platformUpsertAlbum": platform, "platformDeleteAlbum": platform,
	})
	declare("Subscription", fields{"albumUpdated": member, "albumsUpdated": albums})
	declare("Album", fields{"members": people, "keepers": people, "joinQr": qrCode})
	declare("PlaceLink", fields{"qr": qrCode})
	declare("DailyPuzzle", fields{"finishers": people})
	declarePayloads("AlbumPayload", "PlaceLinkPayload")
}

type albumResolver struct{ *Services }

func (r root) Album() graph.AlbumResolver { return albumResolver(r) }

func (albumResolver) JoinQR(_ context.Context, view *model.AlbumView) (string, error) {
	return qr.DataURL(view.JoinURL)
}

type placeLinkResolver struct{}

func (root) PlaceLink() graph.PlaceLinkResolver { return placeLinkResolver{} }

func (placeLinkResolver) QR(_ context.Context, link *model.PlaceLink) (string, error) {
	return qr.DataURL(link.URL)
}

func (q query) Albums(ctx context.Context) ([]*model.AlbumView, error) {
	return q.Services.Albums.Albums.Of(ctx, me(ctx))
}

func (q query) Album(ctx context.Context, id string) (*model.AlbumView, error) {
	return orNull(q.Services.Albums.Albums.Read(ctx, id, me(ctx)))
}

func (q query) AlbumByCode(ctx context.Context, code string) (*model.AlbumSummary, error) {
	return orNull(q.Services.Albums.Albums.ByCode(ctx, code))
}

func (q query) PlaceByCode(ctx context.Context, code string) (*model.OfferedPlace, error) {
	return orNull(q.Services.Albums.Albums.PlaceByCode(ctx, code))
}

func (s subscription) AlbumUpdated(ctx context.Context, albumID string) (<-chan *model.AlbumView, error) {
	return subscribe(ctx, s.Albums.Albums.Follow(albumID, me(ctx)), nil)
}

func (s subscription) AlbumsUpdated(ctx context.Context) (<-chan []*model.AlbumView, error) {
	return subscribe(ctx, s.Albums.Albums.FollowList(me(ctx)), nil)
}

func (m mutation) CreateAlbum(ctx context.Context, title *string, timeZone string) (*graph.AlbumPayload, error) {
	return albumPayload(m.Albums.Albums.Create(ctx, me(ctx), orZero(title), timeZone))
}

func (m mutation) JoinAlbum(ctx context.Context, code string) (*graph.AlbumPayload, error) {
	return albumPayload(m.Albums.Albums.Join(ctx, code, me(ctx)))
}

func (m mutation) LeaveAlbum(ctx context.Context, albumID string) (*graph.DonePayload, error) {
	return donePayload(m.Albums.Albums.Leave(ctx, albumID, me(ctx)))
}

func (m mutation) UpdateAlbum(ctx context.Context, albumID string, title, timeZone *string) (*graph.AlbumPayload, error) {
	return albumPayload(m.Albums.Albums.Do(ctx, albumID, me(ctx), model.UpdateAlbum(me(ctx), title, timeZone)))
}

func (m mutation) ChangeAlbumCode(ctx context.Context, albumID string) (*graph.AlbumPayload, error) {
	return albumPayload(m.Albums.Albums.Do(ctx, albumID, me(ctx), model.ChangeAlbumCode(me(ctx), m.Hub.Rand())))
}

func (m mutation) SetAlbumKeeper(ctx context.Context, albumID, memberID string, keeper bool) (*graph.AlbumPayload, error) {
	return albumPayload(m.Albums.Albums.Do(ctx, albumID, me(ctx), model.SetKeeper(me(ctx), memberID, keeper)))
}

func (m mutation) RemoveFromAlbum(ctx context.Context, albumID, memberID string) (*graph.AlbumPayload, error) {
	return albumPayload(m.Albums.Albums.Remove(ctx, albumID, me(ctx), memberID))
}

func (m mutation) CreatePlaceLink(ctx context.Context, albumID, memberID string) (*graph.PlaceLinkPayload, error) {
	link, err := m.Albums.Albums.CreatePlaceLink(ctx, albumID, me(ctx), memberID)
	refusals, err := userErrors(err)
	return &graph.PlaceLinkPayload{PlaceLink: link, UserErrors: refusals}, err
}

func (m mutation) ClaimPlace(ctx context.Context, code string) (*graph.AlbumPayload, error) {
	return albumPayload(m.Albums.Albums.ClaimPlace(ctx, code, me(ctx)))
}

func (m mutation) DeleteAlbum(ctx context.Context, albumID string, keepGames bool) (*graph.DonePayload, error) {
	return donePayload(m.Albums.Albums.Delete(ctx, albumID, model.DeleteAlbum(me(ctx)), keepGames))
}

func (m mutation) PlatformUpsertAlbum(ctx context.Context, externalID, title string, memberExternalIDs []string, timeZone string) (*graph.DonePayload, error) {
	described := model.PlatformAlbum{ExternalID: externalID, Title: title, TimeZone: timeZone, MemberExternalIDs: memberExternalIDs}
	return donePayload(m.Albums.Platform.UpsertAlbum(ctx, described))
}

func (m mutation) PlatformDeleteAlbum(ctx context.Context, externalID string, keepGames bool) (*graph.DonePayload, error) {
	return donePayload(m.Albums.Platform.DeleteAlbum(ctx, externalID, keepGames))
}

func albumPayload(album *model.AlbumView, err error) (*graph.AlbumPayload, error) {
	refusals, err := userErrors(err)
	return &graph.AlbumPayload{Album: album, UserErrors: refusals}, err
}
