package storage

import (
	"context"
	"errors"

	"modernc.org/sqlite"
)

// PagesVisited is how often SQLite's writer has asked for a page since the last call.
func (s *Store) PagesVisited(ctx context.Context) (pages int, _ error) {
	conn, err := s.db.Writes.Conn(ctx)
	if err != nil {
		return 0, err
	}
	defer conn.Close()
	err = conn.Raw(func(driver any) error {
		hits, _, hitsErr := driver.(sqlite.DBStatus).Status(sqlite.DBStatusCacheHit, true)
		misses, _, missesErr := driver.(sqlite.DBStatus).Status(sqlite.DBStatusCacheMiss, true)
		pages = hits + misses
		return errors.Join(hitsErr, missesErr)
	})
	return pages, err
}
