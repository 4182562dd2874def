package resolvers

import (
	"context"

	"github.com/99designs/gqlgen/graphql"

	"github.com/jogak-game/jogak/graph"
	"github.com/jogak-game/jogak/internal/live"
	"github.com/jogak-game/jogak/model"
)

func (q query) SoloGame(ctx context.Context, id string) (*model.SoloView, error) {
	game, err := q.Hub.Solo(ctx, id, me(ctx), nil)
	if err != nil {
		return orNull[model.SoloView](nil, err)
	}
	return q.Hub.SoloView(game), nil
}

func (q query) SoloGames(ctx context.Context, first int, after *string) (*graph.SoloGamePage, error) {
	games, info, err := q.Hub.Solos(ctx, me(ctx), pageOf(first, after))
	return &graph.SoloGamePage{Nodes: games, PageInfo: info}, err
}

func (query) SoloLimitSeconds(_ context.Context, rows, columns int) (int, error) {
	return model.Grid{Rows: rows, Columns: columns}.LimitSeconds(nil)
}

func (m mutation) StartSolo(ctx context.Context, photo *graphql.Upload, rows, columns int, limitSeconds *int) (*graph.SoloPayload, error) {
	return m.soloPayload(m.Hub.StartSolo(ctx, me(ctx), orZero(photo).File, model.Grid{Rows: rows, Columns: columns}, limitSeconds))
}

func (m mutation) PlaceTile(ctx context.Context, gameID, tileID string, cell *int) (*graph.SoloPayload, error) {
	return m.soloPayload(m.Hub.Solo(ctx, gameID, me(ctx), model.PlaceTile(tileID, cell)))
}

func (m mutation) PauseSolo(ctx context.Context, gameID string) (*graph.SoloPayload, error) {
	return m.soloPayload(m.Hub.Solo(ctx, gameID, me(ctx), model.PauseSolo(true)))
}

func (m mutation) ResumeSolo(ctx context.Context, gameID string) (*graph.SoloPayload, error) {
	return m.soloPayload(m.Hub.Solo(ctx, gameID, me(ctx), model.PauseSolo(false)))
}

func (m mutation) ResetSolo(ctx context.Context, gameID string, photo *graphql.Upload, builtIn bool) (*graph.SoloPayload, error) {
	return m.soloPayload(m.Hub.ResetSolo(ctx, gameID, me(ctx), photo != nil || builtIn, orZero(photo).File))
}

func (m mutation) QuitSolo(ctx context.Context, gameID string) (*graph.DonePayload, error) {
	return donePayload(m.Store.DeleteSolo(ctx, me(ctx), gameID, live.Now()))
}

func (s subscription) SoloUpdated(ctx context.Context, gameID string) (<-chan *model.SoloView, error) {
	return subscribe(ctx, s.Hub.FollowSolo(gameID, me(ctx)), nil)
}

func (m mutation) soloPayload(game *model.Solo, err error) (*graph.SoloPayload, error) {
	if err != nil {
		refusals, err := userErrors(err)
		return &graph.SoloPayload{UserErrors: refusals}, err
	}
	return &graph.SoloPayload{Game: m.Hub.SoloView(game)}, nil
}
