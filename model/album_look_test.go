package model_test

import (
	"image"
	"testing"

	. "github.com/jogak-game/jogak/model"
)

func TestAPhotosSizeAndItsFileCanMakeItAPoorPuzzle(t *testing.T) {
	good := Look{Light: 200, Sharpness: 60}
	equal(t, good.Flaw(image.Pt(240, 480), false), "")
	equal(t, good.Flaw(image.Pt(479, 479), false), Tiny)
	equal(t, good.Flaw(image.Pt(4000, 239), false), Tiny)
	equal(t, good.Flaw(image.Pt(1170, 2532), true), Screenshot)
}

func TestALookWithNoWholeSketchIsACopyOfNothing(t *testing.T) {
	whole := Look{Sketch: make(Sketch, SketchSide*SketchSide+2*TintSide*TintSide)}
	for i := range whole.Sketch {
		whole.Sketch[i] = byte(i * i % 251)
	}
	equal(t, whole.IsNearCopyOf(whole), true)
	for _, other := range []Look{{}, {Sketch: whole.Sketch[:100]}} {
		equal(t, whole.IsNearCopyOf(other) || other.IsNearCopyOf(whole) || other.IsNearCopyOf(other), false)
	}
}
