package model_test

import (
	"image"
	"testing"

	. "github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/model/shape"
)

func TestEveryCutOfOneChoiceHasItsSize(t *testing.T) {
	for _, pieces := range []int{6, 12, 24, 50, 100, 200, 300, 500} {
		for _, photo := range []image.Point{{4000, 3000}, {3000, 3000}, {2000, 3000}, {3840, 2160}, {6000, 2000}} {
			for _, kind := range []shape.Kind{shape.Classic, shape.Irregular} {
				cut, err := JigsawOptions{Pieces: pieces, Shape: kind}.Preview(photo.X, photo.Y, seeded(1))
				code(t, err, "")
				if size := (JigsawSetup{PieceCount: cut.PieceCount}).Size(); size != pieces {
					t.Errorf("%d %s pieces of %v are %d, which has the size %d", pieces, kind, photo, cut.PieceCount, size)
				}
			}
		}
	}
}

func TestACountBetweenSizesHasTheSmaller(t *testing.T) {
	for count, want := range map[int]int{87: 50, 88: 100, 150: 100, 900: 1000, 1100: 1000, 4000: 3000, 4500: 5000} {
		equal(t, JigsawSetup{PieceCount: count}.Size(), want)
	}
}

func TestAJigsawsTimeCountsForWhoeverFittedEveryPiece(t *testing.T) {
	p := smallJigsaw(t, true)
	fresh := p.Room
	p.wait(30)
	p.drop("bob", p.shifted(0, -700, 0))
	equal(t, JigsawRecordOf(fresh, p.Room), nil)
	p.solve("ann")
	want := JigsawBestTime{Size: 12, Rotation: true, TimeMs: 42_000, SetAt: p.now}
	equal(t, JigsawRecordOf(fresh, p.Room), &JigsawRecord{MemberID: "ann", JigsawBestTime: want})
	equal(t, JigsawRecordOf(p.Room, p.Room), nil)
}

func TestAJigsawThatAnotherHelpedWithSetsNoTime(t *testing.T) {
	p := smallJigsaw(t, false)
	fresh := p.Room
	p.drop("bob", p.shifted(0, 0, 0))
	p.do(Leave("bob"))
	p.solve("ann")
	equal(t, JigsawRecordOf(fresh, p.Room), nil)
}

func TestAJigsawOfNothingButPausesSetsNoTime(t *testing.T) {
	p := smallJigsaw(t, false)
	fresh := p.Room
	for piece := range p.cut {
		p.wait(301)
		p.drop("ann", p.shifted(piece, 0, 0))
	}
	equal(t, p.Phase, PhaseFinished)
	equal(t, JigsawRecordOf(fresh, p.Room), nil)
}
