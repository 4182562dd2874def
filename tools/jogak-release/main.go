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
	Image  bool     `help:"Build what a container image contains instead: this system's program with its notices, not packed, and the source."`
}

func main() {
	var line commandLine
	parser := kong.Parse(&line, kong.Name("jogak-release"),
		kong.Description("Build Jogak's release: an archive for each system, the source, and their checksums."),
		kong.Vars{"targets": "linux/amd64,linux/arm64,linux/arm,darwin/amd64,darwin/arm64,windows/amd64"})
	parser.FatalIfErrorf(line.run())
}

func (line commandLine) run() error {
	if old, _ := os.ReadDir(line.Folder); len(old) > 0 {
		return fmt.Errorf("%s is not empty; remove it, or name another folder", line.Folder)
	}
	printed, err := thisSystem.goCommand("run", program, "--version")
	if err != nil {
		return err
	}
	name := strings.Join(strings.Fields(printed), "-")

	if err := os.MkdirAll(line.Folder, 0o755); err != nil {
		return err
	}
	if line.Image {
		return fillImage(line.Folder, name)
	}
	return release(line.Folder, name, line.For)
}

// imageDefaults are linked into the image's program. As variables of the image, a blank field in a form would undo them.
const imageDefaults = "-ldflags=-s -X main.defaultAddr=0.0.0.0:8080 -X main.defaultDataDir=/data"

func fillImage(folder, name string) error {
	if err := thisSystem.build(folder, name, imageDefaults); err != nil {
		return err
	}
	return packSource(folder, name, []target{thisSystem})
}

func release(folder, name string, targets []target) error {
	for _, t := range targets {
		archive := filepath.Join(folder, name+"-"+t.name()+t.archiveExtension())
		fmt.Println(archive)
		if err := pack(archive, func(dir string) error { return t.build(dir, name) }); err != nil {
			return fmt.Errorf("%s: %w", t, err)
		}
	}
	if err := packSource(folder, name, targets); err != nil {
		return err
	}
	return writeChecksums(folder)
}
