package storage

import (
	"context"
	"io/fs"

	"github.com/jogak-game/jogak/model"
)

// CertificateFile describes one of the things that the certificate library keeps. Its name is a path.
type CertificateFile struct {
	Name       string
	Size       int64
	ModifiedAt model.Time
}

// atOrUnder matches the path ?0, and all that is under it. In a key's order, 0 comes right after the slash.
const atOrUnder = "(name = ?0 OR name >= ?0 || '/' AND name < ?0 || '0')"

// SaveCertificateFile makes or replaces a file.
func (s *Store) SaveCertificateFile(ctx context.Context, name string, content []byte, now model.Time) error {
	return s.change(ctx, func(ctx context.Context, tx *txn) error {
		_, err := tx.exec(ctx, `
			INSERT INTO certificate_files (name, content, modified_at) VALUES (?, ?, ?)
			ON CONFLICT (name) DO UPDATE SET content = excluded.content, modified_at = excluded.modified_at`, name, content, now)
		return err
	})
}

// ReadCertificateFile returns a file's content, or fs.ErrNotExist.
func (s *Store) ReadCertificateFile(ctx context.Context, name string) ([]byte, error) {
	row, err := selectOne[struct{ Content []byte }](ctx, s, fs.ErrNotExist, "SELECT content FROM certificate_files WHERE name = ?", name)
	return row.Content, err
}

// CertificateFiles lists the file at a path, and those under it, by name.
func (s *Store) CertificateFiles(ctx context.Context, path string) ([]CertificateFile, error) {
	return selectAll[CertificateFile](ctx, s,
		"SELECT name, length(content) AS size, modified_at FROM certificate_files WHERE "+atOrUnder+" ORDER BY name", path)
}

// DeleteCertificateFiles deletes the file at a path, and those under it.
func (s *Store) DeleteCertificateFiles(ctx context.Context, path string) error {
	return s.change(ctx, func(ctx context.Context, tx *txn) error {
		_, err := tx.exec(ctx, "DELETE FROM certificate_files WHERE "+atOrUnder, path)
		return err
	})
}

// HoldCertificateLock takes or extends a lease, and reports false if somebody else's still lasts.
func (s *Store) HoldCertificateLock(ctx context.Context, name, holder string, now, until model.Time) (held bool, _ error) {
	return write(ctx, s, func(ctx context.Context, tx *txn) (bool, error) {
		return tx.exec(ctx, `
			INSERT INTO certificate_locks (name, holder, expires_at) VALUES (?0, ?1, ?3)
			ON CONFLICT (name) DO UPDATE SET holder = ?1, expires_at = ?3
			WHERE certificate_locks.holder = ?1 OR certificate_locks.expires_at <= ?2`, name, holder, now, until)
	})
}

// ReleaseCertificateLock ends a lease, if the holder still has it.
func (s *Store) ReleaseCertificateLock(ctx context.Context, name, holder string) error {
	return s.change(ctx, func(ctx context.Context, tx *txn) error {
		_, err := tx.exec(ctx, "DELETE FROM certificate_locks WHERE name = ? AND holder = ?", name, holder)
		return err
	})
}
