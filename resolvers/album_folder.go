package resolvers

import (
	"context"

	"github.com/jogak-game/jogak/model"
)

func init() {
	declare("Album", fields{"folder": queried})
	declare("FolderScan", fields{"unreadable": {Items: model.MaxUnreadableShown}})
}

func (r albumResolver) Folder(ctx context.Context, album *model.AlbumView) (*model.FolderScan, error) {
	if !album.Album.IsFolder {
		return nil, nil
	}
	scan, err := r.Services.Folder.Scan(ctx, album.ID)
	if scan == nil {
		return nil, err
	}
	return scan.SeenBy(album.Viewer), nil
}
