package model

import (
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

func TestAPassphraseIsComparedAsItIsSaid(t *testing.T) {
	for passphrase, c := range map[string]struct{ same, other []string }{
		"mum's old cat naps": {
			[]string{"mum’s old cat naps", "Mum‘s old cat naps. ", "mums-old-cat-naps", "mum´s old cat naps", "mumʼs old cat naps", "“mum`s old cat, naps…” 🐈"},
			[]string{"", "mum's old cat nap", "mum's old cat naps 2"},
		},
		"green tiger 호랑이": {
			[]string{" GreenTiger\u3000호랑이~\n", "ＧＲＥＥＮ\u200b tiger \u1112\u1169\u1105\u1161\u11bc\u110b\u1175"},
			[]string{"green tiger", "green tiger 호랑"},
		},
		"café crème 42": {[]string{"Cafe creme ４２"}, []string{"café crème"}},
		"mum's cat":     {[]string{"Mum’s cat."}, []string{"cat"}},
		"🐯❤️🐯":          {[]string{"🐯 ❤ 🐯"}, []string{"", " ", "!", "🐱❤️🐱"}},
		"a!?#$%":        {[]string{"A ！?#$%"}, []string{"a", "a."}},
		"\u200b":        {nil, []string{"", " ", "\u200b"}},
	} {
		for _, typed := range slices.Concat(c.same, c.other) {
			if want := slices.Contains(c.same, typed); SamePassphrase(passphrase, typed) != want {
				t.Errorf("%q for %q: want %t", typed, passphrase, want)
			}
		}
	}
}

func TestAPassphraseIsAsLongAsWhatIsSaid(t *testing.T) {
	for passphrase, short := range map[string]bool{
		"a": true, "tiger": true, "t i g e r !!!!!!": true, "🐯🐯🐯🐯🐯🐯🐯🐯🐯": true, "호랑이": true, "虎": true,
		"green tiger": false, "초록 호랑이": false, "우리 강아지": false, "綠色老虎": false,
	} {
		if IsShortPassphrase(passphrase) != short {
			t.Errorf("%q: want short to be %t", passphrase, short)
		}
	}
}

func TestANewPassphraseHasFortyBitsWithoutItsSpaces(t *testing.T) {
	for i, word := range passphraseWords {
		for j, other := range passphraseWords {
			if i != j && strings.HasPrefix(other, word) || word != spoken(word) {
				t.Fatalf("%q can be mistaken, beside %q", word, other)
			}
		}
	}
	words := strings.Fields(NewPassphrase(rand.New(rand.NewPCG(1, 2))))
	if bits := float64(len(words)) * math.Log2(float64(len(passphraseWords))); bits < 40 {
		t.Errorf("%q is one of 2^%.1f", words, bits)
	}
}
