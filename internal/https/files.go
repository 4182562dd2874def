package https

import (
	"context"
	"io/fs"
	"slices"
	"strings"
	"time"

	"github.com/caddyserver/certmagic"

	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/storage"
)

// files is the database as the tree of files that certmagic.Storage describes.
type files struct {
	*locks
	store Storage
}

func newFiles(store Storage) files { return files{store: store, locks: &locks{store: store}} }

func (f files) Store(ctx context.Context, key string, value []byte) error {
	return f.store.SaveFile(ctx, key, value, model.TimeOf(time.Now()))
}

func (f files) Load(ctx context.Context, key string) ([]byte, error) {
	return f.store.ReadFile(ctx, key)
}

func (f files) Delete(ctx context.Context, key string) error {
	return f.store.DeleteFiles(ctx, key)
}

func (f files) Exists(ctx context.Context, key string) bool {
	_, err := f.find(ctx, key)
	return err == nil
}

func (f files) Stat(ctx context.Context, key string) (certmagic.KeyInfo, error) {
	found, err := f.find(ctx, key)
	if err != nil || found[0].Name != key {
		return certmagic.KeyInfo{Key: key}, err
	}
	return certmagic.KeyInfo{Key: key, IsTerminal: true, Size: found[0].Size, Modified: time.UnixMilli(int64(found[0].ModifiedAt))}, nil
}

func (f files) List(ctx context.Context, folder string, recursive bool) (keys []string, err error) {
	found, err := f.find(ctx, folder)
	for _, file := range found {
		key := folder
		for _, part := range strings.Split(strings.TrimPrefix(file.Name, folder), "/")[1:] {
			key += "/" + part
			if keys = append(keys, key); !recursive {
				break
			}
		}
	}
	slices.Sort(keys)
	return slices.Compact(keys), err
}

func (f files) find(ctx context.Context, path string) ([]storage.CertificateFile, error) {
	found, err := f.store.Files(ctx, path)
	if err == nil && len(found) == 0 {
		return nil, fs.ErrNotExist
	}
	return found, err
}
