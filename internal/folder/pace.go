package folder

import "time"

// A move waits for whatever the scan is writing: on SQLite for the one writer, and on PostgreSQL for the disk.
// So while games are being played, the scan writes a few rows at a time, and rests in between.
const (
	// quietBatch takes about 40 ms to write. In a large album, smaller batches write the same pages again and again.
	quietBatch = 500
	// removalBatch keeps the zeroing of deleted thumbnails within a full disk's reserve.
	removalBatch = 25
	// restInPlay is how many times as long as a write took the scan then rests.
	restInPlay = 7
	// playPause is the longest gap between moves that still counts as play.
	playPause = 30 * time.Second
)

// inBatches stores items in transactions of at most so many, gives way to games, and reports the progress.
func inBatches[T any](s *scan, items []T, most int, store func([]T) error) error {
	for len(items) > 0 {
		size, inPlay := min(len(items), most), s.store.Log.IdleFor() < playPause
		if inPlay {
			size = min(size, s.store.Files.BatchInPlay())
		}
		started := time.Now()
		if err := store(items[:size]); err != nil {
			return err
		}
		if items = items[size:]; inPlay {
			rested := time.After(restInPlay * time.Since(started))
			logUnexpected(s.store.Files.Checkpoint(s.ctx))
			select {
			case <-rested:
			case <-s.ctx.Done():
			}
		}
		if err := s.progress.report(s.ctx); err != nil {
			return err
		}
	}
	return nil
}
