package push

import "testing"

func TestTheSubjectIsOneThatAppleTakes(t *testing.T) {
	for site, want := range map[string]string{
		"https://family.example.org:8443": "https://family.example.org",
		"https://pc.my-tailnet.ts.net":    "https://pc.my-tailnet.ts.net",
		"https://jogak.local":             projectURL,
		"https://localhost":               projectURL,
		"https://192.168.0.23":            projectURL,
		"https://[fd00::1]":               projectURL,
		"http://family.example.org":       projectURL,
	} {
		if got := subjectOf(site); got != want {
			t.Errorf("%s: got %s, want %s", site, got, want)
		}
	}
}
