package server

import (
	"errors"
	"io"
	"io/fs"
	"mime"
	"mime/multipart"
	"net/http"
	"net/url"
	"os"
	"slices"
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
	// maxUploadsPerAddress bounds the temporary files of one household.
	maxUploadsPerAddress = 2 * model.MaxPlayers
	uploadTimeout        = 10 * time.Minute
)

var errFormTooLarge = model.Errorf(model.TooLarge, "The upload is over %d MB.", photo.MaxBytes>>20)

// upload is what a GraphQL multipart request holds until its operation is over.
type upload struct{ releases []func() }

func (u *upload) discard() {
	for _, release := range slices.Backward(u.releases) {
		release()
	}
}

// receive refuses what it can before it reads a byte of the body.
func (s *Server) receive(u *upload, w http.ResponseWriter, r *http.Request, request *resolvers.Request) (*graphql.RawParams, error) {
	if r.ContentLength > maxFormBytes {
		return nil, errFormTooLarge
	}
	if err := resolvers.Guard(request.Caller, "setPhoto"); err != nil {
		return nil, err
	}
	if err := s.rates.spend(request, uploads); err != nil {
		return nil, err
	}
	release, ok := s.uploads.take(request.Address, maxUploadsPerAddress)
	if !ok {
		return nil, model.Errorf(model.RateLimited, "Your address has %d uploads under way, which is the most.", maxUploadsPerAddress)
	}
	u.releases = append(u.releases, release)
	_ = http.NewResponseController(w).SetReadDeadline(time.Now().Add(uploadTimeout))
	return u.read(http.MaxBytesReader(w, r.Body, maxFormBytes), r.Header.Get("Content-Type"))
}

func (u *upload) read(body io.Reader, contentType string) (*graphql.RawParams, error) {
	_, options, _ := mime.ParseMediaType(contentType) // With no boundary, ReadForm fails and says so.
	form, err := multipart.NewReader(body, options["boundary"]).ReadForm(formMemoryBytes)
	if err != nil {
		return nil, formError(err)
	}
	u.releases = append(u.releases, func() { _ = form.RemoveAll() })

	values := url.Values(form.Value)
	if !values.Has("operations") {
		return nil, model.Errorf(model.InvalidInput, "The form needs a text field named operations, with the query and its variables as JSON.")
	}
	if len(values.Get("operations"))+len(values.Get("map")) > maxRequestBytes {
		return nil, errRequestTooLarge
	}
	params, err := decodeParams(strings.NewReader(values.Get("operations")))
	if err != nil {
		return nil, err
	}
	var places map[string][]string
	if err := decodeJSON(strings.NewReader(values.Get("map")), &places); err != nil {
		return nil, model.Errorf(model.InvalidInput, `The form needs a map, such as {"0": ["variables.photo"]}.`)
	}
	return params, u.attach(params, places, form.File)
}

// attach puts the file in its variable. No input object holds a file, so it is always a whole variable.
func (u *upload) attach(params *graphql.RawParams, places map[string][]string, files map[string][]*multipart.FileHeader) error {
	for part, paths := range places {
		if len(places) > 1 || len(paths) != 1 || len(files[part]) != 1 || !strings.HasPrefix(paths[0], "variables.") {
			return model.Errorf(model.InvalidInput, `The form's map must put one file that was sent in one variable, such as {"0": ["variables.photo"]}.`)
		}
		header := files[part][0]
		file, err := header.Open()
		if err != nil {
			return err
		}
		u.releases = append(u.releases, func() { file.Close() })
		if params.Variables == nil {
			params.Variables = map[string]any{}
		}
		params.Variables[strings.TrimPrefix(paths[0], "variables.")] = graphql.Upload{File: file, Filename: header.Filename, Size: header.Size}
	}
	return nil
}

func formError(err error) error {
	_, tooLarge := errors.AsType[*http.MaxBytesError](err)
	_, inTemporaryFile := errors.AsType[*fs.PathError](err)
	switch {
	case tooLarge:
		return errFormTooLarge
	case errors.Is(err, multipart.ErrMessageTooLarge):
		return model.Errorf(model.TooLarge, "The form has too many parts, or too much that is not a file. A photo's part needs a filename.")
	case inTemporaryFile:
		return err
	case errors.Is(err, os.ErrDeadlineExceeded):
		return errTooSlow
	default:
		return model.Errorf(model.InvalidInput, "The multipart form can't be read: %v.", err)
	}
}
