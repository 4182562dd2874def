// Jogak-release builds a release: an archive for each system, the source, and their checksums.
// Run it at the root of the repository.
package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/alecthomas/kong"
)

type commandLine struct {
	Folder string   `arg:"" default:"dist" type:"path" help:"Where to put the release. It must be new or empty."`
	For    []target `default:"${targets}" enum:"${targets}" placeholder:"OS/ARCH" help:"The systems to build for. All of them by default: ${targets}."`
}

func main() {
	var line commandLine
	parser := kong.Parse(&line, kong.Name("jogak-release"),
		kong.Description("Build Jogak's release: an archive for each system, the source, and their checksums."),
		kong.Vars{"targets": "linux/amd64,linux/arm64,linux/arm,darwin/amd64,darwin/arm64,windows/amd64"})
	parser.FatalIfErrorf(release(line.Folder, line.For))
}

func release(folder string, targets []target) error {
	if old, _ := os.ReadDir(folder); len(old) > 0 {
		return fmt.Errorf("%s is not empty; remove it, or name another folder", folder)
	}
	printed, err := thisSystem.goCommand("run", program, "--version")
	if err != nil {
		return err
	}
	name := strings.Join(strings.Fields(printed), "-")

	if err := os.MkdirAll(folder, 0o755); err != nil {
		return err
	}
	for _, t := range targets {
		archive := filepath.Join(folder, name+"-"+t.name()+t.archiveExtension())
		fmt.Println(archive)
		if err := pack(archive, func(dir string) error { return t.build(dir, name) }); err != nil {
			return fmt.Errorf("%s: %w", t, err)
		}
	}
	source := filepath.Join(folder, name+sourceSuffix)
	fmt.Println(source)
	if err := pack(source, func(dir string) error { return copySource(dir, targets) }); err != nil {
		return fmt.Errorf("the source: %w", err)
	}
	return writeChecksums(folder)
}
