package main

import (
	"context"
	"fmt"
	"os/exec"
	"time"

	"github.com/jogak-game/jogak/internal/folder"
	"github.com/jogak-game/jogak/model"
)

// firstScans times them in this process, so that a server's start does not count.
func (b *bench) firstScans(ctx context.Context, e *engine) error {
	for _, size := range []struct {
		share int
		m     measure
	}{{smallFolder, firstScanSmall}, {middleFolder, firstScanLarge}, {smallFolder, firstScanSmall}} {
		a, err := b.newFolderAlbum(ctx, e, size.share)
		if err != nil {
			return err
		}
		err = a.seed(ctx, func(s *seeder) error {
			started := time.Now()
			scan, err := a.scanIn(ctx, s)
			if err == nil {
				b.figures.add(e.subject, size.m, milliseconds(scan.FinishedAt.Sub(model.TimeOf(started))))
			}
			return err
		})
		if err != nil {
			return err
		}
	}
	return nil
}

// scanIn starts reading the folder in this process, and waits until the album has all its files.
func (a *folderAlbum) scanIn(ctx context.Context, s *seeder) (*model.FolderScan, error) {
	if _, err := s.games.Folder.Start(ctx, folder.Config{Dir: a.dir}); err != nil {
		return nil, err
	}
	for ; ; time.Sleep(50 * time.Millisecond) {
		scan, err := s.games.Folder.Scan(ctx, a.id)
		if err != nil || scan.State == model.FolderIdle && scan.FilesRead == a.files && scan.Problem == nil {
			return scan, err
		}
		if scan.State != model.FolderScanning {
			return nil, fmt.Errorf("the scan of %d files ended as %+v", a.files, scan)
		}
	}
}

// idleScans takes turns between a scan that finds nothing new and find, on an album that has been scanned.
func (b *bench) idleScans(ctx context.Context, a *folderAlbum) error {
	return a.seed(ctx, func(s *seeder) error {
		_, err := a.scanIn(ctx, s)
		if err == nil {
			err = s.games.Folder.Rescan(ctx)
		}
		for i := 0; i < turns && err == nil; i++ {
			err = b.timed(a.subject, idleScan, func() error { return s.games.Folder.Rescan(ctx) })
			if err == nil {
				err = b.timed(a.subject, findAndStat, exec.CommandContext(ctx, "find", a.dir, "-type", "f", "-printf", "%s %T@\n").Run)
			}
		}
		return err
	})
}

func (b *bench) timed(who subject, m measure, work func() error) error {
	started := time.Now()
	err := work()
	b.figures.add(who, m, milliseconds(time.Since(started)))
	return err
}

// movesDuringScan takes turns between a node that is in its first scan and the same node started with no folder.
func (b *bench) movesDuringScan(ctx context.Context, e *engine) error {
	a, err := b.newFolderAlbum(ctx, e, largeFolder)
	if err != nil {
		return err
	}
	flags := map[measure][]string{p99WithScan: a.flags, p99WithNoScan: nil}
	latencies := map[measure][]time.Duration{}
	for range b.scale.loads {
		for m := range flags {
			a.flags = flags[m]
			t, err := b.paceBeside(ctx, a)
			if err != nil {
				return err
			}
			latencies[m] = append(latencies[m], t.latencies...)
		}
	}
	for m, all := range latencies {
		b.figures.add(e.subject, m, milliseconds(percentile(all, 99)))
	}
	return nil
}

// paceBeside plays at a player's pace. If the node has the folder, it also notes how fast the scan goes meanwhile.
func (b *bench) paceBeside(ctx context.Context, a *folderAlbum) (t tally, _ error) {
	node, err := a.starter(largeRoom, 1)(ctx, b.scale.fewRooms)
	if err != nil {
		return t, err
	}
	g := newGenerator(ctx, a.subject, node)
	defer g.close()
	if err := g.warmUp(b.scale.fewRooms, b.scale.span/turns); err != nil {
		return t, err
	}
	if a.flags == nil {
		return g.pace(b.scale.span)
	}
	before, _, err := a.progress(node)
	if err != nil {
		return t, err
	}
	if t, err = g.pace(b.scale.span); err != nil {
		return t, err
	}
	after, done, err := a.progress(node)
	if err == nil && !b.Quick && (done || after == before) {
		err = fmt.Errorf("no scan was under way throughout the moves: the album went from %d photos to %d", before, after)
	}
	b.figures.add(a.subject, scanRateInPlay, float64(after-before)/t.elapsed.Seconds())
	return t, err
}
