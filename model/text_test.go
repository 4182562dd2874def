package model_test

import (
	"strings"
	"testing"

	"golang.org/x/text/unicode/norm"

	. "github.com/jogak-game/jogak/model"
)

func TestNicknamesAsPeopleTypeThem(t *testing.T) {
	family := strings.Repeat("👨‍👩‍👧‍👦", 20)
	for typed, want := range map[string]string{
		"\u3000민수 \n": "민수", "\ufeffMin Su\u200b": "Min Su", "ㅋㅋ": "ㅋㅋ", "❤️": "❤️", "🇰🇷": "🇰🇷", "<b>": "<b>", family: family,
		norm.NFD.String(strings.Repeat("한", 20)): strings.Repeat("한", 20),
	} {
		got, err := CleanNickname(typed)
		code(t, err, "")
		equal(t, got, want)
	}
}

func TestARefusedNicknameSaysWhy(t *testing.T) {
	for why, names := range map[string][]string{
		"visible": {"", "  ", "\u3164", "\u115f\u1160", "\u2800", "\u200d", "\u0301", "\ufe0f"},
		"control": {"a\nb", "a\tb", "a\x00", "\u202eabc", "a\u2066b", "a\u2028b", "a\xff"},
		"longer":  {strings.Repeat("가", 21), "a" + strings.Repeat("\u0301", 1000)},
	} {
		for _, name := range names {
			if _, err := CleanNickname(name); CodeOf(err) != InvalidInput || !strings.Contains(err.Error(), why) {
				t.Errorf("%+q: got %v, want %q", name, err, why)
			}
		}
	}
}

func FuzzCleanNickname(f *testing.F) {
	for _, typed := range []string{"ann", " 민수", "Ａ\u0301", "👍🏽", "\u202e", "\xff"} {
		f.Add(typed)
	}
	f.Fuzz(func(t *testing.T, typed string) {
		clean, err := CleanNickname(typed)
		if err != nil {
			code(t, err, InvalidInput)
			return
		}
		again, err := CleanNickname(clean)
		code(t, err, "")
		equal(t, again, clean)
		equal(t, IsPlainText(clean) && NicknameKey(clean) != "", true)
	})
}
