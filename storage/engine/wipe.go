package engine

import (
	"bytes"
	"context"
	"encoding/binary"
	"sync/atomic"
	"time"

	"github.com/uptrace/bun"
)

// When SQLite moves rows between pages, it may leave copies of them in the unused middle of a page,
// where secure_delete never comes. This file overwrites those. The layout is that of sections 1.6
// and 1.8 of https://www.sqlite.org/fileformat.html.
const (
	pageSize = 4096
	// A pointer map has five bytes for each of the pages that follow it, and the first says its kind.
	firstPointerMap   = 2
	pointerSize       = 5
	pagesInPointerMap = pageSize / pointerSize
	pointerMapSpacing = 1 + pagesInPointerMap
	rootPage          = 1
	otherTreePage     = 5

	// A wipe reads every page but those of photos. It may take this share of the time, however large the file.
	wipeShare = 10
)

// headerSizes are by a tree page's first byte: inner pages of indexes and tables, then their leaves.
var headerSizes = map[byte]int{2: 12, 5: 12, 10: 8, 13: 8}

// wipeState says when a wipe is due.
type wipeState struct {
	// clean is false from a start or a deletion until the next wipe.
	clean     atomic.Bool
	notBefore atomic.Pointer[time.Time]
}

func (db *DB) wipe(ctx context.Context) (err error) {
	started := time.Now()
	if rested := db.wipes.notBefore.Load(); rested != nil && started.Before(*rested) || db.wipes.clean.Swap(true) {
		return nil
	}
	defer func() {
		if took := time.Since(started); took > time.Second {
			db.wipes.notBefore.Store(new(started.Add(wipeShare * took)))
		}
		if err != nil {
			db.wipes.clean.Store(false)
		}
	}()
	// Only a file with auto_vacuum has pointer maps.
	pages, err := SelectOne[int](ctx, db, nil, `
		SELECT iif(auto_vacuum > 0 AND page_size = ?, page_count, 0) FROM pragma_auto_vacuum, pragma_page_size, pragma_page_count`, pageSize)
	// A commit between two steps may move pages towards the file's start, so the wipe goes that way too.
	for number := pages - (pages-firstPointerMap)%pointerMapSpacing; err == nil && pages > 0 && number > 0; number -= pointerMapSpacing {
		err = db.Change(ctx, func(ctx context.Context, tx *Tx) error { return wipeAfterPointerMap(ctx, tx, number) })
	}
	return err
}

type filePage struct {
	Pgno int
	Data []byte
}

// readPages leaves out those that are past the file's end.
func readPages(ctx context.Context, tx *Tx, numbers ...int) (pages []filePage, err error) {
	err = tx.NewRaw("SELECT pgno, data FROM sqlite_dbpage WHERE pgno IN (?)", bun.List(numbers)).Scan(ctx, &pages)
	return pages, err
}

// wipeAfterPointerMap wipes the tree pages that one map lists. In its transaction no page can change its kind.
func wipeAfterPointerMap(ctx context.Context, tx *Tx, number int) error {
	found, err := readPages(ctx, tx, number)
	if len(found) == 0 {
		return err
	}
	var trees []int
	for i := range pagesInPointerMap {
		if kind := found[0].Data[i*pointerSize]; kind == rootPage || kind == otherTreePage {
			trees = append(trees, number+1+i)
		}
	}
	pages, err := readPages(ctx, tx, trees...)
	for _, page := range pages {
		if unused := unusedPart(page.Data); err == nil && bytes.Count(unused, []byte{0}) < len(unused) {
			clear(unused)
			_, err = tx.Bound().ExecContext(ctx, "UPDATE sqlite_dbpage SET data = $1 WHERE pgno = $2", page.Data, page.Pgno)
		}
	}
	return err
}

// unusedPart returns what lies between a tree page's array of cell pointers and its cells.
func unusedPart(page []byte) []byte {
	header, isTree := headerSizes[page[0]]
	from, to := header+2*int(binary.BigEndian.Uint16(page[3:])), int(binary.BigEndian.Uint16(page[5:]))
	if !isTree || from > to || to > len(page) {
		return nil
	}
	return page[from:to]
}
