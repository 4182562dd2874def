package solo

import (
	"context"

	"github.com/jogak-game/jogak/model"
)

// BestTimes returns a member's quickest win on each grid.
func (s *Service) BestTimes(ctx context.Context, memberID string) ([]model.BestTime, error) {
	return s.store.BestTimes.List(ctx, memberID)
}

// ClearBestTimes deletes a member's best times.
func (s *Service) ClearBestTimes(ctx context.Context, memberID string) error {
	return s.store.BestTimes.Clear(ctx, memberID)
}
