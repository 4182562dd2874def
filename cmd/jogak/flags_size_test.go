package main

import "testing"

func TestASizeIsReadAsPeopleTypeIt(t *testing.T) {
	const refused = -1
	for typed, want := range map[string]byteSize{
		"5GB": 5e9, " 1.5 gb\n": 1.5e9, "500m": 500e6, "2GiB": 2 << 30, "５ＧＢ": 5e9, "0": 0, "": 0,
		"5": refused, "1,500GB": refused, "-1GB": refused, "lots": refused, "99EB": refused,
	} {
		var got byteSize
		if got.UnmarshalText([]byte(typed)) != nil {
			got = refused
		}
		if got != want {
			t.Errorf("%q: got %d, want %d", typed, got, want)
		}
	}
}
