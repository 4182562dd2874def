package resolvers

import (
	"context"
	"strings"

	"github.com/jogak-game/jogak/internal/account"
	"github.com/jogak-game/jogak/model"
)

// Request is what the transport knows of an operation.
type Request struct {
	Caller account.Caller
	// Address is the client's network, for rate limits.
	Address string
	// SetCookie gives a browser its token, or with "" takes it away. It is nil on a socket.
	SetCookie func(token string)
}

type requestKey struct{}

// WithRequest attaches a request to the context of its operations.
func WithRequest(ctx context.Context, r *Request) context.Context {
	return context.WithValue(ctx, requestKey{}, r)
}

// RequestOf returns what WithRequest attached.
func RequestOf(ctx context.Context) *Request { return ctx.Value(requestKey{}).(*Request) }

// me is the signed-in member's id. Guard has made sure that there is one.
func me(ctx context.Context) string { return RequestOf(ctx).Caller.MemberID }

// Any other root field needs a member, or the API key if its name starts with "platform".
var openFields = map[string]bool{
	"__schema": true, "__type": true, "serverTime": true, "server": true, "viewer": true, "signUp": true, "signIn": true,
	"roomByCode": true, "soloLimitSeconds": true,
	"watch": true, "watchUpdated": true, "watchBoardUpdated": true, "watchTimerUpdated": true,
}

// Guard refuses a root field to a caller without the kind of credential that it takes.
func Guard(caller account.Caller, rootField string) error {
	forPlatform := strings.HasPrefix(rootField, "platform")
	switch {
	case openFields[rootField]:
		return nil
	case caller.IsNobody() && forPlatform:
		return model.Errorf(model.Unauthenticated, "Send the server's API key as the bearer token.")
	case caller.IsNobody():
		return model.Errorf(model.Unauthenticated, "Sign in first: call signUp, and send its token as the bearer token.")
	case forPlatform && !caller.Platform:
		return model.Errorf(model.Forbidden, "%s takes the API key, not a member's token.", rootField)
	case !forPlatform && caller.Platform:
		return model.Errorf(model.Forbidden, "The API key opens only the platform fields.")
	}
	return nil
}
