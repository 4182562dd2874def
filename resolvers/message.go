package resolvers

import (
	"context"

	"github.com/jogak-game/jogak/lib/transport"
	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/storage"
)

// loadMessages counts pages of chat against the reply's memory. They can be megabytes, and are
// held whether or not their text was asked for.
func (s *Services) loadMessages(ctx context.Context, roomIDs []string, page storage.Page) (pages map[string]storage.MessagePage, err error) {
	atMost := len(roomIDs) * min(page.First, storage.MaxPageSize) * model.MaxMessageBytes
	err = transport.Load(ctx, atMost, func() (bytes int, err error) {
		pages, err = s.Hub.Messages(ctx, roomIDs, page)
		for _, one := range pages {
			for _, message := range one.Nodes {
				bytes += len(message.Text)
			}
		}
		return bytes, err
	})
	return pages, err
}
