// Package graph contains the GraphQL schema, its scalars, and the code that gqlgen generates from it.
package graph

//go:generate go run ./generate

import (
	"errors"
	"fmt"
	"strings"

	"github.com/99designs/gqlgen/graphql"

	"github.com/jogak-game/jogak/model"
)

// MarshalTime writes the Time scalar.
func MarshalTime(t model.Time) graphql.Marshaler { return graphql.MarshalString(t.String()) }

// UnmarshalTime is here because gqlgen wants the pair. No argument is a Time.
func UnmarshalTime(any) (model.Time, error) { return 0, errors.New("a Time is never an input") }

// MarshalDate writes the Date scalar.
func MarshalDate(d model.Date) graphql.Marshaler { return graphql.MarshalString(d.String()) }

// UnmarshalDate reads the Date scalar.
func UnmarshalDate(v any) (model.Date, error) { return model.ParseDate(fmt.Sprint(v)) }

// MarshalID writes the ID scalar.
func MarshalID(id string) graphql.Marshaler { return graphql.MarshalString(id) }

// UnmarshalID reads the ID scalar. An id that no database could store is simply one that names nothing.
func UnmarshalID(v any) (string, error) {
	id, err := graphql.UnmarshalID(v)
	if id = strings.TrimSpace(id); !model.IsPlainText(id) {
		id = "-"
	}
	return id, err
}
