package server

import (
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"net/url"
	"os"
	"strings"

	"github.com/99designs/gqlgen/graphql"

	"github.com/jogak-game/jogak/model"
)

const maxRequestBytes = 2 << 20

var (
	errRequestTooLarge = model.Errorf(model.TooLarge, "The request is over %d MB.", maxRequestBytes>>20)
	errTooSlow         = model.Errorf(model.InvalidInput, "The request's body took too long to arrive.")
)

func paramsFromURL(rawQuery string) (*graphql.RawParams, error) {
	values, err := url.ParseQuery(rawQuery)
	if err != nil {
		return nil, model.Errorf(model.InvalidInput, "The URL's parameters can't be read: %v.", err)
	}
	params := &graphql.RawParams{Query: values.Get("query"), OperationName: values.Get("operationName")}
	if variables := values.Get("variables"); variables != "" {
		if err := decodeJSON(strings.NewReader(variables), &params.Variables); err != nil {
			return nil, err
		}
	}
	return params, needQuery(params)
}

func paramsFromBody(w http.ResponseWriter, r *http.Request) (*graphql.RawParams, error) {
	if r.ContentLength > maxRequestBytes {
		return nil, errRequestTooLarge
	}
	return decodeParams(http.MaxBytesReader(w, r.Body, maxRequestBytes))
}

func decodeParams(body io.Reader) (*graphql.RawParams, error) {
	params := new(graphql.RawParams)
	if err := decodeJSON(body, params); err != nil {
		return nil, err
	}
	return params, needQuery(params)
}

func needQuery(params *graphql.RawParams) error {
	if params.Query == "" {
		return model.Errorf(model.InvalidInput, "The request has no query. To try the API in a browser, open /playground.")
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
	_, tooLarge := errors.AsType[*http.MaxBytesError](err)
	mistyped, isMistyped := errors.AsType[*json.UnmarshalTypeError](err)
	switch {
	case tooLarge:
		return errRequestTooLarge
	case errors.Is(err, os.ErrDeadlineExceeded):
		return errTooSlow
	case isMistyped && mistyped.Field != "":
		return model.Errorf(model.InvalidInput, "The request's %s can't be a JSON %s.", mistyped.Field, mistyped.Value)
	case isMistyped:
		return model.Errorf(model.InvalidInput, "The request has a JSON %s where one object should be.", mistyped.Value)
	default:
		return model.Errorf(model.InvalidInput, "The request is not valid JSON: %v.", err)
	}
}
