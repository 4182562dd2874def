package model_test

import (
	"regexp"
	"strings"
	"testing"

	. "github.com/jogak-game/jogak/model"
)

func TestCodesAsPeopleTypeAndPasteThem(t *testing.T) {
	for _, typed := range []string{
		"ACDE3467", "acde3467", " acde 3467\n", "ACDE-3467", "ACDE–3467", "ＡＣＤＥ３４６７", "\u200bACDE\u00a03467",
		"https://jogak.example/join/ACDE3467", "jogak.example/join/acde-3467/", "https://jogak.example/join/ACDE3467?from=chat#top",
		"같이 해요 https://jogak.example/join/ACDE3467에서 만나요", "Come (https://jogak.example/join/ACDE3467) and play.",
	} {
		if got, ok := ParseRoomCode(typed); !ok || got != "ACDE3467" {
			t.Errorf("%q: got %q, %v", typed, got, ok)
		}
	}
	for _, typed := range []string{"", "ACDE346", "ACDE34679", "ACDE3460", "AC\x00E3467", "https://jogak.example/join/", "https://jogak.example/signin/ACDE3467"} {
		if got, ok := ParseRoomCode(typed); ok {
			t.Errorf("%q was read as %q", typed, got)
		}
	}
}

func TestDrawnCodesReadBackAndHaveNoLookAlikes(t *testing.T) {
	for seed := range 100 {
		room, signIn := openRoom(t, seed).Code, NewSignInCode(seeded(seed))
		equal(t, strings.ContainsAny(room+signIn, "0O1IL2Z5S8BUV"), false)
		got, ok := ParseRoomCode(room)
		equal(t, []any{got, ok}, []any{room, true})
		got, ok = ParseSignInCode(links.SignIn(signIn, "/join/"+room))
		equal(t, []any{got, ok}, []any{signIn, true})
	}
}

func TestTheFormOfAnID(t *testing.T) {
	id := NewID(seeded(1))
	equal(t, []bool{IsID(id), IsID(id[1:]), IsID(id[:9] + "/" + id[10:]), IsID("")}, []bool{true, false, false, false})
}

func FuzzParseCodes(f *testing.F) {
	f.Add("acde-3467")
	f.Add("https://jogak.example/signin/ACDE3467ACDE?next=%2F")
	room, signIn := regexp.MustCompile(`^[A-Z0-9]{8}$`), regexp.MustCompile(`^[A-Z0-9]{12}$`)
	f.Fuzz(func(t *testing.T, typed string) {
		if got, ok := ParseRoomCode(typed); ok && !room.MatchString(got) {
			t.Fatalf("%q was read as the room code %q", typed, got)
		}
		if got, ok := ParseSignInCode(typed); ok && !signIn.MatchString(got) {
			t.Fatalf("%q was read as the sign-in code %q", typed, got)
		}
	})
}
