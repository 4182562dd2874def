package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"image"
	"image/jpeg"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"time"

	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/tools/testkit"
)

// thumbnailWorkers is how many processes Jogak makes thumbnails in, on a host with 2 GB or more.
var thumbnailWorkers = min(runtime.NumCPU(), 4)

// thumbnails times a first look at a page of a folder's 12 MP photos, and then vipsthumbnail on the same files.
func (b *bench) thumbnails(ctx context.Context, e *engine) error {
	paths, err := b.makeCameraRoll(ctx)
	if err != nil {
		return err
	}
	a, err := b.albumOf(ctx, e, filepath.Dir(paths[0]), len(paths))
	if err != nil {
		return err
	}
	size, err := b.firstLook(ctx, a)
	if err != nil {
		return err
	}
	out, err := os.MkdirTemp(b.dir, "thumbnails-")
	if err != nil {
		return err
	}
	// One vipsthumbnail keeps little more than one core busy, so the files are divided among as many as Jogak has workers.
	shares := slices.Collect(slices.Chunk(paths, (len(paths)+thumbnailWorkers-1)/thumbnailWorkers))
	options := []string{"--size", fmt.Sprintf("%dx%d", size.X, size.Y), "-o", fmt.Sprintf("%s/%%s.jpg[Q=%d,strip]", out, copyQuality)}
	used := make([]time.Duration, len(shares))
	err = b.timed(vips, timeForThumbnails, func() error {
		return inParallel(len(shares), len(shares), func(i int) error {
			command := exec.CommandContext(ctx, "vipsthumbnail", slices.Concat(options, shares[i])...)
			command.Stderr = os.Stderr
			if err := command.Run(); err != nil {
				return err
			}
			used[i] = command.ProcessState.UserTime() + command.ProcessState.SystemTime()
			return nil
		})
	})
	var total time.Duration
	for _, one := range used {
		total += one
	}
	b.figures.add(vips, cpuForThumbnails, milliseconds(total))
	return err
}

// firstLook asks a new node for all of an album's thumbnails at once, and returns their size.
func (b *bench) firstLook(ctx context.Context, a *folderAlbum) (size image.Point, _ error) {
	node, err := a.start(ctx, 1)
	if err != nil {
		return size, err
	}
	defer node.stop()
	if err := (&browser{folderAlbum: a, node: node}).awaitScan(); err != nil {
		return size, err
	}
	page, err := a.ask(node, albumPage, nil)
	if err != nil {
		return size, err
	}
	photos := page.List("photos.nodes")
	if len(photos) != a.files {
		return size, fmt.Errorf("the page has %d photos, not %d", len(photos), a.files)
	}
	made := make([][]byte, len(photos))
	used, err := cpuOf(node.pids, func() error {
		return b.timed(a.subject, timeForThumbnails, func() error {
			return inParallel(len(photos), len(photos), func(i int) (err error) {
				made[i], err = fetch(node.nodes[0].url() + photos[i].Str("photo.thumbnailUrl"))
				return err
			})
		})
	})
	if err != nil {
		return size, err
	}
	b.figures.add(a.subject, cpuForThumbnails, milliseconds(used))
	config, err := jpeg.DecodeConfig(bytes.NewReader(made[0]))
	return image.Pt(config.Width, config.Height), err
}

// makeCameraRoll writes a page of photos, each the 12 MP JPEG with EXIF of its own.
func (b *bench) makeCameraRoll(ctx context.Context) (paths []string, _ error) {
	dir := filepath.Join(b.dir, "camera-roll")
	if err := errors.Join(b.makeUpload(ctx), os.MkdirAll(dir, 0o700)); err != nil {
		return nil, err
	}
	for i := range b.scale.thumbnails {
		paths = append(paths, filepath.Join(dir, fmt.Sprintf("IMG_%04d.JPG", i)))
		if err := os.WriteFile(paths[i], testkit.Shot(b.upload, model.Date(20200101).AddDays(i), i), 0o600); err != nil {
			return nil, err
		}
	}
	flushDisks() // Otherwise the kernel writes them out while thumbnails are being stored.
	return paths, nil
}
