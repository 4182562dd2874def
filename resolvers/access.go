package resolvers

import (
	"context"

	"github.com/jogak-game/jogak/internal/account"
	"github.com/jogak-game/jogak/model"
)

// Request is what the transport knows of an operation.
type Request struct {
	Caller account.Caller
	// ExpectedViewer is the id of the member whom the client's page shows, or "nobody". It is empty if the client did not say.
	ExpectedViewer string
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

var errOtherViewer = &model.Error{
	Code: model.Unauthenticated, Reason: "OTHER_VIEWER",
	Message: "Somebody other than the Expected-Viewer is signed in. Read viewer again.",
}

// CheckViewer refuses a request that would act as a member whom its page does not show. A browser's windows share
// one cookie, so a sign-in in one changes who asks in all of them.
func (r *Request) CheckViewer() error {
	if r.ExpectedViewer == "" || r.Caller.MemberID == "" || r.Caller.MemberID == r.ExpectedViewer {
		return nil
	}
	return errOtherViewer
}

// Guard refuses a root field to a caller without the kind of credential that it takes, or who is not the expected one.
func Guard(request *Request, rootField string) error {
	field, caller := RootField(rootField), request.Caller
	if err := request.CheckViewer(); err != nil && !field.AnyViewer {
		return err
	}
	forPlatform := field.Access == Platform
	switch {
	case field.Access == Anyone:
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
