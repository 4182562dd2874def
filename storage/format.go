package storage

import (
	"encoding/json"
	"fmt"

	"github.com/jogak-game/jogak/model"
)

// stored is the envelope of every JSON column. It reaches bun already marshalled, because bun's
// own JSON encoding alters the typed text \u0000.
type stored[T any] struct {
	Format int `json:"format"`
	Data   T   `json:"data"`
}

func encode[T any](value T) (string, error) {
	text, err := json.Marshal(stored[T]{Format: model.Format, Data: value})
	return string(text), err
}

func decode[T any](text string) (T, error) {
	return decodeInto(*new(T), text)
}

func decodeSnapshot(game model.Game, text string) (*model.Room, error) {
	snapshot, err := game.EmptySnapshot()
	if err == nil {
		snapshot, err = decodeInto(snapshot, text)
	}
	if err != nil {
		return nil, err
	}
	return snapshot.Restore(), nil
}

func decodeInto[T any](empty T, text string) (T, error) {
	s := stored[T]{Data: empty}
	if err := json.Unmarshal([]byte(text), &s); err != nil {
		return s.Data, fmt.Errorf("stored %T: %w", s.Data, err)
	}
	if s.Format != model.Format {
		return s.Data, fmt.Errorf("stored %T has format %d, and this Jogak reads %d", s.Data, s.Format, model.Format)
	}
	return s.Data, nil
}

// convert turns each row into a value, and stops at the first error.
func convert[Row, T any](rows []Row, one func(Row) (T, error)) ([]T, error) {
	values := make([]T, len(rows))
	for i, row := range rows {
		var err error
		if values[i], err = one(row); err != nil {
			return nil, err
		}
	}
	return values, nil
}

// first returns the first of what a query found, or missing.
func first[T any](found []T, err, missing error) (one T, _ error) {
	if err != nil {
		return one, err
	}
	if len(found) == 0 {
		return one, missing
	}
	return found[0], nil
}
