// Package result tells a platform of finished rounds and jigsaws, as a list and by webhook.
package result

import (
	"context"
	"errors"

	"github.com/jogak-game/jogak/internal/outbox"
	"github.com/jogak-game/jogak/internal/webhook"
	"github.com/jogak-game/jogak/lib/clock"
	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/storage"
)

// Storage is what the service needs of the database.
type Storage interface {
	ByID(ctx context.Context, id string, now model.Time) (*model.GameResult, error)
	List(ctx context.Context, page storage.Page, now model.Time) ([]*model.GameResult, storage.PageInfo, error)
}

// Service answers for results.
type Service struct {
	results Storage
	clock   *clock.Clock
	hook    *webhook.Webhook
}

// New has the outbox post results, if the webhook is set up for them.
func New(results Storage, clock *clock.Clock, box *outbox.Outbox, hook *webhook.Webhook) *Service {
	s := &Service{results: results, clock: clock, hook: hook}
	if hook.Posts(webhook.GameFinished) {
		box.Serve(model.ResultFeed, s.post)
	}
	return s
}

// List pages results, newest first.
func (s *Service) List(ctx context.Context, page storage.Page) ([]*model.GameResult, storage.PageInfo, error) {
	return s.results.List(ctx, page, s.clock.Now())
}

// post reads the result at each attempt, so that an event that had to wait names no account that was deleted meanwhile.
func (s *Service) post(ctx context.Context, claim storage.Claim) error {
	r, err := s.results.ByID(ctx, claim.ResultID, s.clock.Now())
	if errors.Is(err, model.ErrNoResult) {
		return outbox.ErrNothingToSend
	} else if err != nil {
		return err
	}
	standings := make([]webhook.Object, len(r.Standings))
	for i, line := range r.Standings {
		standings[i] = webhook.Object{"externalId": line.ExternalID, "nickname": line.Nickname, "score": line.Score, "rank": line.Rank}
	}
	return s.hook.Post(ctx, webhook.Event{MessageID: claim.MessageID, Type: webhook.GameFinished, At: r.FinishedAt, Data: webhook.Object{
		"id": r.ID, "roomId": r.RoomID, "game": r.Game, "complete": r.Complete, "finishedAt": r.FinishedAt.String(),
		"albumExternalId": r.AlbumExternalID, "photoExternalId": r.PhotoExternalID, "standings": standings,
	}})
}
