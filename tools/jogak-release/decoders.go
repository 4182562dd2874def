package main

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// decoders are the modules that embed C libraries as WebAssembly, by their names in notices.txt.
var decoders = map[string]string{"HEIC": "github.com/gen2brain/heic", "AVIF": "github.com/gen2brain/avif"}

// debianPackages have the notices that those modules leave out: libaom's patent licence and the code
// that it borrows, libyuv, and the C library. The Dockerfile and .ci/install install them.
var debianPackages = []string{"libaom3", "libyuv0", "wasi-libc"}

// The modules' Makefiles set the libraries' versions in such lines.
var libraryVersion = regexp.MustCompile(`(?m)^(LIB\w+)_VERSION = (\S+)$`)

// decoderFacts returns each decoder's path and version, and the versions of the libraries in it.
func decoderFacts(modules []module) (map[string]string, error) {
	facts := map[string]string{}
	for name, path := range decoders {
		at := slices.IndexFunc(modules, func(m module) bool { return m.Path == path })
		if at < 0 {
			return nil, fmt.Errorf("the notice is about %s, which is no longer used", path)
		}
		makefiles, err := readMakefiles(modules[at])
		if err != nil {
			return nil, err
		}
		facts[name], facts[name+"_VERSION"] = path, modules[at].Version
		for _, line := range libraryVersion.FindAllStringSubmatch(makefiles, -1) {
			facts[line[1]] = line[2]
		}
	}
	return facts, nil
}

// readMakefiles returns the scripts that build a module's WebAssembly, one after another.
func readMakefiles(m module) (string, error) {
	files, _ := filepath.Glob(filepath.Join(m.Dir, "lib", "Makefile*")) // The pattern is well formed.
	var all strings.Builder
	for _, file := range files {
		script, err := os.ReadFile(file)
		if err != nil {
			return "", err
		}
		all.Write(script)
	}
	return all.String(), nil
}

func addDebianLicence(text *bytes.Buffer, name string) error {
	if err := addLicence(text, name+": copyright, as Debian records it", "/usr/share/doc/"+name+"/copyright"); err != nil {
		return fmt.Errorf("%w; build on Debian, after `apt-get install %s`", err, strings.Join(debianPackages, " "))
	}
	return nil
}
