package resolvers

import (
	"context"

	"github.com/99designs/gqlgen/graphql"

	"github.com/jogak-game/jogak/internal/gallery"
	"github.com/jogak-game/jogak/model"
)

// photoArguments are the ways in which a mutation can name a game's photo. With none it is the built-in picture.
type photoArguments struct {
	upload                   *graphql.Upload
	albumPhotoID, soloGameID *string
	// required says that the mutation does not offer the built-in picture.
	required bool
}

func (m mutation) source(ctx context.Context, given photoArguments) (gallery.Source, error) {
	switch {
	case given.albumPhotoID != nil && (given.upload != nil || given.soloGameID != nil):
		return nil, model.Errorf(model.InvalidInput, "Give either albumPhotoId or another photo, not both.").At("albumPhotoId")
	case given.soloGameID != nil && given.upload != nil:
		return nil, model.Errorf(model.InvalidInput, "Give either photo or samePhotoAs, not both.").At("samePhotoAs")
	case given.albumPhotoID != nil:
		return m.Albums.Images.Source(*given.albumPhotoID, me(ctx)), nil
	case given.soloGameID != nil:
		return m.Solo.PhotoOf(*given.soloGameID, me(ctx)), nil
	case given.upload != nil:
		if err := m.Limit(RequestOf(ctx), GamePhotos, true); err != nil {
			return nil, err
		}
	case given.required:
		return nil, model.Errorf(model.InvalidInput, "Give either photo or albumPhotoId.").At("photo")
	}
	return m.Gallery.Uploaded(me(ctx), orZero(given.upload).File), nil
}
