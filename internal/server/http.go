package server

import (
	"bytes"
	"encoding/json"
	"io"
	"mime"
	"net/http"
	"strconv"
	"strings"
	"time"

	"github.com/99designs/gqlgen/graphql"
	"github.com/vektah/gqlparser/v2/ast"
	"github.com/vektah/gqlparser/v2/gqlerror"

	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/resolvers"
)

const (
	requestTimeout = 30 * time.Second
	answerTimeout  = 2 * time.Minute
	drainTimeout   = 10 * time.Second

	plainJSON    = "application/json"
	responseJSON = "application/graphql-response+json"
)

// answer is a GraphQL response. Unlike gqlgen's, it has no `data` when nothing was executed.
type answer struct {
	Errors gqlerror.List   `json:"errors,omitempty"`
	Data   json.RawMessage `json:"data,omitempty"`
}

func answerOf(response *graphql.Response) answer {
	if response.Data == nil {
		return answer{Errors: response.Errors, Data: json.RawMessage("null")}
	}
	return answer{Errors: response.Errors, Data: response.Data}
}

// serveGraphQL follows the GraphQL over HTTP specification.
func (s *Server) serveGraphQL(w http.ResponseWriter, r *http.Request) {
	if r.Method != http.MethodGet && r.Method != http.MethodPost {
		w.Header().Set("Allow", "GET, POST")
		writeAnswer(w, r, http.StatusMethodNotAllowed, refusal("Use POST, or GET for a query."))
		return
	}
	token, _ := credentialOf(r)
	caller, err := s.services.Accounts.Identify(r.Context(), token)
	if err != nil {
		writeFailure(w, r, err)
		return
	}
	request := &resolvers.Request{Caller: caller, Address: s.addressOf(r), SetCookie: func(token string) { s.setCookie(w, r, token) }}

	var params *graphql.RawParams
	switch mediaType, _, _ := mime.ParseMediaType(r.Header.Get("Content-Type")); {
	case r.Method == http.MethodGet:
		params, err = paramsFromURL(r.URL.RawQuery)
	case mediaType == plainJSON:
		params, err = paramsFromBody(w, r)
	case mediaType == "multipart/form-data":
		var u upload
		defer u.discard()
		params, err = s.receive(&u, w, r, request)
	default:
		writeAnswer(w, r, http.StatusUnsupportedMediaType, refusal("Send Content-Type: application/json, or multipart/form-data with a photo."))
		return
	}
	if err != nil {
		writeFailure(w, r, err)
		return
	}
	_ = http.NewResponseController(w).SetReadDeadline(time.Time{})
	s.runGraphQL(w, r.WithContext(resolvers.WithRequest(r.Context(), request)), params)
}

func (s *Server) runGraphQL(w http.ResponseWriter, r *http.Request, params *graphql.RawParams) {
	operation, errs := s.api.prepare(r.Context(), params)
	if errs == nil && operation.Operation.Operation == ast.Subscription {
		errs = refusal("A subscription needs a WebSocket.").Errors
	}
	switch {
	case errs != nil && answerType(r) == responseJSON:
		writeAnswer(w, r, http.StatusBadRequest, answer{Errors: errs})
	case errs != nil:
		writeAnswer(w, r, http.StatusOK, answer{Errors: errs})
	case r.Method == http.MethodGet && operation.Operation.Operation != ast.Query:
		w.Header().Set("Allow", "POST")
		writeAnswer(w, r, http.StatusMethodNotAllowed, refusal("A mutation needs POST."))
	default:
		writeAnswer(w, r, http.StatusOK, answerOf(s.api.execute(r.Context(), operation)))
	}
}

// withDeadlines bounds a slow client on every route. net/http reads a body even if the handler does not.
func withDeadlines(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		control := http.NewResponseController(w)
		if r.ContentLength != 0 {
			_ = control.SetReadDeadline(time.Now().Add(requestTimeout))
		}
		_ = control.SetWriteDeadline(time.Now().Add(answerTimeout))
		next.ServeHTTP(w, r)
	})
}

func refusal(message string) answer {
	return answer{Errors: errorList(model.Errorf(model.InvalidInput, "%s", message))}
}

func answerType(r *http.Request) string {
	if strings.Contains(r.Header.Get("Accept"), responseJSON) {
		return responseJSON
	}
	return plainJSON
}

var statuses = map[model.Code]int{
	model.InvalidInput: http.StatusBadRequest, model.NotFound: http.StatusNotFound,
	model.Unauthenticated: http.StatusUnauthorized, model.Forbidden: http.StatusForbidden,
	model.TooLarge: http.StatusRequestEntityTooLarge, model.RateLimited: http.StatusTooManyRequests,
	model.Unavailable: http.StatusServiceUnavailable,
}

// writeFailure answers a request that did not get as far as an operation.
func writeFailure(w http.ResponseWriter, r *http.Request, err error) {
	status, known := statuses[model.CodeOf(err)]
	if !known {
		status = http.StatusInternalServerError
	}
	if r.ContentLength == 0 {
		writeAnswer(w, r, status, answer{Errors: errorList(err)})
		return
	}
	// Many clients read nothing until they have sent everything. Hanging up on one would show as a
	// network error, so the answer goes first and the rest of the body is then thrown away.
	w.Header().Set("Connection", "close")
	writeAnswer(w, r, status, answer{Errors: errorList(err)})
	if control := http.NewResponseController(w); control.Flush() == nil && control.SetReadDeadline(time.Now().Add(drainTimeout)) == nil {
		_, _ = io.CopyN(io.Discard, r.Body, 2*maxFormBytes)
	}
}

func writeAnswer(w http.ResponseWriter, r *http.Request, status int, a answer) {
	w.Header().Set("Content-Type", answerType(r)+"; charset=utf-8")
	w.Header().Set("Cache-Control", "no-store")
	writeBody(w, status, a.bytes())
}

// writeBody gives the client its time to read afresh, however long an upload took.
func writeBody(w http.ResponseWriter, status int, body []byte) {
	_ = http.NewResponseController(w).SetWriteDeadline(time.Now().Add(answerTimeout))
	w.Header().Set("Content-Length", strconv.Itoa(len(body)))
	w.Header().Set("X-Content-Type-Options", "nosniff")
	w.WriteHeader(status)
	_, _ = w.Write(body)
}

// bytes is a copy: gqlgen reuses a subscription's buffer.
func (a answer) bytes() []byte {
	if a.Errors == nil {
		// The data is JSON already, and json.Marshal would go over it again.
		return bytes.Join([][]byte{[]byte(`{"data":`), a.Data, []byte(`}`)}, nil)
	}
	text, _ := json.Marshal(a) // Errors hold only strings and numbers.
	return text
}
