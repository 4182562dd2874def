package photo

import (
	"context"
	"sync"
	_ "unsafe" // for go:linkname

	"github.com/tetratelabs/wazero"
	"github.com/tetratelabs/wazero/api"
)

//go:linkname heicRuntime github.com/gen2brain/heic.rt
var heicRuntime wazero.Runtime

//go:linkname startHEICRuntime github.com/gen2brain/heic.initOnce
var startHEICRuntime func()

//go:linkname avifRuntime github.com/gen2brain/avif.rtd
var avifRuntime wazero.Runtime

//go:linkname startAVIFRuntime github.com/gen2brain/avif.initDecoderOnce
var startAVIFRuntime func()

// wrapWasmRuntimes changes how the HEIC and AVIF packages run their decoders, from their next decode.
func wrapWasmRuntimes(wrap func(wazero.Runtime) wazero.Runtime) {
	wrapAfter := func(start func(), runtime *wazero.Runtime) func() {
		return sync.OnceFunc(func() {
			start()
			*runtime = wrap(*runtime)
		})
	}
	startHEICRuntime = wrapAfter(startHEICRuntime, &heicRuntime)
	startAVIFRuntime = wrapAfter(startAVIFRuntime, &avifRuntime)
}

// keepWasmPixels must be called before a decode. Both packages call C's free on the pixels that they return,
// and it writes its own records over the first of them. A module serves one decode, so nothing needs freeing.
var keepWasmPixels = sync.OnceFunc(func() {
	wrapWasmRuntimes(func(r wazero.Runtime) wazero.Runtime { return keepingRuntime{r} })
})

type (
	keepingRuntime struct{ wazero.Runtime }
	keepingModule  struct{ api.Module }
	idleFunction   struct{ api.Function }
)

func (r keepingRuntime) InstantiateModule(ctx context.Context, code wazero.CompiledModule, config wazero.ModuleConfig) (api.Module, error) {
	module, err := r.Runtime.InstantiateModule(ctx, code, config)
	return keepingModule{module}, err
}

func (m keepingModule) ExportedFunction(name string) api.Function {
	if name == "free" {
		return idleFunction{}
	}
	return m.Module.ExportedFunction(name)
}

func (idleFunction) Call(context.Context, ...uint64) ([]uint64, error) { return nil, nil }
