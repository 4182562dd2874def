package main

import (
	"archive/zip"
	"encoding/json"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"testing"

	"golang.org/x/tools/go/packages"
)

// Building the program for Windows takes minutes of CPU, so only `.ci/run --long` does it. These
// tests check in seconds that it compiles, and what its archive contains.
const windows target = "windows/amd64"

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestTheProgramAndAllThatItImportsAreValidGoForWindows(t *testing.T) {
	t.Chdir("../..")
	loaded, err := packages.Load(&packages.Config{
		Mode:       packages.NeedName | packages.NeedImports | packages.NeedDeps | packages.NeedTypes,
		Env:        windows.environment(),
		BuildFlags: buildFlags,
	}, program)
	must(t, err)
	sawWindows := false
	for p := range packages.Postorder(loaded) {
		sawWindows = sawWindows || p.PkgPath == "internal/syscall/windows"
		for _, fault := range p.Errors {
			t.Error(fault)
		}
	}
	if !sawWindows {
		t.Error("the packages are not those for Windows")
	}
}

// emptyProgram returns a build flag under which the program has an empty main function and imports nothing.
func emptyProgram(t *testing.T) string {
	t.Helper()
	files, err := filepath.Glob(program + "/*.go")
	must(t, err)
	replacements := map[string]string{}
	for _, file := range files {
		replacements[file] = "" // The Go tool then takes the file to be absent.
	}
	dir := t.TempDir()
	source, overlay := filepath.Join(dir, "main.go"), filepath.Join(dir, "overlay.json")
	replacements[files[0]] = source
	text, err := json.Marshal(map[string]any{"Replace": replacements})
	must(t, err)
	must(t, os.WriteFile(source, []byte("package main\n\nfunc main() {}\n"), 0o600))
	must(t, os.WriteFile(overlay, text, 0o600))
	return "-overlay=" + overlay
}

func TestTheArchiveForWindowsIsAZipOfTheProgramAndItsLicences(t *testing.T) {
	needDebian(t)
	t.Chdir("../..")
	archive := filepath.Join(t.TempDir(), "jogak-9.9.9-"+windows.name()+windows.archiveExtension())
	must(t, pack(archive, func(dir string) error { return windows.build(dir, "jogak-9.9.9", emptyProgram(t)) }))

	zipped, err := zip.OpenReader(archive)
	must(t, err)
	defer zipped.Close()
	names, err := fs.Glob(zipped, "*/*")
	must(t, err)
	if want := fmt.Sprintf("[%[1]s/LICENSE %[1]s/NOTICES.txt %[1]s/jogak.exe]", "jogak-9.9.9-windows-amd64"); fmt.Sprint(names) != want {
		t.Errorf("got %v, want %s", names, want)
	}
}
