package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
)

// pack writes a .zip or .tar.gz that contains one folder, named as the archive is, with what fill puts in it.
func pack(archive string, fill func(dir string) error) error {
	stage, err := os.MkdirTemp("", "jogak-release-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(stage)
	name, isZip := strings.CutSuffix(filepath.Base(archive), ".zip")
	dir := filepath.Join(stage, strings.TrimSuffix(name, ".tar.gz"))
	if err := os.Mkdir(dir, 0o755); err != nil {
		return err
	}
	if err := fill(dir); err != nil {
		return err
	}

	file, err := os.Create(archive)
	if err != nil {
		return err
	}
	if isZip {
		zipper := zip.NewWriter(file)
		return errors.Join(zipper.AddFS(os.DirFS(stage)), zipper.Close(), file.Close())
	}
	compressor := gzip.NewWriter(file)
	tarrer := tar.NewWriter(compressor)
	return errors.Join(tarrer.AddFS(os.DirFS(stage)), tarrer.Close(), compressor.Close(), file.Close())
}

// writeChecksums lists a folder's files in the form that `sha256sum --check` reads.
func writeChecksums(folder string) error {
	files, err := os.ReadDir(folder)
	if err != nil {
		return err
	}
	var list bytes.Buffer
	for _, file := range files {
		content, err := os.ReadFile(filepath.Join(folder, file.Name()))
		if err != nil {
			return err
		}
		fmt.Fprintf(&list, "%x  %s\n", sha256.Sum256(content), file.Name())
	}
	return os.WriteFile(filepath.Join(folder, "SHA256SUMS"), list.Bytes(), 0o644)
}
