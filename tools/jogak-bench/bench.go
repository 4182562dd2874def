package main

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"github.com/jogak-game/jogak/tools/testkit"
)

// bench is one invocation: what was asked for, what it has set up, and what it has found.
type bench struct {
	flags
	scale   scale
	figures figures

	// dir is for everything that is written, and peersDir contains the npm peers.
	dir, peersDir string
	postgres      *testkit.Postgres
	engines       []*engine
	// pair is this build and that of --other, if it was given.
	pair []contender
	// upload is the 12 MP JPEG, once a trial has needed it.
	upload []byte
}

func (b *bench) open() (err error) {
	if _, err := ownCPU(os.Getpid()); err != nil {
		return err
	}
	if b.dir, err = os.MkdirTemp("", "jogak-bench-"); err != nil {
		return err
	}
	if !b.Quick && isInMemory(b.dir) {
		return fmt.Errorf("%s is in memory, where a commit costs nothing: set TMPDIR to a folder on a disk", os.TempDir())
	}
	clone, err := exec.Command("go", "list", "-m", "-f", "{{.Dir}}", "github.com/jogak-game/jogak").Output()
	if err != nil {
		return fmt.Errorf("run this inside a clone of Jogak: go list: %w", err)
	}
	b.peersDir = filepath.Join(strings.TrimSpace(string(clone)), "tools", "jogak-bench", "peers")
	if b.Jogak == "" {
		b.Jogak = filepath.Join(b.dir, "jogak")
		build := exec.Command("go", "build", "-tags", "nodynamic", "-o", b.Jogak, "github.com/jogak-game/jogak/cmd/jogak")
		build.Env, build.Stderr = append(os.Environ(), "CGO_ENABLED=0"), os.Stderr
		if err := build.Run(); err != nil {
			return fmt.Errorf("go build: %w", err)
		}
	}
	if b.Other != "" {
		b.pair = []contender{
			{twin, throughAPI(b.Jogak, filepath.Join(b.dir, "twin"))},
			{other, throughAPI(b.Other, filepath.Join(b.dir, "other"))},
		}
	}
	if slices.Contains(b.Engines, "sqlite") {
		b.engines = append(b.engines, b.onSQLite())
	}
	if slices.Contains(b.Engines, "postgres") {
		e, err := b.onPostgres()
		if err != nil {
			return err
		}
		b.engines = append(b.engines, e)
	}
	return nil
}

func (b *bench) close() {
	if b.postgres != nil {
		b.postgres.Close()
	}
	_ = os.RemoveAll(b.dir)
}

func (b *bench) wants(rows ...string) bool {
	return slices.ContainsFunc(rows, func(row string) bool { return slices.Contains(b.Rows, row) })
}

// trial starts servers of its own, measures them and stops them.
type trial struct {
	subject subject
	name    string
	run     func(context.Context) error
}

// trials lists one run. Those that take longest to set up are only in the first.
func (b *bench) trials(first bool) (all []trial) {
	add := func(s subject, name string, run func(context.Context) error, rows ...string) {
		if b.wants(rows...) {
			all = append(all, trial{subject: s, name: name, run: run})
		}
	}
	once := func(s subject, name string, run func(context.Context) error, rows ...string) {
		if first {
			add(s, name, run, rows...)
		}
	}
	crowd := func(s subject, start starter, rows ...string) {
		once(s, "many sockets", func(ctx context.Context) error { return b.crowd(ctx, s, start) }, rows...)
	}
	contenders := []contender{{graphqlWS, b.startGraphQLWS}, {floor, b.startRelay}}
	if b.wants("cpu") {
		contenders = append(contenders, contender{boardgameIO, b.startBoardgame})
	}
	for _, e := range b.engines {
		contenders = append(contenders, contender{e.subject, e.starter(largeRoom, 1)})
	}
	contenders = append(contenders, b.pair...)
	add("all", "moves", func(ctx context.Context) error { return b.play(ctx, contenders...) }, "few", "cpu", "latency", "scale", "nodes")
	for _, e := range b.engines {
		add(e.subject, "moves in small rooms", func(ctx context.Context) error { return b.playSmall(ctx, e) }, "scale")
		if e.subject == onPostgres {
			add(onTwoNodes, "moves", func(ctx context.Context) error { return b.play(ctx, contender{onTwoNodes, e.starter(largeRoom, 2)}) }, "nodes")
		}
	}
	crowd(graphqlWS, b.startGraphQLWS, "memory")
	for _, c := range b.pair {
		crowd(c.subject, c.start, "memory")
	}
	for _, e := range b.engines {
		crowd(e.subject, e.starter(largeRoom, 1), "memory", "scale")
		once(e.subject, "loading rooms", func(ctx context.Context) error { return b.load(ctx, e) }, "load")
		add(e.subject, "a photo and its pieces", func(ctx context.Context) error { return b.photo(ctx, e) }, "photo", "pieces")
	}
	add("all", "drags", b.drags, "drags")
	for _, e := range b.engines {
		add(e.subject, "drops", func(ctx context.Context) error { return b.drops(ctx, e) }, "drops")
		once(e.subject, "a large jigsaw", func(ctx context.Context) error { return b.largeJigsaw(ctx, e) }, "jigsaw")
	}
	for _, e := range b.engines {
		add(e.subject, "first scans", func(ctx context.Context) error { return b.firstScans(ctx, e) }, "scan")
		add(e.subject, "moves during a scan", func(ctx context.Context) error { return b.movesDuringScan(ctx, e) }, "scanplay")
		once(e.subject, "a large album", func(ctx context.Context) error { return b.largeAlbum(ctx, e) }, "album")
		add(e.subject, "thumbnails", func(ctx context.Context) error { return b.thumbnails(ctx, e) }, "thumbnails")
	}
	add(vips, "a photo", b.thumbnail, "photo")
	return all
}
