package server

import (
	"context"

	"github.com/jogak-game/jogak/internal/https"
	"github.com/jogak-game/jogak/storage"
)

// KeepCertificate gets and renews a certificate in the node's database. Close the keeper before the node.
func (s *Server) KeepCertificate(config https.Config) *https.Keeper {
	return https.Keep(s.store.Certificates, config)
}

// StoredBytes is the size that the cap on storage applies to.
func (s *Server) StoredBytes(ctx context.Context) (int64, error) { return s.store.Space.Size(ctx) }

// MadePassphrase is the passphrase as it was at the start, if it is of Jogak's making.
func (s *Server) MadePassphrase() string { return s.madePassphrase }

// RecordAddress stores where the node was started.
func (s *Server) RecordAddress(ctx context.Context, address string) error {
	return s.store.Secrets.Set(ctx, storage.LastAddress, address)
}
