package photo

import (
	"image"

	"github.com/jogak-game/jogak/model"
)

const (
	// workerBytes is what a worker needs whatever its job: threads, buffers, a colour profile and its table.
	workerBytes = 32 * megabyte
	// wasmBytes is what compiling the HEIC or AVIF decoder takes.
	wasmBytes = 64 * megabyte
)

// decodeCost is the memory that a decoder needs, as far as a header tells.
type decodeCost struct {
	// Fixed is the bytes that do not depend on the number of pixels: copies of the file, and code.
	Fixed int64
	// Picture is the bytes for each pixel that stay in memory until the copy is made.
	Picture float64
	// Scratch is the bytes for each pixel that are free again once the picture is decoded.
	Scratch float64
}

func pixelsOf(size image.Point) int64 { return int64(size.X) * int64(size.Y) }

// headerCost is the memory for reading a file's header, which may copy the file.
func headerCost(fileBytes int64) int64 { return workerBytes + 2*fileBytes }

// encodeCost is the memory for a copy's pixels, its thumbnail, and both as JPEG in growing buffers.
func encodeCost(size image.Point) int64 { return 7 * pixelsOf(size) }

// drawCost is the memory for the built-in picture. The rasteriser takes 8 bytes for each pixel of a shape.
func drawCost(size image.Point) int64 { return workerBytes + 12*pixelsOf(size) + encodeCost(size) }

// cost is the memory for making a copy of a size.
func (h header) cost(size image.Point) int64 {
	pixels := float64(pixelsOf(h.Upright))
	// While it is shrunk, each channel has the copy's width and the photo's height. Turning it takes a second copy.
	halfShrunk := int64(size.X) * int64(h.Upright.Y)
	copying := 3*halfShrunk + 4*pixelsOf(size) + encodeCost(size)
	return workerBytes + h.Cost.Fixed + int64(h.Cost.Picture*pixels) + max(int64(h.Cost.Scratch*pixels), copying)
}

// thumbnailCost is the memory for making the thumbnail.
func (h header) thumbnailCost() int64 { return h.cost(folderThumbnailSize(h.Upright)) }

// renditionCost is the memory for a stored photo's file and planes, and for a rendition's planes and its JPEG.
func (h header) renditionCost(size image.Point) int64 {
	halfShrunk := int64(max(size.X, size.Y)) * int64(max(h.Upright.X, h.Upright.Y))
	return h.Cost.Fixed + int64(h.Cost.Picture*float64(pixelsOf(h.Upright))) + min(halfShrunk, pixelsOf(h.Upright)) + 4*pixelsOf(size)
}

// errOverBudget refuses a photo that costs too much, and says how large one of its kind may be.
func (h header) errOverBudget(rule Sizer, budget int64) error {
	sent := h.Upright
	for h.cost(rule.sizeFor(h.Upright)) > budget {
		if h.Upright = fit(h.Upright, max(h.Upright.X, h.Upright.Y)*19/20); pixelsOf(h.Upright) < 1_000_000 {
			return errOutOfMemory()
		}
	}
	return model.Errorf(model.PhotoTooLarge,
		"The photo is %d×%d pixels, too many for this server's memory. Send a smaller copy, of up to %d megapixels.",
		sent.X, sent.Y, pixelsOf(h.Upright)/1_000_000)
}

func errOutOfMemory() error {
	return model.Errorf(model.PhotoTooLarge, "The picture needs more memory than this server has. Send a smaller copy as a JPEG, or ask for fewer pieces.")
}
