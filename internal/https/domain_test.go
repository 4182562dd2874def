package https

import "testing"

func TestADomainIsReadAsPeopleTypeIt(t *testing.T) {
	const refused = ""
	for typed, want := range map[string]string{
		"family.example.org": "family.example.org", " https://Family.Example.ORG/ ": "family.example.org", "family.example.org.": "family.example.org",
		"ｆａｍｉｌｙ．ｅｘａｍｐｌｅ．ｏｒｇ": "family.example.org", "가족.example.org": "xn--o39aj35c.example.org",
		"localhost": refused, "nas.local": refused, "192.168.0.7": refused, "*.example.org": refused,
		"example.org:8443": refused, "example.org/jogak": refused, "a.example.org,b.example.org": refused,
	} {
		if got, err := ParseDomain(typed); got != want || (err == nil) != (want != refused) {
			t.Errorf("%q: got %q and %v, want %q", typed, got, err, want)
		}
	}
}
