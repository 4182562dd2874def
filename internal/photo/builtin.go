package photo

import (
	"sync"

	"github.com/jogak-game/jogak/internal/photo/scene"
)

// BuiltIn returns the picture that is played when nobody gives a photo. Callers share its bytes.
func BuiltIn() Copy { return builtIn() }

var builtIn = sync.OnceValue(func() Copy {
	drawn, err := newCopy(scene.Draw())
	if err != nil {
		panic(err) // Encoding to memory fails only for a size that JPEG cannot hold.
	}
	return drawn
})
