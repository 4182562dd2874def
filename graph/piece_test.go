package graph

import (
	"strings"
	"testing"
)

func TestEveryFieldOfAPieceIsWritten(t *testing.T) {
	piece := &Piece{
		ID: "p", Version: 7, State: "LOCKED", ImageURL: `/a"b`, Width: 30, Height: 40,
		X: new(1.5), Y: new(2.0), Rotation: 90, Layer: 3, Resting: true, LockedByID: new("ann"),
	}
	want := map[string]string{
		"id": `"p"`, "version": "7", "state": `"LOCKED"`, "imageUrl": `"/a\"b"`, "width": "30", "height": "40",
		"x": "1.5", "y": "2", "rotation": "90", "layer": "3", "resting": "true", "lockedById": `"ann"`,
	}
	for _, field := range parsedSchema.Types["Piece"].Fields {
		var got strings.Builder
		if piece.field(field.Name).MarshalGQL(&got); got.String() != want[field.Name] {
			t.Errorf("%s is %s, want %s", field.Name, &got, want[field.Name])
		}
	}
}
