package transport

import (
	"context"
	"errors"
	"io"
	"mime"
	"mime/multipart"
	"net/http"
	"os"
	"slices"
	"strings"
	"time"

	"github.com/99designs/gqlgen/graphql"
)

const (
	// maxFormParts is well over the three that a form needs. Each file takes a descriptor.
	maxFormParts = 16
	// maxOtherFieldBytes bounds a text field that is not read, so that a file sent as text is told so.
	maxOtherFieldBytes = 10 << 20
)

var errNotAFile = errorf(tooLarge, "The form has too many parts, or too much that is not a file. A file's part needs a filename.")

// File is an upload that has been saved. Resolvers find it in a graphql.Upload.
type File interface {
	io.ReadSeeker
	Size() int64
	Close()
}

// form is what a GraphQL multipart request keeps until its operation is over.
type form struct {
	config *Config
	meter  *jsonMeter
	// fields has the text of operations and map.
	fields   map[string]string
	files    map[string][]graphql.Upload
	releases []func()
}

func (f *form) discard() {
	for _, release := range slices.Backward(f.releases) {
		release()
	}
}

// receive refuses what it can before it reads a byte of the body.
func (f *form) receive(w http.ResponseWriter, r *http.Request) (*graphql.RawParams, error) {
	maxBytes := f.config.MaxFileBytes + MaxRequestBytes
	if r.ContentLength > maxBytes {
		return nil, f.tooLarge()
	}
	release, err := f.config.AdmitUpload(r.Context())
	if err != nil {
		return nil, err
	}
	f.releases = append(f.releases, release)
	control := http.NewResponseController(w)
	_ = control.SetReadDeadline(time.Now().Add(UploadTimeout))
	// The file may wait long behind others. The time for reading the answer starts when that is written.
	_ = control.SetWriteDeadline(time.Time{})
	if err := f.read(r.Context(), http.MaxBytesReader(w, r.Body, maxBytes), r.Header.Get("Content-Type")); err != nil {
		return nil, err
	}
	return f.params()
}

// read takes in the whole form. Its files go straight to Config.SaveFile.
func (f *form) read(sender context.Context, body io.Reader, contentType string) error {
	_, options, _ := mime.ParseMediaType(contentType) // With no boundary, NextPart fails and says so.
	parts := multipart.NewReader(body, options["boundary"])
	f.fields, f.files = map[string]string{}, map[string][]graphql.Upload{}
	for range maxFormParts + 1 {
		part, err := parts.NextPart()
		if err == io.EOF { //nolint:errorlint // A form that is cut off gives an error that wraps io.EOF.
			// net/http notices that a client has hung up only once the body has been read to its end.
			_, err = io.Copy(io.Discard, explainingReader{f, body})
			return err
		}
		if err != nil {
			return f.explain(err)
		}
		if err := f.readPart(sender, part.FormName(), part.FileName(), explainingReader{f, part}); err != nil {
			return err
		}
	}
	return errNotAFile
}

func (f *form) readPart(sender context.Context, name, filename string, content io.Reader) error {
	_, seen := f.fields[name]
	switch {
	case filename != "":
		file, err := f.config.SaveFile(sender, content)
		if err != nil {
			return err
		}
		f.releases = append(f.releases, file.Close)
		f.files[name] = append(f.files[name], graphql.Upload{File: file, Filename: filename, Size: file.Size()})
		return nil
	case !seen && (name == "operations" || name == "map"):
		room := MaxRequestBytes - len(f.fields["operations"]) - len(f.fields["map"])
		text, err := io.ReadAll(io.TeeReader(io.LimitReader(content, int64(room)+1), f.meter))
		if len(text) > room {
			return errRequestTooLarge
		}
		f.fields[name] = string(text)
		return err
	default:
		skipped, err := io.Copy(io.Discard, io.LimitReader(content, maxOtherFieldBytes+1))
		if skipped > maxOtherFieldBytes {
			return errNotAFile
		}
		return err
	}
}

func (f *form) params() (*graphql.RawParams, error) {
	operations, ok := f.fields["operations"]
	if !ok {
		return nil, errorf(invalidInput, "The form needs a text field named operations, with the query and its variables as JSON.")
	}
	params, err := decodeParams(strings.NewReader(operations))
	if err != nil {
		return nil, err
	}
	var places map[string][]string
	if err := decodeJSON(strings.NewReader(f.fields["map"]), &places); err != nil {
		return nil, errorf(invalidInput, `The form needs a map, such as {"0": ["variables.photo"]}.`)
	}
	return params, f.attach(params, places)
}

// attach puts the file in its variable. A file is always a whole variable, never a part of an input object.
func (f *form) attach(params *graphql.RawParams, places map[string][]string) error {
	for part, paths := range places {
		if len(places) > 1 || len(paths) != 1 || len(f.files[part]) != 1 || !strings.HasPrefix(paths[0], "variables.") {
			return errorf(invalidInput, `The form's map must put one file that was sent in one variable, such as {"0": ["variables.photo"]}.`)
		}
		if params.Variables == nil {
			params.Variables = map[string]any{}
		}
		params.Variables[strings.TrimPrefix(paths[0], "variables.")] = f.files[part][0]
	}
	return nil
}

func (f *form) tooLarge() error {
	return errorf(tooLarge, "The upload is over %d MB.", f.config.MaxFileBytes>>20)
}

// explain turns an error in reading the body into one for the client.
func (f *form) explain(err error) error {
	_, isTooLarge := errors.AsType[*http.MaxBytesError](err)
	switch {
	case isTooLarge:
		return f.tooLarge()
	case errors.Is(err, multipart.ErrMessageTooLarge):
		return errNotAFile
	case errors.Is(err, os.ErrDeadlineExceeded):
		return errTooSlow
	default:
		return errorf(invalidInput, "The multipart form can't be read: %v.", err)
	}
}

// explainingReader tells the sender's faults from those of whoever reads it, such as a full disk.
type explainingReader struct {
	form *form
	from io.Reader
}

func (r explainingReader) Read(b []byte) (int, error) {
	n, err := r.from.Read(b)
	if err != nil && !errors.Is(err, io.EOF) {
		err = r.form.explain(err)
	}
	return n, err
}
