package transport

import (
	"fmt"
	"runtime/debug"

	"github.com/vektah/gqlparser/v2/gqlerror"
)

// The error codes that the transport gives, or acts on when Config.Present gives them.
const (
	invalidInput    = "INVALID_INPUT"
	notFound        = "NOT_FOUND"
	unauthenticated = "UNAUTHENTICATED"
	forbidden       = "FORBIDDEN"
	tooLarge        = "TOO_LARGE"
	rateLimited     = "RATE_LIMITED"
	limitReached    = "LIMIT_REACHED"
	unavailable     = "UNAVAILABLE"
)

// RetryAfterMs names the extension, an int64, in which Config.Present may say how long a client should wait.
const RetryAfterMs = "retryAfterMs"

// Error is the transport's own refusal. Its message is safe to show to the client.
type Error struct{ Code, Message string }

func (e *Error) Error() string { return e.Message }

func errorf(code, format string, args ...any) error {
	return &Error{Code: code, Message: fmt.Sprintf(format, args...)}
}

func codeOf(shown *gqlerror.Error) string {
	code, _ := shown.Extensions["code"].(string)
	return code
}

func (h *Handler) errorList(err error) gqlerror.List { return gqlerror.List{h.config.Present(err)} }

func panicError(cause any) error { return fmt.Errorf("panic: %v\n%s", cause, debug.Stack()) }
