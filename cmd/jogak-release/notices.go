package main

import (
	"bytes"
	"cmp"
	_ "embed"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"text/template"
)

const heicModule = "github.com/gen2brain/heic"

//go:embed notices.txt
var preamble string

var (
	licenceName = regexp.MustCompile(`(?i)^(licen[cs]e|copying|notice|patents)`)
	// The HEIC module's Makefile sets the versions of the two libraries in such lines.
	libraryVersion = regexp.MustCompile(`(?m)^(LIB\w+)_VERSION = (\S+)$`)
)

// notices returns the notice that the LGPL asks for, and then the licences of all that the packages come from.
func notices(release string, packages []goPackage) ([]byte, error) {
	modules := outsideModules(packages)
	at := slices.IndexFunc(modules, func(m module) bool { return m.Path == heicModule })
	if at < 0 {
		return nil, errors.New("the notice is about " + heicModule + ", which is no longer used")
	}
	makefile, err := os.ReadFile(filepath.Join(modules[at].Dir, "lib", "Makefile"))
	if err != nil {
		return nil, err
	}
	facts := map[string]string{
		"Release": release, "Source": release + sourceSuffix, "Flags": strings.Join(buildFlags, " "),
		"Module": heicModule, "ModuleVersion": modules[at].Version,
	}
	for _, line := range libraryVersion.FindAllStringSubmatch(string(makefile), -1) {
		facts[line[1]] = line[2]
	}
	var text bytes.Buffer
	if err := template.Must(template.New("notices").Option("missingkey=error").Parse(preamble)).Execute(&text, facts); err != nil {
		return nil, err
	}
	for _, m := range modules {
		if err := addLicences(&text, m); err != nil {
			return nil, err
		}
	}
	return text.Bytes(), nil
}

// outsideModules counts Go's standard library as one.
func outsideModules(packages []goPackage) (modules []module) {
	for _, p := range packages {
		if p.Module == nil {
			modules = append(modules, module{Path: "Go", Version: runtime.Version(), Dir: p.Root})
		} else if !p.Module.Main {
			modules = append(modules, *p.Module)
		}
	}
	slices.SortFunc(modules, func(a, b module) int { return cmp.Compare(a.Path, b.Path) })
	return slices.Compact(modules)
}

// addLicences looks one folder down as well, where modules keep the licences of what they embed.
func addLicences(text *bytes.Buffer, m module) error {
	// These patterns are well formed.
	top, _ := filepath.Glob(filepath.Join(m.Dir, "*"))
	below, _ := filepath.Glob(filepath.Join(m.Dir, "*", "*"))
	files := slices.DeleteFunc(append(top, below...), func(file string) bool {
		info, err := os.Stat(file)
		return err != nil || info.IsDir() || filepath.Ext(file) == ".go" || !licenceName.MatchString(info.Name())
	})
	if len(files) == 0 {
		return fmt.Errorf("%s has no licence file", m.Path)
	}
	for _, file := range files {
		licence, err := os.ReadFile(file)
		if err != nil {
			return err
		}
		name := filepath.ToSlash(strings.TrimPrefix(file, m.Dir+string(filepath.Separator)))
		fmt.Fprintf(text, "\n\n%s\n%s %s: %s\n\n%s", strings.Repeat("=", 78), m.Path, m.Version, name, licence)
	}
	return nil
}
