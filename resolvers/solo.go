package resolvers

import (
	"context"

	"github.com/99designs/gqlgen/graphql"

	"github.com/jogak-game/jogak/graph"
	"github.com/jogak-game/jogak/model"
)

func init() {
	declare("Query", fields{"soloGame": member, "soloGames": member, "soloLimitSeconds": open, "bestTimes": {Access: Members, Items: model.MaxBestTimes}})
	declare("Mutation", fields{
		"startSolo": change, "placeTile": move, "pauseSolo": change, "resumeSolo": change, "resetSolo": change, "quitSolo": change, "clearBestTimes": change,
	})
	declare("Subscription", fields{"soloUpdated": member})
	declare("SoloGame", fields{"tiles": {Items: 144}})
	declarePages("SoloGamePage")
	declarePayloads("SoloPayload")
}

func (q query) SoloGame(ctx context.Context, id string) (*model.SoloView, error) {
	game, err := q.Solo.Do(ctx, id, me(ctx), nil)
	if err != nil {
		return orNull[*model.SoloView](nil, err)
	}
	return q.Solo.View(game), nil
}

func (q query) SoloGames(ctx context.Context, first int, after *string) (*graph.SoloGamePage, error) {
	games, info, err := q.Solo.Games(ctx, me(ctx), pageOf(first, after))
	return &graph.SoloGamePage{Nodes: games, PageInfo: info}, err
}

func (query) SoloLimitSeconds(_ context.Context, rows, columns int) (int, error) {
	return model.Grid{Rows: rows, Columns: columns}.LimitSeconds(nil)
}

func (m mutation) StartSolo(ctx context.Context, photo *graphql.Upload, rows, columns int, limitSeconds *int, samePhotoAs *string, wait, untimed bool, key, albumPhotoID *string) (*graph.SoloPayload, error) {
	setup := model.SoloSetup{Grid: model.Grid{Rows: rows, Columns: columns}, OwnLimit: limitSeconds, Wait: wait, Untimed: untimed}
	source, err := m.source(ctx, photoArguments{upload: photo, albumPhotoID: albumPhotoID, soloGameID: samePhotoAs})
	if err != nil {
		return m.soloPayload(nil, err)
	}
	return m.soloPayload(m.Solo.Start(ctx, me(ctx), source, setup, orZero(key)))
}

func (m mutation) PlaceTile(ctx context.Context, gameID, tileID string, cell *int) (*graph.SoloPayload, error) {
	return m.soloPayload(m.Solo.Do(ctx, gameID, me(ctx), model.PlaceTile(tileID, cell)))
}

func (m mutation) PauseSolo(ctx context.Context, gameID string) (*graph.SoloPayload, error) {
	return m.soloPayload(m.Solo.Do(ctx, gameID, me(ctx), model.PauseSolo(true)))
}

func (m mutation) ResumeSolo(ctx context.Context, gameID string) (*graph.SoloPayload, error) {
	return m.soloPayload(m.Solo.Do(ctx, gameID, me(ctx), model.PauseSolo(false)))
}

func (m mutation) ResetSolo(ctx context.Context, gameID string, photo *graphql.Upload, builtIn, wait bool, albumPhotoID *string) (*graph.SoloPayload, error) {
	source, err := m.source(ctx, photoArguments{upload: photo, albumPhotoID: albumPhotoID})
	if err != nil {
		return m.soloPayload(nil, err)
	}
	if photo == nil && albumPhotoID == nil && !builtIn {
		source = nil // The game keeps its photo.
	}
	return m.soloPayload(m.Solo.Reset(ctx, gameID, me(ctx), source, wait))
}

func (m mutation) QuitSolo(ctx context.Context, gameID string) (*graph.DonePayload, error) {
	return donePayload(m.Solo.Quit(ctx, gameID, me(ctx)))
}

func (s subscription) SoloUpdated(ctx context.Context, gameID string) (<-chan *model.SoloView, error) {
	return subscribe(ctx, s.Solo.Follow(gameID, me(ctx)), nil)
}

func (m mutation) soloPayload(game *model.Solo, err error) (*graph.SoloPayload, error) {
	if err != nil {
		refusals, err := userErrors(err)
		return &graph.SoloPayload{UserErrors: refusals}, err
	}
	return &graph.SoloPayload{Game: m.Solo.View(game)}, nil
}

func (q query) BestTimes(ctx context.Context) ([]*model.BestTime, error) {
	times, err := q.Solo.BestTimes(ctx, me(ctx))
	return pointers(times), err
}

func (m mutation) ClearBestTimes(ctx context.Context) (*graph.DonePayload, error) {
	return donePayload(m.Solo.ClearBestTimes(ctx, me(ctx)))
}
