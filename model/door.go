package model

import (
	"strings"
	"unicode"
)

// ErrWrongPassphrase is the one answer to a newcomer who has neither the passphrase nor a live room's code.
var ErrWrongPassphrase = Errorf(WrongPassphrase, "To sign up here, give this server's passphrase, or the code of one of its rooms.").At("passphrase")

// PassphraseKey is the form in which passphrases are compared: whatever their case, spacing and Unicode form.
func PassphraseKey(typed string) string {
	joined := strings.Map(func(r rune) rune {
		if unicode.In(r, unicode.White_Space, unicode.Cf) {
			return -1
		}
		return r
	}, typed)
	return NicknameKey(joined)
}
