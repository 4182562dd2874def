package main

import (
	"strings"
	"testing"
)

func proxiesFrom(arguments string) (int, error) {
	var line commandLine
	if _, err := newParser(&line).Parse(strings.Fields(arguments)); err != nil {
		return 0, err
	}
	config, err := line.config()
	return config.Proxies, err
}

func TestTrustProxyIsASwitchOrACount(t *testing.T) {
	for arguments, want := range map[string]int{
		"": 0, "--trust-proxy": 1, "--trust-proxy serve": 1, "--trust-proxy --no-rate-limit": 1, "--trust-proxy=true": 1,
		"--trust-proxy=false": 0, "--trust-proxy=2": 2, "--trust-proxy 2 serve": 2,
	} {
		if got, err := proxiesFrom(arguments); got != want || err != nil {
			t.Errorf("%q: got %d, %v; want %d", arguments, got, err, want)
		}
	}
	for value, want := range map[string]int{"true": 1, "YES": 1, "1": 1, "False": 0, "no": 0, "0": 0, "2": 2} {
		t.Setenv("JOGAK_TRUST_PROXY", value)
		if got, err := proxiesFrom(""); got != want || err != nil {
			t.Errorf("JOGAK_TRUST_PROXY=%s: got %d, %v; want %d", value, got, err, want)
		}
	}
	for _, value := range []string{"-1", "two", "10.0.0.0/8"} {
		if _, err := proxiesFrom("--trust-proxy=" + value); err == nil || !strings.Contains(err.Error(), "--trust-proxy: want the number of proxies") {
			t.Errorf("%s: got %v", value, err)
		}
	}
}
