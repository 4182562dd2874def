package jigsaw

import (
	"context"

	"github.com/jogak-game/jogak/model"
)

// BestTimes returns the least time in which a member has done each size alone.
func (s *Service) BestTimes(ctx context.Context, memberID string) ([]model.JigsawBestTime, error) {
	return s.store.BestTimes(ctx, memberID)
}

// ClearBestTimes deletes a member's best times.
func (s *Service) ClearBestTimes(ctx context.Context, memberID string) error {
	return s.store.ClearBestTimes(ctx, memberID)
}
