package model

import (
	"crypto/sha256"
	"encoding/hex"
)

// Hash is what is stored in place of a token or a code. Those are random, so a fast unsalted hash is enough.
func Hash(secret string) string {
	sum := sha256.Sum256([]byte(secret))
	return hex.EncodeToString(sum[:])
}
