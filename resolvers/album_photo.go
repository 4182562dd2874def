package resolvers

import (
	"context"

	"github.com/99designs/gqlgen/graphql"

	"github.com/jogak-game/jogak/graph"
	"github.com/jogak-game/jogak/internal/album"
	"github.com/jogak-game/jogak/model"
)

func init() {
	declare("Query", fields{"albumPhoto": member})
	declare("Mutation", fields{
		"addAlbumPhoto": change, "updateAlbumPhoto": change, "setNeverDaily": change, "deleteAlbumPhoto": change,
		"platformUpsertAlbumPhoto": platform, "platformDeleteAlbumPhoto": platform,
	})
	// Counting the months reads an index entry for every photo. They count as twenty years'.
	declare("Album", fields{"photos": queried, "hasFile": queried, "months": {Cost: 20_000, Items: 240}})
	declarePages("AlbumPhotoPage")
	declarePayloads("AlbumPhotoPayload")
}

func (q query) AlbumPhoto(ctx context.Context, id string) (*model.AlbumPhotoView, error) {
	return orNull(q.Services.Albums.Photos.Read(ctx, id, me(ctx)))
}

func (r albumResolver) Photos(ctx context.Context, view *model.AlbumView, first int, after *string, takenBy *model.Date, skip int) (*graph.AlbumPhotoPage, error) {
	photos, info, err := r.Albums.Photos.List(ctx, view, orZero(takenBy), skip, pageOf(first, after))
	return &graph.AlbumPhotoPage{Nodes: photos, PageInfo: info}, err
}

func (r albumResolver) Months(ctx context.Context, view *model.AlbumView) ([]*model.AlbumMonth, error) {
	return r.Albums.Photos.Months(ctx, view)
}

func (r albumResolver) HasFile(ctx context.Context, view *model.AlbumView, fingerprint string) (bool, error) {
	return r.Albums.Photos.HasFile(ctx, view, fingerprint)
}

func (m mutation) AddAlbumPhoto(ctx context.Context, albumID string, photo graphql.Upload, caption *string, takenOn *model.Date) (*graph.AlbumPhotoPayload, error) {
	return albumPhotoPayload(m.Albums.Photos.Add(ctx, albumID, me(ctx), photo.File.(album.File), model.PhotoEdit{Caption: caption, TakenOn: takenOn}))
}

func (m mutation) UpdateAlbumPhoto(ctx context.Context, albumPhotoID string, caption *string, takenOn *model.Date, rotation *int) (*graph.AlbumPhotoPayload, error) {
	edit := model.PhotoEdit{Caption: zeroIfNull(ctx, "caption", caption), TakenOn: zeroIfNull(ctx, "takenOn", takenOn), Rotation: rotation}
	return albumPhotoPayload(m.Albums.Photos.Do(ctx, albumPhotoID, me(ctx), model.EditAlbumPhoto(edit, m.Hub.Clock().Wall())))
}

// zeroIfNull tells an argument that is given as null from one that is left out, which stays nil.
func zeroIfNull[T any](ctx context.Context, name string, value *T) *T {
	if _, given := graphql.GetFieldContext(ctx).Field.ArgumentMap(graphql.GetOperationContext(ctx).Variables)[name]; given {
		return new(orZero(value))
	}
	return nil
}

func (m mutation) SetNeverDaily(ctx context.Context, albumPhotoID string, never bool) (*graph.AlbumPhotoPayload, error) {
	return albumPhotoPayload(m.Albums.Photos.Do(ctx, albumPhotoID, me(ctx), model.SetNeverDaily(never)))
}

func (m mutation) DeleteAlbumPhoto(ctx context.Context, albumPhotoID string, everywhere bool) (*graph.DonePayload, error) {
	return donePayload(m.Albums.Photos.Delete(ctx, albumPhotoID, me(ctx), everywhere))
}

func (m mutation) PlatformUpsertAlbumPhoto(ctx context.Context, albumExternalID, externalID string, photo graphql.Upload, caption *string, takenOn *model.Date) (*graph.DonePayload, error) {
	return donePayload(m.Albums.Platform.UpsertPhoto(ctx, albumExternalID, externalID, photo.File.(album.File), model.PhotoEdit{Caption: caption, TakenOn: takenOn}))
}

func (m mutation) PlatformDeleteAlbumPhoto(ctx context.Context, albumExternalID, externalID string, everywhere bool) (*graph.DonePayload, error) {
	return donePayload(m.Albums.Platform.DeletePhoto(ctx, albumExternalID, externalID, everywhere))
}

func albumPhotoPayload(photo *model.AlbumPhotoView, err error) (*graph.AlbumPhotoPayload, error) {
	refusals, err := userErrors(err)
	return &graph.AlbumPhotoPayload{AlbumPhoto: photo, UserErrors: refusals}, err
}
