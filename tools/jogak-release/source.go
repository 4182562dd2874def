package main

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
)

const sourceSuffix = "-source.tar.gz"

func packSource(folder, release string, targets []target) error {
	source := filepath.Join(folder, release+sourceSuffix)
	fmt.Println(source)
	if err := pack(source, func(dir string) error { return copySource(dir, targets) }); err != nil {
		return fmt.Errorf("the source: %w", err)
	}
	return nil
}

// copySource fills a folder with the files of Jogak's own that went into the binaries. The LGPL asks
// for them, so that whoever gets a binary can build it again with another HEIC decoder.
func copySource(dir string, targets []target) error {
	files := []string{"go.mod", "go.sum", "LICENSE"}
	for _, t := range targets {
		packages, err := t.packages()
		if err != nil {
			return err
		}
		for _, p := range packages {
			if p.Module == nil || !p.Module.Main {
				continue
			}
			within, err := filepath.Rel(p.Module.Dir, p.Dir)
			if err != nil {
				return err
			}
			for _, file := range slices.Concat(p.GoFiles, p.SFiles, p.EmbedFiles) {
				files = append(files, filepath.Join(within, file))
			}
		}
	}
	slices.Sort(files)
	return copyFiles(dir, slices.Compact(files)...)
}

// copyFiles copies files of the repository to the same paths under dir.
func copyFiles(dir string, files ...string) error {
	for _, file := range files {
		content, err := os.ReadFile(file)
		if err != nil {
			return err
		}
		to := filepath.Join(dir, file)
		if err := os.MkdirAll(filepath.Dir(to), 0o755); err != nil {
			return err
		}
		if err := os.WriteFile(to, content, 0o644); err != nil {
			return err
		}
	}
	return nil
}
