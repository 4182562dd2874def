package storage

import (
	"context"
	"crypto/rand"

	"github.com/uptrace/bun"

	"github.com/jogak-game/jogak/storage/engine"
)

// Secrets keeps the values that all nodes share.
type Secrets struct {
	db       *engine.DB
	imageKey []byte
}

// Secret names one of the values that all nodes share, and that a backup carries.
type Secret string

// The secrets.
const (
	// ImageKey is drawn at a database's first start. The method of that name returns it.
	ImageKey Secret = "image-key"
	// Passphrase is the one that Jogak made.
	Passphrase Secret = "passphrase"
	// LastDoor is the kind of door that a node was last started with.
	LastDoor Secret = "door"
	// LastAddress is where a node was last started: its public URL, or else what it listened on.
	LastAddress Secret = "address"
)

// ImageKey signs image URLs. Every node has the same one.
func (q Secrets) ImageKey() []byte { return q.imageKey }

func (q *Secrets) loadImageKey(ctx context.Context) error {
	key, err := ensureSecret(ctx, q.db.Writes, ImageKey, rand.Text())
	q.imageKey = []byte(key)
	return err
}

// Get returns a value, or "" if it has never been set.
func (q Secrets) Get(ctx context.Context, name Secret) (string, error) {
	return engine.Call(ctx, q.db, func(ctx context.Context) (string, error) { return ReadSecret(ctx, q.db.Reads, name) })
}

// ReadSecret is Get for a backup, which has its own transaction and no Store.
func ReadSecret(ctx context.Context, db bun.IDB, name Secret) (value string, _ error) {
	err := db.NewRaw("SELECT value FROM secrets WHERE name = ?", name).Scan(ctx, &value)
	return value, engine.OrMissing(err, nil)
}

// Set stores a value in place of any other.
func (q Secrets) Set(ctx context.Context, name Secret, value string) error {
	return q.db.Change(ctx, func(ctx context.Context, tx *engine.Tx) error {
		_, err := setSecret(ctx, tx, name, value)
		return err
	})
}

// Ensure stores a value unless there is one, and returns whichever is then stored.
func (q Secrets) Ensure(ctx context.Context, name Secret, value string) (string, error) {
	return engine.Write(ctx, q.db, func(ctx context.Context, tx *engine.Tx) (string, error) { return ensureSecret(ctx, tx.Tx, name, value) })
}

func ensureSecret(ctx context.Context, db bun.IDB, name Secret, value string) (stored string, err error) {
	err = db.NewRaw(`
		INSERT INTO secrets (name, value) VALUES (?, ?)
		ON CONFLICT (name) DO UPDATE SET value = secrets.value RETURNING value`, name, value).Scan(ctx, &stored)
	return stored, err
}

// SetDoor stores LastDoor. With unlistGuests, a change of it also takes every guest out of the directory.
func (q Secrets) SetDoor(ctx context.Context, door string, unlistGuests bool) error {
	return q.db.Change(ctx, func(ctx context.Context, tx *engine.Tx) error {
		changed, err := setSecret(ctx, tx, LastDoor, door)
		if changed && unlistGuests {
			_, err = tx.Run(ctx, "UPDATE members SET listed = FALSE WHERE listed AND external_id IS NULL")
		}
		return err
	})
}

func setSecret(ctx context.Context, tx *engine.Tx, name Secret, value string) (changed bool, err error) {
	return tx.Run(ctx, `
		INSERT INTO secrets (name, value) VALUES (?, ?)
		ON CONFLICT (name) DO UPDATE SET value = excluded.value WHERE secrets.value <> excluded.value`, name, value)
}
