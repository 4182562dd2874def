package transport

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"slices"
	"strings"

	"github.com/99designs/gqlgen/graphql"
)

// clientMessage is any message from a socket's client. Its payload has the fields of every type of
// message, so that it is parsed in one pass.
type clientMessage struct {
	Type    string
	ID      json.RawMessage
	Payload struct {
		Query, OperationName string
		Variables            map[string]any
		Extensions           any

		Authorization  string
		ExpectedViewer string `json:"Expected-Viewer"`
		Headers        json.RawMessage
	}
	// misfit is set if a part of the message has the wrong JSON type. The rest has been read.
	misfit *json.UnmarshalTypeError
}

// parseMessage reports whether the text is a JSON object with a type.
func parseMessage(text []byte) (message *clientMessage, ok bool) {
	message = new(clientMessage)
	decoder := json.NewDecoder(bytes.NewReader(text))
	decoder.UseNumber()
	err := decoder.Decode(message)
	message.misfit, _ = errors.AsType[*json.UnmarshalTypeError](err)
	return message, message.Type != "" && len(bytes.TrimSpace(text[decoder.InputOffset():])) == 0
}

// id returns the operation's id in the one form in which it is compared and sent back, or nil for
// a bad one. The protocols ask for a string, but clients that count send a number.
func (m *clientMessage) id() []byte {
	id, length := m.ID, len(m.ID)-len(`""`)
	switch {
	case len(id) == 0:
		return nil
	case id[0] == '-' || id[0] >= '0' && id[0] <= '9':
		length = len(id)
	case id[0] != '"':
		return nil
	case bytes.ContainsFunc(id, func(r rune) bool { return r == '\\' || r > '~' || r == '<' || r == '>' || r == '&' }):
		// The same string can be written in several ways. The decoder has already checked this one.
		var text string
		_ = json.Unmarshal(id, &text)
		id, _ = json.Marshal(text)
		length = len(text)
	}
	if length == 0 || length > MaxOperationIDBytes {
		return nil
	}
	return id
}

func (m *clientMessage) params() *graphql.RawParams {
	extensions, _ := m.Payload.Extensions.(map[string]any) // Like any other extra in the payload, odd ones are ignored.
	return &graphql.RawParams{Query: m.Payload.Query, OperationName: m.Payload.OperationName, Variables: m.Payload.Variables, Extensions: extensions}
}

// hello looks in connection_init's payload, and then under its `headers`, where clients
// written for Hasura put it. Names match in any letter case.
func (m *clientMessage) hello() Hello {
	var headers Hello
	_ = json.Unmarshal(m.Payload.Headers, &headers) // Like any other extra in the payload, odd headers are ignored.
	return Hello{cmp.Or(m.Payload.Authorization, headers.Authorization), cmp.Or(m.Payload.ExpectedViewer, headers.ExpectedViewer)}
}

// misfitIn reports whether the payload, or one of these fields of it, has the wrong JSON type.
func (m *clientMessage) misfitIn(fields ...string) bool {
	if m.misfit == nil {
		return false
	}
	return m.misfit.Field == "Payload" || slices.Contains(fields, strings.TrimPrefix(m.misfit.Field, "Payload."))
}
