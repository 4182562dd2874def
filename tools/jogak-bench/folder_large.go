package main

import (
	"cmp"
	"context"
	"errors"
	"sync"
	"time"

	"github.com/jogak-game/jogak/tools/testkit"
)

const (
	albumPage = `query($album: ID!, $after: String) { album(id: $album) { photos(first: 60, after: $after) {
		nodes { id caption takenOn photo { width height thumbnailUrl } } pageInfo { endCursor hasNextPage } } } }`
	skipToday = `mutation($album: ID!) { skipToday(albumId: $album) { album { today { albumPhoto { id } } } userErrors { code message } } }`
)

// largeAlbum scans the largest folder while a jigsaw is played, and then compares its album with a small one.
func (b *bench) largeAlbum(ctx context.Context, e *engine) error {
	small, err := b.newFolderAlbum(ctx, e, tinyFolder)
	if err != nil {
		return err
	}
	err = small.seed(ctx, func(s *seeder) error {
		_, err := small.scanIn(ctx, s)
		return err
	})
	if err != nil {
		return err
	}
	large, err := b.newFolderAlbum(ctx, e, largeFolder)
	if err == nil {
		err = b.scanDuringJigsaw(ctx, large)
	}
	if err == nil {
		err = b.idleScans(ctx, large)
	}
	if err != nil {
		return err
	}
	return b.browse(ctx, []*browser{{folderAlbum: small, page: pageSmall, choice: choiceSmall}, {folderAlbum: large, page: pageLarge, choice: choiceLarge}})
}

// scanDuringJigsaw finds the peak of a node's memory, with its workers', which make a page of thumbnails meanwhile.
func (b *bench) scanDuringJigsaw(ctx context.Context, a *folderAlbum) error {
	j, err := a.jigsawOf(ctx, jigsawKind{b.scale.pieces, socketsPerRoom, 1})
	if err != nil {
		return err
	}
	node, err := a.start(ctx, 1)
	if err != nil {
		return err
	}
	peak := 0
	g := newGenerator(ctx, a.subject, node)
	defer g.close()
	if node.tables, err = dropTable(node, j); err != nil {
		return err
	}
	var sampler sync.WaitGroup
	sampler.Go(func() {
		for ; g.ctx.Err() == nil; time.Sleep(20 * time.Millisecond) {
			peak = max(peak, familyResidentBytes(node.nodes[0].pid()))
		}
	})
	err = g.connect(1)
	for photos, done := 0, false; !done && err == nil; {
		// A scan gives way to moves, and would take minutes. So they begin near its end, when it has the most in memory.
		if photos < a.files*9/10 {
			time.Sleep(b.scale.span / turns)
		} else if _, err := g.pace(b.scale.span / turns); err != nil {
			return err
		}
		photos, done, err = a.progress(node)
	}
	if err == nil {
		err = a.fetchThumbnails(node)
	}
	g.fail(nil)
	sampler.Wait()
	b.figures.add(a.subject, folderMemory, float64(peak)/1e6)
	return err
}

func (a *folderAlbum) fetchThumbnails(node *server) error {
	const browsersAtOnce = 6
	page, err := a.ask(node, albumPage, nil)
	if err != nil {
		return err
	}
	photos := page.List("photos.nodes")
	return inParallel(len(photos), browsersAtOnce, func(i int) error {
		_, err := fetch(node.nodes[0].url() + photos[i].Str("photo.thumbnailUrl"))
		return err
	})
}

// browser is a member who pages through an album, and again and again asks for another photo for today.
type browser struct {
	*folderAlbum
	page, choice measure
	node         *server
	after        any
	todays       string
}

func (b *bench) browse(ctx context.Context, browsers []*browser) (err error) {
	for _, w := range browsers {
		if w.node, err = w.start(ctx, 1); err != nil {
			return err
		}
		defer w.node.stop()
	}
	for _, w := range browsers {
		if err := w.awaitScan(); err != nil {
			return err
		}
	}
	for range b.scale.choices {
		for _, w := range browsers {
			if err := cmp.Or(b.timed(w.subject, w.page, w.nextPage), b.timed(w.subject, w.choice, w.skip)); err != nil {
				return err
			}
		}
	}
	return nil
}

// awaitScan waits for the end of the scan with which the node starts.
func (w *browser) awaitScan() error {
	for deadline := time.Now().Add(patience); time.Now().Before(deadline); time.Sleep(50 * time.Millisecond) {
		answer, err := w.ask(w.node, `query($album: ID!) { album(id: $album) { folder { finishedAt } } }`, nil)
		if err != nil {
			return err
		}
		if finished, _ := time.Parse(time.RFC3339, answer.Str("folder.finishedAt")); finished.After(w.node.nodes[0].launched) {
			return nil
		}
	}
	return errors.New("the node's first scan did not end")
}

func (w *browser) nextPage() error {
	answer, err := w.ask(w.node, albumPage, testkit.Vars{"after": w.after})
	if w.after = nil; answer.Bool("photos.pageInfo.hasNextPage") {
		w.after = answer.Str("photos.pageInfo.endCursor")
	}
	return err
}

func (w *browser) skip() error {
	answer, err := w.ask(w.node, skipToday, nil)
	before := w.todays
	if w.todays = answer.Str("album.today.albumPhoto.id"); err == nil && w.todays == before {
		err = unexpected([]byte(answer.Whole.String()))
	}
	return err
}
