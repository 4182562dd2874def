package resolvers

import (
	"context"

	"github.com/jogak-game/jogak/internal/account"
	"github.com/jogak-game/jogak/model"
)

// Request is what the transport knows of an operation.
type Request struct {
	Caller account.Caller
	// Address is the client's network, for rate limits.
	Address string
	// Local says that the request is plainly from the server's own computer.
	Local bool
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

// Access is the kind of credential that a root field takes.
type Access int

// The kinds of access. A field that declares none is treated as one for members.
const (
	Members Access = iota + 1
	Anyone
	// Platform is whoever has the server's API key.
	Platform
)

// ErrNotSignedIn refuses a caller who has no credential.
var ErrNotSignedIn = model.Errorf(model.Unauthenticated, "Sign in first: call signUp, and send its token as the bearer token.")

// Guard refuses a root field to a caller without the kind of credential that it takes.
func Guard(caller account.Caller, rootField string) error {
	access := RootField(rootField).Access
	forPlatform := access == Platform
	switch {
	case access == Anyone:
		return nil
	case caller.IsNobody() && forPlatform:
		return model.Errorf(model.Unauthenticated, "Send the server's API key as the bearer token.")
	case caller.IsNobody():
		return ErrNotSignedIn
	case forPlatform && !caller.Platform:
		return model.Errorf(model.Forbidden, "%s takes the API key, not a member's token.", rootField)
	case !forPlatform && caller.Platform:
		return model.Errorf(model.Forbidden, "The API key opens only the platform fields.")
	}
	return nil
}
