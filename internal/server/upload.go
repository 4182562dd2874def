package server

import (
	"errors"
	"io"
	"net/http"
	"strings"
	"time"

	"github.com/99designs/gqlgen/graphql"

	"github.com/jogak-game/jogak/internal/photo"
	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/resolvers"
)

const (
	maxFormBytes = photo.MaxBytes + maxRequestBytes
	// A larger photo waits in a temporary file.
	formMemoryBytes = 2 << 20
	uploadTimeout   = 10 * time.Minute
)

var errFormTooLarge = model.Errorf(model.TooLarge, "The upload is over %d MB.", photo.MaxBytes>>20)

// paramsFromForm reads a GraphQL multipart request. Call discard when the operation is over.
func (s *Server) paramsFromForm(w http.ResponseWriter, r *http.Request, request *resolvers.Request) (_ *graphql.RawParams, discard func(), _ error) {
	var files []io.Closer
	discard = func() {
		for _, file := range files {
			file.Close()
		}
		if r.MultipartForm != nil {
			_ = r.MultipartForm.RemoveAll()
		}
	}
	if err := s.readForm(w, r, request); err != nil {
		return nil, discard, err
	}
	operations := r.FormValue("operations")
	if len(operations) > maxRequestBytes {
		return nil, discard, model.Errorf(model.TooLarge, "The form's operations are over %d MB.", maxRequestBytes>>20)
	}
	params, err := decodeParams(strings.NewReader(operations))
	if err != nil {
		return nil, discard, err
	}
	var places map[string][]string
	if err := decodeJSON(strings.NewReader(r.FormValue("map")), &places); err != nil {
		return nil, discard, model.Errorf(model.InvalidInput, `The form needs a map, such as {"0": ["variables.photo"]}.`)
	}
	if params.Variables == nil {
		params.Variables = map[string]any{}
	}
	for part, paths := range places {
		for _, path := range paths {
			// No input object holds a file, so a file is always a whole variable.
			name, isVariable := strings.CutPrefix(path, "variables.")
			file, header, err := r.FormFile(part)
			if err == nil {
				files = append(files, file)
			}
			if err != nil || !isVariable || len(files) > 1 {
				return nil, discard, model.Errorf(model.InvalidInput, "The form's map must put one file that was sent in one variable, not %q in %q.", part, path)
			}
			params.Variables[name] = graphql.Upload{File: file, Filename: header.Filename, Size: header.Size}
		}
	}
	return params, discard, nil
}

// readForm refuses what it can before it reads a byte of the body.
func (s *Server) readForm(w http.ResponseWriter, r *http.Request, request *resolvers.Request) error {
	if r.ContentLength > maxFormBytes {
		return errFormTooLarge
	}
	if err := resolvers.Guard(request.Caller, "setPhoto"); err != nil {
		return err
	}
	if err := s.rates.spend(request, uploads); err != nil {
		return err
	}
	r.Body = limitBody(w, r, maxFormBytes, uploadTimeout)
	err := r.ParseMultipartForm(formMemoryBytes)
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		return errFormTooLarge
	} else if err != nil {
		return model.Errorf(model.InvalidInput, "The multipart form can't be read: %v.", err)
	}
	return nil
}
