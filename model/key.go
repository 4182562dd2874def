package model

import "time"

// maxKey bounds a key that a client makes up, so that it can send a request again without its taking effect twice.
const maxKey = 64

func checkKey(key string) error {
	if len(key) > maxKey {
		return Errorf(InvalidInput, "key must be at most %d bytes.", maxKey).At("key")
	}
	return nil
}

// CreateKey is stored with a room or solo game that was made under a client's key. It is empty for no key.
type CreateKey string

// NewCreateKey hashes a client's key with its member and the kind of thing that it makes, so that
// nobody's key finds another's room, or a room of another game.
func NewCreateKey(memberID, kind, key string) (CreateKey, error) {
	if err := checkKey(key); err != nil || key == "" {
		return "", err
	}
	return CreateKey(Hash(memberID + " " + kind + " " + key)), nil
}

const (
	// minSignUpKey is long enough for 128 random bits in hexadecimal, since the key signs its guest in.
	minSignUpKey = 32
	// SignUpKeyLifetime is how long a sign-up that is sent again finds the guest whom it made.
	SignUpKeyLifetime = 24 * time.Hour
)

// SignUpKeyHash returns what is stored of a sign-up's key, which no typed code hashes to. It is empty for no key.
func SignUpKeyHash(key string) (string, error) {
	if err := checkKey(key); err != nil || key == "" {
		return "", err
	}
	if len(key) < minSignUpKey {
		return "", Errorf(InvalidInput, "key signs the guest in, so it must be random and at least %d bytes.", minSignUpKey).At("key")
	}
	return Hash("sign-up " + key), nil
}
