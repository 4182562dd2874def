package model_test

import (
	"cmp"
	"encoding/json"
	"os"
	"slices"
	"testing"

	. "github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/model/modeltest"
	"github.com/jogak-game/jogak/model/shape"
)

// snapVectors is docs/snap-vectors.json, which explains its own fields.
type snapVectors struct {
	Jigsaw struct {
		Photo        struct{ Width, Height int }
		SnapDistance float64
		Bounds       Bounds
		Pieces       []struct {
			X, Y       float64
			Neighbours []int
		}
	}
	Spare   []vectorGroup
	Vectors []struct {
		Name          string
		Bounds        Bounds
		HeldByOthers  []int
		Before, After []vectorGroup
		Drops         []Drop
		Score         int
	}
}

type vectorGroup struct {
	Pieces   []int
	X, Y     float64
	Rotation int
	Placed   bool
}

// over returns some groups, and those of others that share no piece with them.
func over(groups, others []vectorGroup) []vectorGroup {
	var named []int
	for _, group := range groups {
		named = append(named, group.Pieces...)
	}
	return slices.Concat(groups, slices.DeleteFunc(slices.Clone(others), func(other vectorGroup) bool {
		return slices.Contains(named, other.Pieces[0])
	}))
}

// open makes a jigsaw with the vectors' cut, and lays out its table by drops that snap only when they are exact.
func (file *snapVectors) open(t *testing.T, groups []vectorGroup) *jigsaw {
	photo := landscape
	photo.Width, photo.Height = file.Jigsaw.Photo.Width, file.Jigsaw.Photo.Height
	p := openJigsaw(t, JigsawOptions{Pieces: len(file.Jigsaw.Pieces), Shape: shape.Irregular, Rotation: true}, photo)
	equal(t, len(p.cut), len(file.Jigsaw.Pieces))
	corner := file.Jigsaw.Pieces[0] // All the pieces are rectangles of one size.
	for i, piece := range file.Jigsaw.Pieces {
		p.cut[i] = shape.Piece{X: piece.X, Y: piece.Y, HalfWidth: corner.X, HalfHeight: corner.Y, Neighbours: piece.Neighbours}
	}
	p.AsJigsaw().SnapDistance, p.AsJigsaw().Bounds = 0, file.Jigsaw.Bounds

	var places []Drop
	for i, group := range groups {
		for _, piece := range group.Pieces {
			p.drop("ann", p.shifted(piece, 0.5, float64(away+i)))
		}
		equal(t, p.groupOf(group.Pieces[0]).Piece, group.Pieces[0])
		places = append(places, Drop{Piece: group.Pieces[0], X: group.X, Y: group.Y, Rotation: &group.Rotation})
	}
	p.drop("ann", places...)
	p.lies(groups)
	return p
}

// lies checks that the table has exactly these groups.
func (p *jigsaw) lies(want []vectorGroup) {
	p.t.Helper()
	equal(p.t, len(modeltest.TableOf(p.Room).Groups()), len(want))
	for _, group := range want {
		found, centre := p.groupOf(group.Pieces[0]), p.centreOf(group.Pieces[0])
		members := slices.DeleteFunc(slices.Clone(group.Pieces), func(piece int) bool { return p.groupOf(piece) != found })
		equal(p.t, vectorGroup{Pieces: members, X: centre.X, Y: centre.Y, Rotation: found.Rotation, Placed: found.Placed}, group)
	}
}

func TestThePublishedSnapVectors(t *testing.T) {
	text, err := os.ReadFile("../docs/snap-vectors.json")
	code(t, err, "")
	var file snapVectors
	code(t, json.Unmarshal(text, &file), "")
	equal(t, len(file.Vectors) > 0, true)
	for _, vector := range file.Vectors {
		t.Run(vector.Name, func(t *testing.T) {
			start := over(vector.Before, file.Spare)
			p := file.open(t, start)
			p.AsJigsaw().SnapDistance, p.AsJigsaw().Bounds = file.Jigsaw.SnapDistance, cmp.Or(vector.Bounds, file.Jigsaw.Bounds)
			p.hold("bob", vector.HeldByOthers...)
			equal(t, p.drop("ann", vector.Drops...), vector.Score)
			p.lies(over(vector.After, start))
		})
	}
}
