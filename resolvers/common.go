package resolvers

import (
	"context"
	"encoding/base64"

	"github.com/skip2/go-qrcode"

	"github.com/jogak-game/jogak/graph"
	"github.com/jogak-game/jogak/internal/live"
	"github.com/jogak-game/jogak/model"
)

func (query) ServerTime(context.Context) (model.Time, error) { return live.Now(), nil }

func (q query) Server(context.Context) (*graph.Server, error) { return &q.About, nil }

func (r serverResolver) LoginURL(_ context.Context, _ *graph.Server, next *string) (*string, error) {
	return r.Accounts.LoginURL(orZero(next))
}

func donePayload(err error) (*graph.DonePayload, error) {
	refusals, err := userErrors(err)
	return &graph.DonePayload{UserErrors: refusals}, err
}

func qrDataURL(text string) (string, error) {
	const pixelsPerModule = 8
	png, err := qrcode.Encode(text, qrcode.Low, -pixelsPerModule)
	return "data:image/png;base64," + base64.StdEncoding.EncodeToString(png), err
}
