package photo

import (
	"context"
	"image"
	"slices"
	"sync"

	"github.com/jogak-game/jogak/lib/photo/scene"
)

const widestBuiltIn = 4096

// builtInWidths are the only sizes at which the picture is drawn. Drawing takes seconds, so each is drawn once and kept.
var builtInWidths = []int{scene.Width, 2400, 3200, widestBuiltIn}

// builtIns has the copies that have been drawn, by width. They take about 3 MB in all.
var builtIns sync.Map

func builtInSize(width int) image.Point { return image.Pt(width, width*scene.Height/scene.Width) }

// BuiltIn returns the picture that is played when nobody gives a photo, at least as large as the rule asks for.
// Callers must not change its bytes.
func (s *Studio) BuiltIn(ctx context.Context, rule Sizer) (Copy, error) {
	step, _ := slices.BinarySearch(builtInWidths, rule.sizeFor(builtInSize(widestBuiltIn)).X)
	size := builtInSize(builtInWidths[step])
	made, err, _ := s.loading.Do(size.String(), func() (any, error) {
		if kept, ok := builtIns.Load(size.X); ok {
			return kept, nil
		}
		// Others may be waiting for this same drawing, so this caller's end must not stop it.
		drawn, err := s.run(context.WithoutCancel(ctx), s.drawings, job{Task: drawBuiltIn, Size: size, Memory: drawCost(size)}, nil)
		if err == nil {
			builtIns.Store(size.X, drawn.Copy)
		}
		return drawn.Copy, err
	})
	return made.(Copy), err
}
