package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
)

const program = "./cmd/jogak"

// buildFlags make the same source give the same binary anywhere. Without nodynamic, the HEIC and
// AVIF decoders link to the C library, to look for the system's own decoders.
var buildFlags = []string{"-trimpath", "-buildvcs=false", "-tags=nodynamic", "-ldflags=-s"}

// A target is a system to build for, as GOOS/GOARCH.
type target string

const thisSystem = target(runtime.GOOS + "/" + runtime.GOARCH)

func (t target) isWindows() bool { return strings.HasPrefix(string(t), "windows/") }

func (t target) name() string {
	return strings.NewReplacer("darwin", "macos", "/", "-").Replace(string(t))
}

func (t target) archiveExtension() string {
	if t.isWindows() {
		return ".zip"
	}
	return ".tar.gz"
}

// environment makes the Go tool build for the target.
func (t target) environment() []string {
	system, processor, _ := strings.Cut(string(t), "/")
	// ARMv6 takes in the first Raspberry Pi and the Pi Zero.
	return append(os.Environ(), "GOOS="+system, "GOARCH="+processor, "GOARM=6", "CGO_ENABLED=0")
}

// goCommand runs a command of the Go tool that takes build flags, and returns what it prints.
func (t target) goCommand(verb string, args ...string) (string, error) {
	command := exec.Command("go", slices.Concat([]string{verb}, buildFlags, args)...)
	command.Env = t.environment()
	var complaint bytes.Buffer
	command.Stderr = &complaint
	printed, err := command.Output()
	if err != nil {
		return "", fmt.Errorf("go %s: %w\n%s", verb, err, &complaint)
	}
	return string(printed), nil
}

// build fills a folder with what the target's archive contains. A flag in moreFlags overrides the usual one.
func (t target) build(dir, release string, moreFlags ...string) error {
	if _, err := t.goCommand("build", append(moreFlags, "-o", dir+string(filepath.Separator), program)...); err != nil {
		return err
	}
	packages, err := t.packages()
	if err != nil {
		return err
	}
	text, err := notices(release, packages)
	if err != nil {
		return err
	}
	if err := os.WriteFile(filepath.Join(dir, "NOTICES.txt"), text, 0o644); err != nil {
		return err
	}
	return copyFiles(dir, "LICENSE")
}

// A goPackage is one that goes into the binary, as `go list` describes it.
type goPackage struct {
	Dir, Root                   string
	GoFiles, SFiles, EmbedFiles []string
	// Module is nil in the standard library.
	Module *module
}

type module struct {
	Path, Version, Dir string
	Main               bool
}

func (t target) packages() (all []goPackage, err error) {
	listed, err := t.goCommand("list", "-deps", "-json=Dir,Root,GoFiles,SFiles,EmbedFiles,Module", program)
	for decoder := json.NewDecoder(strings.NewReader(listed)); err == nil && decoder.More(); {
		var p goPackage
		err = decoder.Decode(&p)
		all = append(all, p)
	}
	return all, err
}
