package model

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/rivo/uniseg"
	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"
)

const (
	maxNickname = 20
	maxTitle    = 60
	maxMessage  = 500
	// A character is what a reader counts as one. The longest emoji take 35 bytes; without a
	// bound, one letter could carry any number of combining marks.
	maxBytesPerCharacter = 36
	// MaxMessageBytes is the size of the longest chat message.
	MaxMessageBytes = maxMessage * maxBytesPerCharacter
)

// CleanNickname returns a nickname as it is stored and shown.
func CleanNickname(typed string) (string, error) {
	return cleanText(typed, "nickname", maxNickname, "")
}

// NicknameKey is the form in which nicknames are compared and searched.
func NicknameKey(nickname string) string {
	folded := cases.Fold().String(norm.NFKC.String(nickname))
	return trim(norm.NFKC.String(folded))
}

// IsPlainText reports whether s is one line of valid text, fit for a database and a header.
func IsPlainText(s string) bool {
	return utf8.ValidString(s) && !strings.ContainsFunc(s, isForbidden)
}

func cleanText(typed, field string, most int, allowedControls string) (string, error) {
	text := norm.NFC.String(trim(typed))
	forbidden := func(r rune) bool { return isForbidden(r) && !strings.ContainsRune(allowedControls, r) }
	switch {
	case len(text) > most*maxBytesPerCharacter || uniseg.GraphemeClusterCount(text) > most:
		return "", Errorf(InvalidInput, "The %s is longer than %d characters.", field, most).At(field)
	case !utf8.ValidString(text) || strings.ContainsFunc(text, forbidden):
		return "", Errorf(InvalidInput, "The %s has a control or direction-override character.", field).At(field)
	case !strings.ContainsFunc(text, isVisible):
		return "", Errorf(InvalidInput, "The %s needs at least one visible character.", field).At(field)
	}
	return text, nil
}

// trim also takes off the zero-width spaces and byte order marks that come along with pasted text.
func trim(s string) string {
	return strings.TrimFunc(s, func(r rune) bool { return unicode.IsSpace(r) || r == '\u200b' || r == '\ufeff' })
}

func isForbidden(r rune) bool {
	overridesDirection := r >= '\u202a' && r <= '\u202e' || r >= '\u2066' && r <= '\u2069'
	return overridesDirection || unicode.In(r, unicode.Cc, unicode.Zl, unicode.Zp)
}

func isVisible(r rune) bool {
	const blankBraille = '\u2800'
	// The Hangul fillers, which make the usual "invisible name", are default-ignorable letters.
	return r != blankBraille && !unicode.In(r, unicode.Z, unicode.Cc, unicode.Cf, unicode.M, unicode.Other_Default_Ignorable_Code_Point)
}
