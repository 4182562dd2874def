package photo

import (
	"context"
	"fmt"
	"io"
	"math"
)

// PrepareWithin is Prepare for a JPEG that may take at most maxBytes, which must be over 1 kB. One that takes more is
// made again with fewer pixels.
func (s *Studio) PrepareWithin(ctx context.Context, file io.ReadSeeker, rule Sizer, maxBytes int) (Copy, error) {
	for {
		made, err := s.Prepare(ctx, file, rule)
		if err != nil || len(made.JPEG) <= maxBytes {
			return made, err
		}
		// Bytes go roughly by the area. The margin makes a third try unlikely.
		scale := 0.95 * math.Sqrt(float64(maxBytes)/float64(len(made.JPEG)))
		rule = LongEdge(int(scale * float64(max(made.Width, made.Height))))
		if _, err := file.Seek(0, io.SeekStart); err != nil {
			return Copy{}, fmt.Errorf("read the upload again: %w", err)
		}
	}
}
