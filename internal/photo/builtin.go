package photo

import (
	"context"
	"image"
	"sync"

	"github.com/jogak-game/jogak/internal/photo/scene"
)

var (
	// largestBuiltIn is the size that a Sizer is told the built-in picture has.
	largestBuiltIn = image.Pt(MaxCopyEdge, MaxCopyEdge*scene.Height/scene.Width)
	usualBuiltIn   = image.Pt(scene.Width, scene.Height)
)

// BuiltIn returns the picture that is played when nobody gives a photo, drawn at the size that the rule asks for.
// Callers must not change its bytes.
func (s *Studio) BuiltIn(ctx context.Context, rule Sizer) (Copy, error) {
	size := rule.sizeFor(largestBuiltIn)
	if size == usualBuiltIn {
		return drawUsualBuiltIn()
	}
	drawn, err := s.run(ctx, s.decodes, job{Task: drawBuiltIn, Size: size, Memory: drawCost(size)}, nil)
	return drawn.Copy, err
}

// drawUsualBuiltIn keeps the size that most games ask for, and no other.
var drawUsualBuiltIn = sync.OnceValues(func() (Copy, error) { return newCopy(scene.Draw(usualBuiltIn)) })
