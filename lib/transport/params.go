package transport

import (
	"cmp"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"net/url"
	"os"
	"strings"

	"github.com/99designs/gqlgen/graphql"
)

var (
	errRequestTooLarge = errorf(tooLarge, "The request is over %d MB.", MaxRequestBytes>>20)
	errTooSlow         = errorf(invalidInput, "The request's body took too long to arrive.")
)

func paramsFromURL(rawQuery string) (*graphql.RawParams, error) {
	values, err := url.ParseQuery(rawQuery)
	if err != nil {
		return nil, errorf(invalidInput, "The URL's parameters can't be read: %v.", err)
	}
	// The caches would otherwise keep the whole URL, and count only the query.
	params := &graphql.RawParams{Query: strings.Clone(values.Get("query")), OperationName: values.Get("operationName")}
	for name, into := range map[string]*map[string]any{"variables": &params.Variables, "extensions": &params.Extensions} {
		if text := values.Get(name); text != "" {
			if err := decodeJSON(strings.NewReader(text), into); err != nil {
				return nil, err
			}
		}
	}
	return params, needQuery(params)
}

func paramsFromBody(w http.ResponseWriter, r *http.Request, meter *jsonMeter) (*graphql.RawParams, error) {
	if r.ContentLength > MaxRequestBytes {
		return nil, errRequestTooLarge
	}
	params, err := decodeParams(io.TeeReader(http.MaxBytesReader(w, r.Body, MaxRequestBytes), meter))
	return params, cmp.Or(meter.refusal, err)
}

func decodeParams(body io.Reader) (*graphql.RawParams, error) {
	params := new(graphql.RawParams)
	if err := decodeJSON(body, params); err != nil {
		return nil, err
	}
	return params, needQuery(params)
}

func needQuery(params *graphql.RawParams) error {
	if !hasQuery(params) {
		return errorf(invalidInput, "The request has no query. To try the API in a browser, open /playground.")
	}
	return nil
}

// decodeJSON reads one JSON object, and nothing after it.
func decodeJSON(from io.Reader, into any) error {
	decoder := json.NewDecoder(from)
	decoder.UseNumber()
	err := decoder.Decode(into)
	if err == nil {
		if _, err = decoder.Token(); errors.Is(err, io.EOF) {
			return nil
		} else if err == nil {
			err = errors.New("there is more after the first value")
		}
	}
	_, isTooLarge := errors.AsType[*http.MaxBytesError](err)
	mistyped, isMistyped := errors.AsType[*json.UnmarshalTypeError](err)
	switch {
	case isTooLarge:
		return errRequestTooLarge
	case errors.Is(err, os.ErrDeadlineExceeded):
		return errTooSlow
	case isMistyped && mistyped.Field != "":
		return errorf(invalidInput, "The request's %s can't be a JSON %s.", mistyped.Field, mistyped.Value)
	case isMistyped:
		return errorf(invalidInput, "The request has a JSON %s where one object should be.", mistyped.Value)
	default:
		return errorf(invalidInput, "The request is not valid JSON: %v.", err)
	}
}
