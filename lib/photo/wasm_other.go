//go:build !linux

package photo

// freeWasmMemory has nothing to do where the decoders' memory is on Go's heap.
func freeWasmMemory() {}
