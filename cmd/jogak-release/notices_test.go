package main

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestNoticesHoldEveryLicence(t *testing.T) {
	t.Chdir("../..")
	packages, err := target("windows/amd64").packages()
	if err != nil {
		t.Fatal(err)
	}
	text, err := notices("jogak-9.9.9", packages)
	if err != nil {
		t.Fatal(err)
	}
	for _, want := range []string{
		"libheif v1.18.2 and libde265 v1.0.15", "jogak-9.9.9-source.tar.gz",
		"GNU LESSER GENERAL PUBLIC LICENSE", "GNU GENERAL PUBLIC LICENSE",
		": lib/LICENSE.libheif\n", ": lib/LICENSE.libde265\n", ": lib/LICENSE.aom\n", "\nGo go1.", "\nmodernc.org/sqlite v",
	} {
		if !bytes.Contains(text, []byte(want)) {
			t.Errorf("the notices lack %q", want)
		}
	}
}

func TestAModuleWithNoLicenceStopsTheRelease(t *testing.T) {
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "license.go"), nil, 0o644); err != nil {
		t.Fatal(err)
	}
	err := addLicences(new(bytes.Buffer), module{Path: "example.org/bare", Dir: dir})
	if err == nil || !strings.Contains(err.Error(), "example.org/bare has no licence") {
		t.Errorf("got %v", err)
	}
}

func TestAReleaseIsNotMixedWithOtherFiles(t *testing.T) {
	if err := release(".", nil); err == nil || !strings.Contains(err.Error(), "not empty") {
		t.Errorf("got %v", err)
	}
}
