package folder

import (
	"cmp"
	"context"
	"errors"
	"path"
	"slices"
	"time"

	"github.com/jogak-game/jogak/lib/photo"
	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/storage"
)

const (
	// Files are read ahead so that they can be stored in order. The first photos appear after leastReadAhead
	// files, or on a slow disk after readAheadTime.
	leastReadAhead, mostReadAhead = 100, 10_000
	readAheadTime                 = time.Second
)

var (
	errNoPhotoFiles = model.FolderUnreachable("The album's folder has no photos in it. If it is on a disk or a share, that may not be mounted.")
	errTooManyFiles = model.Errorf(model.LimitReached, "The album's folder has more than %d photo files, and the rest are passed over.", maxIndexed)
)

func errFolder(cause error) error {
	return model.FolderUnreachable("The album's folder can't be read: " + causeOf(cause) + ".")
}

// scan is one pass over the folder. New files are stored as it goes. Files that have changed or gone are
// dealt with at the end, when it is known where everything is, so that a photo that has moved is never hidden.
type scan struct {
	*Service
	*index
	ctx      context.Context
	lease    storage.FolderLease
	tree     *tree
	progress progress

	// fresh have been read since freshSince, and are not yet stored.
	fresh      []storage.FolderFind
	freshSince time.Time
	// changed have another fingerprint than they had.
	changed []storage.FolderFind
	// unlisted are the folders that could not be read, and unreadSizes those of such files.
	unlisted    map[string]bool
	unreadSizes map[int64]bool
	// full is why no photo can be added, and refusal is set once a file has been passed over for that.
	full, refusal error
}

func newScan(s *Service, t *term) *scan {
	t.index.scans++
	return &scan{
		Service: s, index: &t.index, ctx: t.ctx, lease: t.lease, progress: progress{Service: s, lease: t.lease},
		unlisted: map[string]bool{}, unreadSizes: map[int64]bool{},
	}
}

func (s *scan) run() error {
	if err := s.progress.begin(s.ctx); err != nil {
		return err
	}
	if err := s.update(); err != nil {
		return s.progress.fail(s.ctx, err)
	}
	if s.progress.hasReported {
		// Otherwise the next move might be the write that has to copy the scan's last pages into the database.
		logUnexpected(s.store.Files.Checkpoint(s.ctx))
	}
	return s.progress.finish(s.ctx, s.refusal)
}

func (s *scan) update() (err error) {
	if s.tree, err = openTree(s.config); err != nil {
		return errFolder(err)
	}
	defer s.tree.close()
	if err := s.walk(); err != nil {
		return err
	}
	if s.progress.FilesFound == 0 {
		return errNoPhotoFiles
	}
	gone := s.gone()
	if len(gone) > 0 {
		// A file may have been moved to where the walk had already been.
		if err := s.walk(); err != nil {
			return err
		}
	}
	if len(gone) > 0 || len(s.changed) > 0 {
		if err := s.readTwins(); err != nil {
			return err
		}
		gone = s.gone()
	}
	if err := s.recordChanged(); err != nil {
		return err
	}
	return s.remove(gone)
}

func (s *scan) walk() error {
	if err := s.tree.walk(".", s); err != nil {
		return err
	}
	return s.flush()
}

// prepare waits for the first file, so that an unmounted disk costs no queries.
func (s *scan) prepare() error {
	if s.files == nil {
		s.files = map[string]*entry{}
		if err := s.store.Files.Each(s.ctx, s.lease.AlbumID, func(f model.FolderFile) { s.files[f.Path] = &entry{FolderFile: f} }); err != nil {
			return err
		}
		// New files are stored before any is forgotten, so with no file there is no photo to hide.
		s.isSettled = len(s.files) == 0
	}
	freed, err := s.store.Files.NoLongerUploaded(s.ctx, s.lease.AlbumID)
	if err != nil {
		return err
	}
	s.doubt(freed)
	if s.full = s.store.Files.CheckRoom(s.ctx, s.lease.AlbumID); !storage.IsFull(s.full) {
		return s.full
	}
	return nil
}

