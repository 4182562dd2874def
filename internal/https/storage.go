package https

import (
	"context"

	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/storage"
)

// Storage is where the certificates and their locks are kept, for all nodes to share.
type Storage interface {
	SaveFile(ctx context.Context, name string, content []byte, now model.Time) error
	ReadFile(ctx context.Context, name string) ([]byte, error)
	Files(ctx context.Context, path string) ([]storage.CertificateFile, error)
	DeleteFiles(ctx context.Context, path string) error
	Lock(ctx context.Context, name, owner string, now, until model.Time) (locked bool, _ error)
	Unlock(ctx context.Context, name, owner string) error
}
