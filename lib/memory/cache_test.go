package memory

import "testing"

func TestACacheKeepsTheLatestUsedValuesThatFit(t *testing.T) {
	cache := NewCache[rune](10, func(value string) int64 { return int64(len(value)) })
	// Looking is a use too, so this leaves the keys used in the order of the alphabet.
	check := func(after, want string) {
		t.Helper()
		got := ""
		for _, key := range "abcde" {
			value, _ := cache.Get(key)
			got += value
		}
		if got != want {
			t.Fatalf("after %s it has %q, want %q", after, got, want)
		}
	}
	cache.Add('a', "aaa")
	cache.Add('b', "bbb")
	cache.Add('c', "cccc")
	check("filling it exactly", "aaabbbcccc")

	if shared := cache.Add('a', "AAAAA"); shared != "aaa" {
		t.Errorf("adding a key again gave %q, want its first value", shared)
	}
	cache.Add('d', "d")
	check("using a and adding d", "aaaccccd")

	if given := cache.Add('e', "eeeeeeeeeee"); len(given) != 11 {
		t.Errorf("a value that is too large came back as %q", given)
	}
	check("a value that is too large", "aaaccccd")

	cache.Get('a')
	cache.Add('b', "bbbbbb")
	check("using a and adding b", "aaabbbbbbd")
	cache.Add('e', "eeeeeeeee")
	check("a value that needs the room of two", "deeeeeeeee")
}
