// Package account knows who is asking: sessions, sign-in links, the platform's key and members,
// and the directory.
package account

import (
	"context"
	"crypto/subtle"
	"sync"

	"github.com/jogak-game/jogak/internal/play"
	"github.com/jogak-game/jogak/internal/room"
	"github.com/jogak-game/jogak/internal/seat"

	"github.com/jogak-game/jogak/internal/live"
	"github.com/jogak-game/jogak/lib/clock"
	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/storage"
)

// Config is how people get in.
type Config struct {
	// APIKey opens the platform's fields. Empty means that nothing does.
	APIKey   string
	NoGuests bool
	// Passphrase is the operator's own. Without it Jogak makes one, unless OpenToAll is set.
	Passphrase string
	OpenToAll  bool
	// LoginURL is the platform's page for a signed-out visitor, or empty.
	LoginURL string
}

// Service answers for accounts.
type Service struct {
	config Config
	store  *storage.Store
	hub    *live.Hub
	rooms  *room.Service
	seats  *seat.Service
	clock  *clock.Clock

	mu    sync.Mutex
	holds map[*hold]struct{}
	doubt chan struct{}

	stop    context.CancelFunc
	workers sync.WaitGroup
}

// New starts the service.
func New(store *storage.Store, games *play.Services, config Config) *Service {
	s := &Service{config: config, store: store, hub: games.Hub, rooms: games.Rooms, seats: games.Seats, clock: games.Hub.Clock(), holds: map[*hold]struct{}{}, doubt: make(chan struct{}, 1)}
	var life context.Context
	life, s.stop = context.WithCancel(context.Background())
	s.workers.Go(func() { s.reviewHolds(life) })
	return s
}

// Close stops the service.
func (s *Service) Close() {
	s.stop()
	s.workers.Wait()
}

// Caller is who is asking: a member, the platform, or with neither, nobody.
type Caller struct {
	MemberID string
	Platform bool

	sessionHash string
}

// IsNobody reports whether the caller showed no credential that holds.
func (c Caller) IsNobody() bool { return c == Caller{} }

func (c Caller) session() storage.Credential {
	return storage.Credential{Hash: c.sessionHash, MemberID: c.MemberID}
}

// Identify returns the caller whom a token stands for: nobody, if it does not hold.
func (s *Service) Identify(ctx context.Context, token string) (Caller, error) {
	if token == "" {
		return Caller{}, nil
	}
	// Comparing hashes keeps the key's length out of the timing too.
	hashed := model.Hash(token)
	if s.config.APIKey != "" && subtle.ConstantTimeCompare([]byte(hashed), []byte(model.Hash(s.config.APIKey))) == 1 {
		return Caller{Platform: true}, nil
	}
	members, err := s.useSessions(ctx, []string{hashed})
	if err != nil || members[hashed] == "" {
		return Caller{}, err
	}
	return Caller{MemberID: members[hashed], sessionHash: hashed}, nil
}

// Member finds a member by id.
func (s *Service) Member(ctx context.Context, id string) (model.Member, error) {
	return s.store.Members.ByID(ctx, id)
}

// UpdateProfile changes those of a member's nickname and listing that are given.
func (s *Service) UpdateProfile(ctx context.Context, memberID string, nickname *string, listed *bool) (model.Member, error) {
	if nickname != nil {
		clean, err := model.CleanNickname(*nickname)
		if err != nil {
			return model.Member{}, err
		}
		nickname = &clean
	}
	return s.store.Members.UpdateProfile(ctx, memberID, nickname, listed)
}

// Directory pages the members whom a member can find.
func (s *Service) Directory(ctx context.Context, memberID, search string, page storage.Page) ([]model.Member, storage.PageInfo, error) {
	viewer, err := s.store.Members.ByID(ctx, memberID)
	if err != nil {
		return nil, storage.PageInfo{}, err
	}
	filter, err := model.DirectoryFor(viewer, search)
	if err != nil {
		return nil, storage.PageInfo{}, err
	}
	return s.store.Members.Directory(ctx, filter, page)
}
