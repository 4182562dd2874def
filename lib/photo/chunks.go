package photo

import (
	"bytes"
	"encoding/binary"
	"iter"
)

const (
	// maxPixelChunks is how many chunks of pixels are stepped over, at one read each. A large PNG has thousands.
	maxPixelChunks = 16
	// tailBytes is the end of a file that is searched for the metadata after those.
	tailBytes = 128 << 10
)

// chunkLayout is how PNG or WebP divides a file. Each chunk starts with 8 bytes, which are its kind and its length.
type chunkLayout struct {
	kindAt, lengthAt int64
	order            binary.ByteOrder
	// trailer is the number of bytes after a body of some length.
	trailer func(length int64) int64
	// pixels is the kind of which there may be very many, and metadata the kinds that may come after them.
	pixels   string
	metadata []string
}

// chunks yields the kind and body of each chunk, but may leave out pixels. It stops at a chunk that does not fit.
func (l chunkLayout) chunks(rest section) iter.Seq2[string, section] {
	return func(yield func(string, section) bool) {
		for pixelChunks := 0; ; {
			kind, body, ok := l.first(rest)
			if !ok || !yield(kind, body) {
				return
			}
			rest = rest.from(8 + body.length + l.trailer(body.length))
			if kind == l.pixels {
				if pixelChunks++; pixelChunks >= maxPixelChunks && rest.length > tailBytes {
					rest = l.fromMetadata(rest.from(rest.length - tailBytes))
				}
			}
		}
	}
}

func (l chunkLayout) first(rest section) (kind string, body section, ok bool) {
	header := rest.read(0, 8)
	if len(header) < 8 {
		return "", section{}, false
	}
	length := int64(l.order.Uint32(header[l.lengthAt:]))
	body = rest.part(8, length)
	return string(header[l.kindAt:][:4]), body, body.length == length
}

// fromMetadata finds the first chunk of metadata in bytes that start among pixels. By chance, pixels may spell its
// kind, but hardly with a length that fits too.
func (l chunkLayout) fromMetadata(tail section) (found section) {
	data := tail.read(0, tail.length)
	for _, kind := range l.metadata {
		rest := tail.from(int64(bytes.Index(data, []byte(kind))) - l.kindAt)
		if _, _, ok := l.first(rest); ok && rest.length > found.length {
			found = rest
		}
	}
	return found
}