func (s *scan) visitUnreadable(dir string, cause error) error {
	if dir == "." {
		return errFolder(cause)
	}
	// A folder that has gone since its parent was listed has most likely been renamed, so its files stay too.
	if !s.unlisted[dir] && !isGone(cause) {
		s.progress.PassOver(dir+"/", causeOf(cause))
	}
	s.unlisted[dir] = true
	return s.ctx.Err()
}

func (s *scan) visitFile(path string, stamp model.FileStamp) error {
	if s.progress.FilesFound == 0 {
		if err := s.prepare(); err != nil {
			return err
		}
	}
	e := s.files[path]
	if e == nil {
		if len(s.files) >= maxIndexed {
			s.progress.FilesFound++
			s.refusal = cmp.Or[error](s.full, errTooManyFiles)
			return nil
		}
		e = &entry{FolderFile: model.FolderFile{Path: path}, isDoubted: true}
		s.files[path] = e
	}
	if e.seenIn == s.scans {
		return nil
	}
	e.seenIn = s.scans
	s.progress.FilesFound++
	if e.FileStamp != stamp || e.isDoubted || e.isWaiting && s.full == nil {
		if file, ok := s.read(e, stamp); ok {
			s.progress.count(file)
		}
	} else if s.progress.count(e.FolderFile); e.isWaiting {
		s.refusal = s.full
	}
	return s.keepUp()
}

// readTwins reads the files that have the size and time of one that has gone or changed. If it was moved onto
// one of them, nothing else shows that.
func (s *scan) readTwins() error {
	missed := map[model.FileStamp]bool{}
	for _, path := range s.gone() {
		missed[s.files[path].FileStamp] = true
	}
	for _, find := range s.changed {
		missed[find.Before.FileStamp] = true
	}
	for _, e := range s.files {
		if e.seenIn == s.scans && e.readIn != s.scans && missed[e.FileStamp] {
			s.read(e, e.FileStamp)
			if err := s.keepUp(); err != nil {
				return err
			}
		}
	}
	return s.flush()
}

// keepUp stores what has been read, and the progress, if it is time to.
func (s *scan) keepUp() error {
	if len(s.fresh) >= s.readAhead() || len(s.fresh) > 0 && time.Since(s.freshSince) > readAheadTime {
		if err := s.flush(); err != nil {
			return err
		}
	}
	return s.progress.report(s.ctx)
}

// readAhead grows with the album, so that going through its indexes once costs each file the same.
func (s *scan) readAhead() int {
	return min(max(2*(len(s.files)-len(s.fresh)), leastReadAhead), mostReadAhead)
}

// read describes a file, and puts it in line to be stored. After a failed read it is left for the next scan.
func (s *scan) read(e *entry, listed model.FileStamp) (_ model.FolderFile, ok bool) {
	e.readIn = s.scans
	facts, stamp, err := s.tree.describe(e.Path)
	find := storage.FolderFind{File: e.FolderFile}
	find.File.FileStamp = stamp
	switch refusal, isNoPhoto := errors.AsType[*model.Error](err); {
	case isNoPhoto:
		find.File.Problem = refusal.Message
	case isGone(err):
		e.seenIn = 0
		return find.File, false
	case err != nil:
		s.progress.PassOver(e.Path, causeOf(err))
		s.unreadSizes[listed.Size] = true
		return find.File, false
	default:
		find.File.Problem, find.File.Fingerprint, find.File.TakenOn = "", facts.Fingerprint, facts.TakenOn
		find.Photo = model.NewFolderPhoto(s.lease.AlbumID, find.File, facts.Size, facts.Screenshot, s.clock.Now(), s.rng)
	}
	if e.Fingerprint != "" && (find.Photo == nil || find.File.Fingerprint != e.Fingerprint) {
		find.Before = new(e.FolderFile)
		s.changed = append(s.changed, find)
		return find.File, true
	}
	if len(s.fresh) == 0 {
		s.freshSince = time.Now()
	}
	s.fresh = append(s.fresh, find)
	return find.File, true
}

