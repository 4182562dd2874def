package model

import (
	"crypto/subtle"
	"math/rand/v2"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

const (
	// MinPassphraseLetters is the shortest that a new passphrase can be, as IsShortPassphrase counts.
	MinPassphraseLetters = 8
	// Each word is one of 256, so five make 40 bits.
	wordsPerPassphrase = 5
)

// ErrWrongPassphrase is the one answer to a newcomer who has neither the passphrase nor a code that opens the door.
var ErrWrongPassphrase = Errorf(WrongPassphrase, "To sign up here, give this server's passphrase, or the code of one of its rooms or albums.").At("passphrase")

// NewPassphrase draws words that are easy to say and to spell.
func NewPassphrase(rng *rand.Rand) string {
	words := make([]string, wordsPerPassphrase)
	for i := range words {
		words[i] = passphraseWords[rng.IntN(len(passphraseWords))]
	}
	return strings.Join(words, " ")
}

// IsShortPassphrase reports whether a passphrase has too little to say. A Hangul syllable counts as its
// two or three letters, and a Chinese character as three.
func IsShortPassphrase(passphrase string) bool {
	letters := 0
	for _, r := range spoken(passphrase) {
		if letters++; unicode.Is(unicode.Han, r) {
			letters += 2
		}
	}
	return letters < MinPassphraseLetters
}

// SamePassphrase reports whether what a newcomer typed would be said aloud as the passphrase is.
// A short passphrase that is mostly signs, such as emoji, would be next to nothing without them, so there they count.
func SamePassphrase(passphrase, typed string) bool {
	form := spoken
	if IsShortPassphrase(passphrase) && 2*utf8.RuneCountInString(spoken(passphrase)) <= utf8.RuneCountInString(written(passphrase)) {
		form = written
	}
	// Comparing hashes keeps the length out of the timing too.
	return form(typed) != "" && subtle.ConstantTimeCompare([]byte(Hash(form(typed))), []byte(Hash(form(passphrase)))) == 1
}

// written is what can be seen of a text, whatever its case, spacing, width and Unicode form.
func written(text string) string {
	return without(norm.NFKD.String(NicknameKey(text)), func(r rune) bool {
		return unicode.In(r, unicode.White_Space, unicode.Cf, unicode.Variation_Selector, unicode.Other_Default_Ignorable_Code_Point)
	})
}

// spoken is the letters and digits of what is written.
func spoken(text string) string {
	return without(written(text), func(r rune) bool {
		// Unicode has these as letters and marks, and keyboards give some of them for an apostrophe.
		accentOrApostrophe := r >= '\u02b9' && r <= '\u036f'
		return accentOrApostrophe || !unicode.In(r, unicode.L, unicode.N, unicode.Mn, unicode.Mc)
	})
}

func without(text string, unwanted func(rune) bool) string {
	return strings.Join(strings.FieldsFunc(text, unwanted), "")
}
