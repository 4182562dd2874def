package photo

import (
	"context"
	"fmt"
	"os"

	"github.com/tetratelabs/wazero"
	"github.com/tetratelabs/wazero/api"
	"github.com/tetratelabs/wazero/experimental"
	"golang.org/x/sys/unix"
)

// growWasmInPlace is needed because wazero grows a module's memory by copying it, and the discarded copies
// take several times what the decoder uses. It accepts another allocator through a context, but the HEIC and
// AVIF packages pass none on. This is for a worker only: nothing but freeWasmMemory gives the memory back.
func growWasmInPlace(limit int64) {
	wrapWasmRuntimes(func(r wazero.Runtime) wazero.Runtime { return inPlaceRuntime{r, limit} })
}

type inPlaceRuntime struct {
	wazero.Runtime
	limit int64
}

func (r inPlaceRuntime) InstantiateModule(ctx context.Context, code wazero.CompiledModule, config wazero.ModuleConfig) (api.Module, error) {
	return r.Runtime.InstantiateModule(experimental.WithMemoryAllocator(ctx, r), code, config)
}

// Allocate reserves addresses, which cost nothing until Reallocate makes them writable.
func (r inPlaceRuntime) Allocate(_, most uint64) experimental.LinearMemory {
	reserved, err := unix.Mmap(-1, 0, int(min(most, uint64(r.limit))), unix.PROT_NONE, unix.MAP_PRIVATE|unix.MAP_ANONYMOUS)
	if err != nil {
		exitOutOfMemory()
	}
	return reservedMemory(reserved)
}

type reservedMemory []byte

func (m reservedMemory) Reallocate(size uint64) []byte {
	if size > uint64(len(m)) || size > 0 && unix.Mprotect(m[:size], unix.PROT_READ|unix.PROT_WRITE) != nil {
		exitOutOfMemory()
	}
	return m[:size:size]
}

// spentMemory is that of the decodes that have ended. A worker runs one at a time.
var spentMemory []reservedMemory

// Free keeps the memory, because a decoded picture still points into it.
func (m reservedMemory) Free() { spentMemory = append(spentMemory, m) }

// freeWasmMemory gives back what the decoders have used. No picture that they returned may be read afterwards.
func freeWasmMemory() {
	for len(spentMemory) > 0 {
		_ = unix.Munmap(spentMemory[0]) // It fails only for what is not mapped.
		spentMemory = spentMemory[1:]
	}
}

// exitOutOfMemory ends the worker as Go does when its own heap can't grow. A decoder that is
// refused memory would report a damaged file.
func exitOutOfMemory() {
	fmt.Fprintln(os.Stderr, "WebAssembly: out of memory")
	os.Exit(2)
}
