package storage_test

import (
	"context"
	"math/rand/v2"
	"sync"
	"time"

	services "github.com/jogak-game/jogak/internal/play"

	"github.com/jogak-game/jogak/lib/clock"
	"github.com/jogak-game/jogak/lib/memory"
	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/storage"
	"github.com/jogak-game/jogak/tools/testkit"
)

// cluster is the simulation's nodes. On SQLite, which only one store may open, they share one.
type cluster struct {
	db    storage.Config
	nodes [3]*node
}

type node struct {
	store     *storage.Store
	games     *services.Services
	followers []*follower
}

func (s *simulation) startAll() {
	var store *storage.Store
	for i := range s.nodes {
		if store == nil || s.db.DatabaseURL != "" {
			var err error
			store, err = storage.Open(context.Background(), s.db)
			testkit.Must(s.t, err)
			testkit.Must(s.t, store.StopListening())
		}
		s.nodes[i] = &node{store: store}
		s.startHub(s.nodes[i])
	}
}

func (s *simulation) stopAll() {
	for _, n := range s.nodes {
		s.stopHub(n)
	}
	for _, n := range s.nodes {
		testkit.Must(s.t, n.store.Close())
	}
}

func (s *simulation) startHub(n *node) {
	n.games = services.Start(n.store, memory.NewBudget(memory.Host()), model.Links{}, clock.New(time.Now), rand.New(&lockedSource{source: rand.NewPCG(s.rng.Uint64(), 0)}))
}

func (s *simulation) stopHub(n *node) {
	for _, f := range n.followers {
		f.stop()
	}
	n.followers = nil
	n.games.Close()
}

type lockedSource struct {
	mu     sync.Mutex
	source rand.Source
}

func (l *lockedSource) Uint64() uint64 {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.source.Uint64()
}
