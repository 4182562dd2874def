package graph

import (
	"context"
	"errors"
	"io"

	"github.com/99designs/gqlgen/graphql"

	"github.com/jogak-game/jogak/model"
)

// Piece writes whichever of its fields were selected. Every move renders two pieces, and gqlgen's
// own code would make a context and run the middleware for each of their fields.
type Piece model.PieceView

var pieceType = []string{"Piece"}

// MarshalGQLContext implements graphql.ContextMarshaler.
func (p *Piece) MarshalGQLContext(ctx context.Context, w io.Writer) error {
	parent := graphql.GetFieldContext(ctx)
	if parent.Index != nil {
		parent = parent.Parent
	}
	write := func(text string) { _, _ = io.WriteString(w, text) } // w is gqlgen's buffer.
	write("{")
	for i, field := range graphql.CollectFields(graphql.GetOperationContext(ctx), parent.Field.Selections, pieceType) {
		if i > 0 {
			write(",")
		}
		write(`"`)
		write(field.Alias) // A GraphQL name needs no escapes.
		write(`":`)
		p.field(field.Name).MarshalGQL(w)
	}
	write("}")
	return nil
}

// UnmarshalGQLContext is here because gqlgen wants the pair.
func (*Piece) UnmarshalGQLContext(context.Context, any) error {
	return errors.New("a Piece is never an input")
}

// MarshalPieceView is how gqlgen finds Piece for the pieces in the model's other views.
func MarshalPieceView(p *model.PieceView) graphql.ContextMarshaler { return (*Piece)(p) }

func (p *Piece) field(name string) graphql.Marshaler {
	switch name {
	case "__typename":
		return graphql.MarshalString("Piece")
	case "id":
		return MarshalID(p.ID)
	case "version":
		return graphql.MarshalInt(p.Version)
	case "state":
		return graphql.MarshalString(string(p.State))
	case "imageUrl":
		return graphql.MarshalString(p.ImageURL)
	case "width":
		return graphql.MarshalInt(p.Width)
	case "height":
		return graphql.MarshalInt(p.Height)
	case "x":
		return orNull(p.X, graphql.MarshalFloat)
	case "y":
		return orNull(p.Y, graphql.MarshalFloat)
	case "rotation":
		return graphql.MarshalInt(p.Rotation)
	case "layer":
		return graphql.MarshalInt(p.Layer)
	case "resting":
		return graphql.MarshalBoolean(p.Resting)
	case "lockedById":
		return orNull(p.LockedByID, MarshalID)
	}
	panic("no marshaller for Piece." + name)
}

func orNull[T any](value *T, marshal func(T) graphql.Marshaler) graphql.Marshaler {
	if value == nil {
		return graphql.Null
	}
	return marshal(*value)
}
