package resolvers

import (
	"context"

	"github.com/99designs/gqlgen/graphql"

	"github.com/jogak-game/jogak/graph"
	"github.com/jogak-game/jogak/model"
)

func init() {
	declare("Mutation", fields{"createDownload": change})
	declarePayloads("DownloadPayload")
}

func (m mutation) CreateDownload(ctx context.Context, roomID, keepsakeID *string, drawn *graphql.Upload) (*graph.DownloadPayload, error) {
	payload := new(graph.DownloadPayload)
	url, err := m.offerDownload(ctx, roomID, keepsakeID, drawn)
	if err == nil {
		payload.URL = &url
	}
	payload.UserErrors, err = userErrors(err)
	return payload, err
}

func (m mutation) offerDownload(ctx context.Context, roomID, keepsakeID *string, drawn *graphql.Upload) (_ string, err error) {
	var grant model.Grant
	switch {
	case (roomID == nil) == (keepsakeID == nil):
		err = model.Errorf(model.InvalidInput, "Give either roomId or keepsakeId.").At("roomId")
	case roomID != nil:
		grant, err = m.Gallery.GrantRoom(ctx, *roomID, me(ctx))
	default:
		grant, err = m.Gallery.GrantKeepsake(ctx, *keepsakeID, me(ctx))
	}
	if err == nil && drawn != nil {
		err = m.Limit(RequestOf(ctx), GamePhotos, true)
	}
	if err != nil {
		return "", err
	}
	return m.Gallery.OfferDownload(ctx, grant, orZero(drawn).File)
}
