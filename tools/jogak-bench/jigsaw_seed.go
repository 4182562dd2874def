package main

import (
	"context"
	"image"
	"time"

	"github.com/jogak-game/jogak/internal/live"
	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/model/modeltest"
	cutshape "github.com/jogak-game/jogak/model/shape"
)

// jigsawKind is a jigsaw's size, and how many of its first pieces are joined in one loose group.
type jigsawKind struct{ pieces, players, joined int }

// jigsaw is one in the database, as it was when it was seeded.
type jigsaw struct {
	seated
	room    *model.Room
	cut     model.JigsawCut
	members []model.Member
}

// cutJigsaw cuts and spreads the game copy of a 12 MP photo.
func cutJigsaw(host model.Member, pieces int) (model.Change, error) {
	options := model.JigsawOptions{Pieces: pieces, Shape: cutshape.Classic}
	size := options.CopySize(image.Pt(4032, 3024))
	photo := model.Photo{ID: model.PhotoID(nil), Width: size.X, Height: size.Y}
	return model.NewJigsaw(model.Opening{MemberID: host.ID, Nickname: host.Nickname}, options, photo, model.TimeOf(time.Now()), live.Random)
}

// jigsawOf returns the engine's jigsaw of a kind, which serves every run.
func (e *engine) jigsawOf(ctx context.Context, kind jigsawKind) (_ *jigsaw, err error) {
	if e.jigsaws == nil {
		e.jigsaws = map[jigsawKind]*jigsaw{}
	}
	if e.jigsaws[kind] == nil {
		err = e.seed(ctx, func(s *seeder) (err error) {
			e.jigsaws[kind], err = s.newJigsaw(ctx, kind)
			return err
		})
	}
	return e.jigsaws[kind], err
}

func (s *seeder) newJigsaw(ctx context.Context, kind jigsawKind) (_ *jigsaw, err error) {
	j := new(jigsaw)
	if j.seated, j.members, err = s.signUp(ctx, kind.players); err != nil {
		return nil, err
	}
	opening, err := cutJigsaw(j.members[0], kind.pieces)
	if err != nil {
		return nil, err
	}
	if err := s.append(ctx, new(model.Room), opening); err != nil {
		return nil, err
	}
	j.roomID, j.room, j.cut = opening.Room.ID, opening.Room, opening.Cut
	for _, m := range j.members[1:] {
		if j.room, err = s.do(ctx, j.room, j.room.At, model.Join(m.ID, m.Nickname)); err != nil {
			return nil, err
		}
	}
	return j, s.drop(ctx, j, kind.joined, j.aboveHome)
}

// aboveHome puts a piece just too far above its place to snap there. Pieces dropped so join each other.
func (j *jigsaw) aboveHome(piece int) model.Drop {
	drop := modeltest.AtHome(j.cut, piece)
	drop.Y -= 1.5 * j.room.AsJigsaw().SnapDistance
	return drop
}

// drop makes a series of drops, by each player in turn.
func (s *seeder) drop(ctx context.Context, j *jigsaw, count int, drop func(n int) model.Drop) (err error) {
	j.room, err = s.doMany(ctx, j.room, count, func(_ *model.Room, n int) model.Command {
		return model.Mover{MemberID: j.members[n%len(j.members)].ID, Cut: j.cut}.Drop([]model.Drop{drop(n)})
	})
	return err
}

func (j *jigsaw) token(seat int) string { return j.tokens[j.members[seat].ID] }
