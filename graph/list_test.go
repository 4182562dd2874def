package graph

import (
	"regexp"
	"testing"
)

// The transport counts a reply's memory without a lock, which a newer gqlgen could quietly make unsafe.
func TestTheGeneratedCodeResolvesNothingConcurrently(t *testing.T) {
	if found := regexp.MustCompile(`.*(Concurrently|\tgo func).*`).FindString(read(t, "exec_gen.go")); found != "" {
		t.Errorf("exec_gen.go has %s", found)
	}
}
