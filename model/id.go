package model

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

const (
	idLength       = 32
	roomCodeLength = 8
	// A sign-in code opens a whole account, so it is longer than a room's: 54 bits.
	signInCodeLength = 12
	// codeAlphabet leaves out 0 O, 1 I L, 2 Z, 5 S, 8 B and U V.
	codeAlphabet = "34679ACDEFGHJKMNPQRTWXY"
)

// NewID draws 128 random bits.
func NewID(rng *rand.Rand) string { return fmt.Sprintf("%016x%016x", rng.Uint64(), rng.Uint64()) }

// IsID reports whether s has the form that NewID gives. Anything else names nothing.
func IsID(s string) bool { return len(s) == idLength && strings.Trim(s, "0123456789abcdef") == "" }

// NewSignInCode draws the code of a sign-in link.
func NewSignInCode(rng *rand.Rand) string { return newCode(rng, signInCodeLength) }

// ParseRoomCode reads a room's code or link as a person types or pastes it.
func ParseRoomCode(typed string) (code string, ok bool) {
	return parseCode(typed, joinPath, roomCodeLength)
}

// ParseSignInCode reads a sign-in code or link as a person types or pastes it.
func ParseSignInCode(typed string) (code string, ok bool) {
	return parseCode(typed, signInPath, signInCodeLength)
}

func newCode(rng *rand.Rand, length int) string {
	code := make([]byte, length)
	for i := range code {
		code[i] = codeAlphabet[rng.IntN(len(codeAlphabet))]
	}
	return string(code)
}

func parseCode(typed, path string, length int) (string, bool) {
	code := strings.ToUpper(norm.NFKC.String(typed))
	if _, rest, isLink := strings.Cut(code, strings.ToUpper(path)); isLink {
		// A link is often pasted with the sentence around it.
		code = rest[:len(rest)-len(strings.TrimLeft(rest, codeAlphabet+"-"))]
	}
	code = strings.Map(func(r rune) rune {
		if unicode.In(r, unicode.White_Space, unicode.Dash, unicode.Cf) {
			return -1
		}
		return r
	}, code)
	return code, len(code) == length && strings.Trim(code, codeAlphabet) == ""
}
