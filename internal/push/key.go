package push

import (
	"context"
	"crypto/ecdh"
	"encoding/base64"
	"errors"
	"fmt"

	webpush "github.com/SherClockHolmes/webpush-go"

	"github.com/jogak-game/jogak/storage"
)

// key is the server's VAPID key pair, in base64url.
type key struct{ private, public string }

// loadKey makes the key at a database's first start. Of nodes that do so at once, the first to store its own is right.
func loadKey(ctx context.Context, store Storage) (k key, err error) {
	if k.private, err = store.Secrets.Get(ctx, storage.PushKey); err == nil && k.private == "" {
		if k.private, _, err = webpush.GenerateVAPIDKeys(); err == nil {
			k.private, err = store.Secrets.Ensure(ctx, storage.PushKey, k.private)
		}
	}
	if err != nil {
		return k, fmt.Errorf("can't load the key for notifications: %w", err)
	}
	scalar, decodeErr := base64.RawURLEncoding.DecodeString(k.private)
	private, err := ecdh.P256().NewPrivateKey(scalar)
	if err := errors.Join(decodeErr, err); err != nil {
		return k, fmt.Errorf("the secret %s in the database is damaged: %w", storage.PushKey, err)
	}
	k.public = base64.RawURLEncoding.EncodeToString(private.PublicKey().Bytes())
	return k, nil
}