func (t *tree) describe(path string) (photo.Facts, model.FileStamp, error) {
	file, stamp, err := t.open(path)
	if err != nil {
		return photo.Facts{}, stamp, err
	}
	defer file.Close()
	facts, err := photo.Describe(file, stamp.Size)
	return facts, stamp, err
}

func (s *scan) flush() error {
	fresh := s.fresh
	s.fresh = nil
	// In this order a batch writes few pages: the indexes by date are gone through a third of the year at
	// a time, and within that, those by fingerprint and id from start to end.
	third := func(f storage.FolderFind) int { return (f.File.TakenOn.Season()/100 - 1) / 4 }
	slices.SortFunc(fresh, func(a, b storage.FolderFind) int {
		return cmp.Or(third(a)-third(b), cmp.Compare(a.File.Fingerprint, b.File.Fingerprint))
	})
	return s.record(fresh)
}

func (s *scan) record(finds []storage.FolderFind) error {
	return inBatches(s, finds, quietBatch, func(batch []storage.FolderFind) error {
		refused, err := s.store.Files.Record(s.ctx, s.lease, batch)
		if err != nil {
			return err
		}
		for _, find := range batch {
			e := s.files[find.File.Path]
			if e.isDoubted, e.isWaiting = false, slices.Contains(refused.Paths, e.Path); e.isWaiting {
				e.FileStamp, e.Problem = find.File.FileStamp, ""
				s.full, s.refusal = refused.Cause, refused.Cause
			} else {
				e.FolderFile, s.progress.hasNews = find.File, true
			}
		}
		return nil
	})
}

// recordChanged takes a file for edited in place, unless what it had is now under another name, as when files are renumbered.
func (s *scan) recordChanged() error {
	if len(s.changed) == 0 {
		return nil
	}
	s.isSettled = false
	// Copies of one photo come together, so that a batch can see that all of them were edited.
	slices.SortFunc(s.changed, func(a, b storage.FolderFind) int { return cmp.Compare(a.Before.Fingerprint, b.Before.Fingerprint) })
	arrived := map[string]bool{}
	for _, find := range s.changed {
		if find.Photo != nil {
			arrived[find.File.Fingerprint] = true
		}
	}
	for i, find := range s.changed {
		if arrived[find.Before.Fingerprint] {
			s.changed[i].Before = nil
		}
	}
	return s.record(s.changed)
}

// gone returns the paths of the files that the scan has not found. It leaves out those that it may have missed: any
// in a folder that could not be read, and any that may have moved to become a file that could not.
func (s *scan) gone() (paths []string) {
	for _, e := range s.files {
		if e.seenIn != s.scans && !s.unreadSizes[e.Size] && !s.isUnlisted(path.Dir(e.Path)) {
			paths = append(paths, e.Path)
		}
	}
	return paths
}

func (s *scan) isUnlisted(dir string) bool {
	return dir != "." && (s.unlisted[dir] || s.isUnlisted(path.Dir(dir)))
}

// remove forgets files, and then hides every photo that has none. A term's first scan does the latter in any
// case, because the last term may have ended between the two.
func (s *scan) remove(gone []string) error {
	err := inBatches(s, gone, quietBatch, func(batch []string) error {
		s.isSettled = false
		for _, path := range batch {
			delete(s.files, path)
		}
		return s.store.Files.Forget(s.ctx, s.lease, batch)
	})
	if err != nil || s.isSettled {
		return err
	}
	ids, err := s.store.Files.PhotosWithNoFile(s.ctx, s.lease.AlbumID)
	if err != nil {
		return err
	}
	s.isSettled = true // After a failure the index is thrown away.
	return inBatches(s, ids, removalBatch, func(batch []string) error {
		s.progress.hasNews = true
		return s.store.Files.Hide(s.ctx, s.lease, batch, s.clock.Now().Add(model.FolderAbsence))
	})
}
