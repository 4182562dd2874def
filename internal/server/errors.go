package server

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"runtime/debug"

	"github.com/99designs/gqlgen/graphql"
	"github.com/vektah/gqlparser/v2/gqlerror"

	"github.com/jogak-game/jogak/internal/metrics"
	"github.com/jogak-game/jogak/model"
)

// presentError decides what a client is told of an error in a field.
func presentError(ctx context.Context, err error) *gqlerror.Error {
	located := graphql.DefaultErrorPresenter(ctx, err)
	// gqlgen gives an argument that it can't read a path below that of its field.
	if model.CodeOf(err) == model.Internal && len(located.Path) > len(graphql.GetPath(ctx)) {
		err = model.Errorf(model.InvalidInput, "%s", located.Message)
	}
	shown := publicError(err)
	shown.Path, shown.Locations = located.Path, located.Locations
	return shown
}

// publicError gives an error its code. The text of an internal one goes only to the log.
func publicError(err error) *gqlerror.Error {
	known, ok := errors.AsType[*model.Error](err)
	if !ok {
		slog.Error("request failed", "error", err)
		known = model.Errorf(model.Internal, "Something went wrong in the server. Its log has the cause.")
	}
	metrics.Refusals.WithLabelValues(string(known.Code)).Inc()
	return &gqlerror.Error{Message: known.Message, Extensions: map[string]any{"code": known.Code}}
}

func errorList(err error) gqlerror.List { return gqlerror.List{publicError(err)} }

func panicError(cause any) error { return fmt.Errorf("panic: %v\n%s", cause, debug.Stack()) }
