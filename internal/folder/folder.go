// Package folder makes an album of a folder on the server's disk. One node at a time scans the folder, and
// keeps the album in step with it. Every node can get a photo's pixels, from the folder or else from that node.
package folder

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/jogak-game/jogak/lib/clock"
	"github.com/jogak-game/jogak/lib/photo"
	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/storage"
)

// stopPatience bounds a stop, because a read from a network disk that has gone away may never return.
const stopPatience = 3 * time.Second

// Config says which folder a node has.
type Config struct {
	// Dir is empty at a node that has none.
	Dir string
	// DataDir is Jogak's own folder, which is passed over if it is inside Dir.
	DataDir string
}

// Service is safe for concurrent use.
type Service struct {
	config Config
	store  Storage
	studio *photo.Studio
	clock  *clock.Clock
	rng    *rand.Rand

	// opening and asking have a token for each file that is being opened, and each request to another node.
	opening, asking chan struct{}
	rescans         chan rescan
	life            context.Context
	stop            context.CancelFunc
	// stopped is nil until Start.
	stopped chan struct{}
}

// New returns a service that scans nothing until Start.
func New(store Storage, studio *photo.Studio, clock *clock.Clock, rng *rand.Rand) *Service {
	s := &Service{
		store: store, studio: studio, clock: clock, rng: rng,
		opening: make(chan struct{}, maxOpening), asking: make(chan struct{}, maxAsking), rescans: make(chan rescan),
	}
	s.life, s.stop = context.WithCancel(context.Background())
	return s
}

// Start returns the folder's album, which it makes if there is none, and scans in the background. With no folder it returns nil.
// Call it before the node serves.
//
// A folder that can't be read is refused only the first time, when it is most likely mistyped. Later it is most likely
// on a disk that is not mounted yet, and the server must start without it.
func (s *Service) Start(ctx context.Context, config Config) (*model.Album, error) {
	if s.config = config; config.Dir == "" {
		return nil, nil
	}
	everRead, err := s.store.Folders.EverRead(ctx)
	if err != nil {
		return nil, err
	}
	if !everRead {
		t, err := openTree(s.config)
		if err != nil {
			return nil, fmt.Errorf("--photos: can't read the folder %s: %s", s.config.Dir, causeOf(err))
		}
		t.close()
	}
	album, err := model.NewFolderAlbum(filepath.Base(s.config.Dir), localZone(), s.clock.Now(), s.rng)
	if err == nil {
		album, err = s.store.Folders.Album(ctx, album)
	}
	if err != nil {
		return nil, err
	}
	r := &reader{Service: s}
	// With the lease taken before the first request is served, nobody is told that no node reads the folder.
	if err := r.claim(); err != nil && !errors.Is(err, storage.ErrNoFolderLease) {
		return nil, err
	}
	s.stopped = make(chan struct{})
	go func() {
		defer close(s.stopped)
		r.run()
	}()
	return album, nil
}

// localZone returns what should be the IANA name of the machine's time zone. Go's own name for it is only "Local".
func localZone() string {
	name, isSet := os.LookupEnv("TZ")
	if name = strings.TrimPrefix(name, ":"); !isSet {
		name = "/etc/localtime"
	}
	if target, err := os.Readlink(name); err == nil && !strings.Contains(name, "zoneinfo/") {
		name = target
	}
	if _, zone, isFile := strings.Cut(name, "zoneinfo/"); isFile {
		return zone
	}
	return name
}

// Scan says how far the reading of an album's folder has come. It returns nil for any other album.
func (s *Service) Scan(ctx context.Context, albumID string) (*model.FolderScan, error) {
	progress, err := s.progress(ctx)
	if errors.Is(err, model.ErrNoAlbum) || err == nil && progress.AlbumID != albumID {
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	return &progress.Scan, nil
}

func (s *Service) progress(ctx context.Context) (storage.FolderProgress, error) {
	progress, err := s.store.Folders.Progress(ctx)
	if progress.LeaseEnds <= s.clock.Now() {
		progress.Scan = *progress.Scan.WithNoReader()
	}
	return progress, err
}

// Close stops scanning, and lets another node take over.
func (s *Service) Close() {
	s.stop()
	if s.stopped != nil {
		select {
		case <-s.stopped:
		case <-time.After(stopPatience):
		}
	}
}
