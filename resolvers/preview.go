package resolvers

import (
	"context"

	"github.com/99designs/gqlgen/graphql"

	"github.com/jogak-game/jogak/graph"
)

func init() {
	declare("Mutation", fields{"previewPhoto": {Access: Members, Rate: GamePhotos}})
	declarePayloads("PhotoPreviewPayload")
}

func (m mutation) PreviewPhoto(ctx context.Context, photo graphql.Upload, longEdge int) (_ *graph.PhotoPreviewPayload, err error) {
	payload := new(graph.PhotoPreviewPayload)
	payload.Preview, err = m.Gallery.Preview(ctx, photo.File, longEdge)
	payload.UserErrors, err = userErrors(err)
	return payload, err
}
