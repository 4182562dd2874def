package storage

import (
	"context"
)

// Secret names one of the values that all nodes share, and that a backup carries.
type Secret string

// The secrets, besides the image key.
const (
	// Passphrase is the one that Jogak made.
	Passphrase Secret = "passphrase"
	// LastDoor is the kind of door that a node was last started with.
	LastDoor Secret = "door"
	// LastAddress is where a node was last started: its public URL, or else what it listened on.
	LastAddress Secret = "address"
)

// Secret returns a value, or "" if it has never been set.
func (s *Store) Secret(ctx context.Context, name Secret) (string, error) {
	return selectOne[string](ctx, s, nil, "SELECT value FROM secrets WHERE name = ?", name)
}

// SetSecret stores a value in place of any other.
func (s *Store) SetSecret(ctx context.Context, name Secret, value string) error {
	return s.change(ctx, func(ctx context.Context, tx *txn) error {
		_, err := setSecret(ctx, tx, name, value)
		return err
	})
}

// EnsureSecret stores a value unless there is one, and returns the one that stands.
func (s *Store) EnsureSecret(ctx context.Context, name Secret, value string) (string, error) {
	return write(ctx, s, func(ctx context.Context, tx *txn) (stands string, err error) {
		err = tx.NewRaw(`
			INSERT INTO secrets (name, value) VALUES (?, ?)
			ON CONFLICT (name) DO UPDATE SET value = secrets.value RETURNING value`, name, value).Scan(ctx, &stands)
		return stands, err
	})
}

// SetDoor stores LastDoor. With unlistGuests, a change of it also takes every guest out of the directory.
func (s *Store) SetDoor(ctx context.Context, door string, unlistGuests bool) error {
	return s.change(ctx, func(ctx context.Context, tx *txn) error {
		changed, err := setSecret(ctx, tx, LastDoor, door)
		if changed && unlistGuests {
			_, err = tx.exec(ctx, "UPDATE members SET listed = FALSE WHERE listed AND external_id IS NULL")
		}
		return err
	})
}

func setSecret(ctx context.Context, tx *txn, name Secret, value string) (changed bool, err error) {
	return tx.exec(ctx, `
		INSERT INTO secrets (name, value) VALUES (?, ?)
		ON CONFLICT (name) DO UPDATE SET value = excluded.value WHERE secrets.value <> excluded.value`, name, value)
}
