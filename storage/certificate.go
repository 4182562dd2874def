package storage

import (
	"context"
	"io/fs"

	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/storage/engine"
)

// Certificates keeps the files and locks of the certificate library, so that all nodes share them.
type Certificates struct{ db *engine.DB }

// CertificateFile describes one of the things that the certificate library keeps. Its name is a path.
type CertificateFile struct {
	Name       string
	Size       int64
	ModifiedAt model.Time
}

// atOrUnder matches the path ?0, and all that is under it. The character 0 sorts right after the slash,
// so the range is every name that starts with the path and a slash.
const atOrUnder = "(name = ?0 OR name >= ?0 || '/' AND name < ?0 || '0')"

// SaveFile makes or replaces a file.
func (q Certificates) SaveFile(ctx context.Context, name string, content []byte, now model.Time) error {
	return q.db.Change(ctx, func(ctx context.Context, tx *engine.Tx) error {
		_, err := tx.Run(ctx, `
			INSERT INTO certificate_files (name, content, modified_at) VALUES (?, ?, ?)
			ON CONFLICT (name) DO UPDATE SET content = excluded.content, modified_at = excluded.modified_at`, name, content, now)
		return err
	})
}

// ReadFile returns a file's content, or fs.ErrNotExist.
func (q Certificates) ReadFile(ctx context.Context, name string) ([]byte, error) {
	row, err := engine.SelectOne[struct{ Content []byte }](ctx, q.db, fs.ErrNotExist, "SELECT content FROM certificate_files WHERE name = ?", name)
	return row.Content, err
}

// Files lists the file at a path, and those under it, by name.
func (q Certificates) Files(ctx context.Context, path string) ([]CertificateFile, error) {
	return engine.SelectAll[CertificateFile](ctx, q.db,
		"SELECT name, length(content) AS size, modified_at FROM certificate_files WHERE "+atOrUnder+" ORDER BY name", path)
}

// DeleteFiles deletes the file at a path, and those under it.
func (q Certificates) DeleteFiles(ctx context.Context, path string) error {
	return q.db.Change(ctx, func(ctx context.Context, tx *engine.Tx) error {
		_, err := tx.Run(ctx, "DELETE FROM certificate_files WHERE "+atOrUnder, path)
		return err
	})
}

// Lock takes or extends a lease, and reports false if somebody else's still lasts.
func (q Certificates) Lock(ctx context.Context, name, owner string, now, until model.Time) (locked bool, _ error) {
	return engine.Write(ctx, q.db, func(ctx context.Context, tx *engine.Tx) (bool, error) {
		return tx.Run(ctx, `
			INSERT INTO certificate_locks (name, holder, expires_at) VALUES (?0, ?1, ?3)
			ON CONFLICT (name) DO UPDATE SET holder = ?1, expires_at = ?3
			WHERE certificate_locks.holder = ?1 OR certificate_locks.expires_at <= ?2`, name, owner, now, until)
	})
}

// Unlock ends a lease, if its owner still has it.
func (q Certificates) Unlock(ctx context.Context, name, owner string) error {
	return q.db.Change(ctx, func(ctx context.Context, tx *engine.Tx) error {
		_, err := tx.Run(ctx, "DELETE FROM certificate_locks WHERE name = ? AND holder = ?", name, owner)
		return err
	})
}
