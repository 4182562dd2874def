package storage_test

import (
	"database/sql"
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	rooms "github.com/jogak-game/jogak/internal/room"

	"github.com/jogak-game/jogak/internal/jigsaw"
	"github.com/jogak-game/jogak/internal/live"
	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/model/modeltest"
	"github.com/jogak-game/jogak/model/shape"
	"github.com/jogak-game/jogak/storage"
	"github.com/jogak-game/jogak/tools/testkit"
)

var (
	simulationSeed  = flag.Uint64("sim.seed", 1, "seed of the simulation; 0 draws one")
	simulationSteps = flag.Int("sim.steps", 1200, "steps of the simulation on each engine")
)

// TestSimulation drives three nodes on fake time, and checks all that they say against the log.
func TestSimulation(t *testing.T) { simulate(t, func(s *simulation) { s.run(*simulationSteps) }) }

func simulate(t *testing.T, run func(*simulation)) {
	seed := *simulationSeed
	if seed == 0 {
		seed = rand.Uint64()
	}
	testkit.OnBothEngines(t, func(t *testing.T, db storage.Config) {
		synctest.Test(t, func(t *testing.T) {
			s := &simulation{t: t, rng: rand.New(rand.NewPCG(seed, 0)), cluster: cluster{db: db}, log: testkit.SQL(t, db), seen: map[string]int{}}
			t.Cleanup(func() {
				s.stopAll()
				t.Logf("-sim.seed %d, step %d: %v", seed, s.step, s.seen)
			})
			run(s)
		})
	})
}

type simulation struct {
	cluster
	t       *testing.T
	rng     *rand.Rand
	log     *sql.DB
	step    int
	members []string
	// rooms are two party games and a jigsaw.
	rooms [3]*history
	// seen counts what happened, to show how much a run has covered.
	seen map[string]int
}

func (s *simulation) run(steps int) {
	for range 6 {
		s.members = append(s.members, model.NewID(s.rng))
	}
	s.startAll()
	s.keepTrimmedRows()
	for ; s.step < steps; s.step++ {
		slot := s.rng.IntN(len(s.rooms))
		if s.rooms[slot] == nil || s.rooms[slot].isOver() {
			s.replaceRoom(slot)
		}
		s.act(s.rooms[slot], s.nodes[s.rng.IntN(len(s.nodes))])
		synctest.Wait()
		for _, room := range s.rooms {
			if room != nil {
				s.readLog(room)
			}
		}
		for _, n := range s.nodes {
			n.followers = slices.DeleteFunc(n.followers, func(f *follower) bool { return s.checkFollower(f) })
		}
	}
	s.need("accepted", "refused", "race", "update", "table update", "stepsUndone", "stampUsed")
}

func (s *simulation) need(happenings ...string) {
	for _, needed := range happenings {
		if s.seen[needed] == 0 {
			s.t.Errorf("the run had no %s", needed)
		}
	}
}

func (s *simulation) act(room *history, n *node) {
	switch roll := s.rng.IntN(1000); {
	case roll < 600:
		s.command(room, n)
	case roll < 680:
		s.race(room)
	case roll < 740:
		s.query(room, n)
	case roll < 820:
		n.store.Hints.Hear(storage.LogTopic(room.id)) // Every other hint on the log is lost.
	case roll < 850:
		s.follow(room, n)
	case roll < 985:
		time.Sleep(time.Duration(s.rng.ExpFloat64() * float64(3*time.Second)).Truncate(time.Millisecond))
	case roll < 996:
		s.seen["restart"]++
		s.stopHub(n)
		s.startHub(n)
	default:
		s.seen["outage"]++
		s.stopAll()
		time.Sleep(time.Duration(s.rng.ExpFloat64() * float64(8*time.Hour)).Truncate(time.Millisecond))
		s.startAll()
	}
}

func (s *simulation) replaceRoom(slot int) {
	if old := s.rooms[slot]; old != nil {
		for _, n := range s.nodes {
			_, err := n.games.Hub.Read(s.t.Context(), old.id)
			wantSame(s.t, "reading a room that is gone", model.CodeOf(err), model.NotFound)
		}
	}
	games, host := s.nodes[0].games, s.members[s.rng.IntN(len(s.members))]
	open := func() (*live.State, error) {
		return games.Parties.Create(s.t.Context(), rooms.Request{MemberID: host, Nickname: new("Host")}, model.SettingsChange{PiecesPerPlayer: new(3)})
	}
	if slot == len(s.rooms)-1 {
		open = func() (*live.State, error) {
			options := model.JigsawOptions{Pieces: 20, Shape: shape.Irregular, Rotation: s.rng.IntN(2) == 0}
			return games.Jigsaws.Create(s.t.Context(), rooms.Request{MemberID: host, Nickname: new("Host")}, jigsaw.Order{JigsawOptions: options, Source: testkit.StoredPhoto(aPhoto, storage.Images{JPEG: []byte{0}, Thumbnail: []byte{0}})})
		}
	}
	state, err := open()
	testkit.Must(s.t, err)
	s.seen["room"]++
	room := &history{id: state.Room.ID, versions: []*model.Room{{}}}
	room.cut, err = s.nodes[1].store.Jigsaws.Cut(s.t.Context(), room.id)
	testkit.Must(s.t, err)
	if room.cut != nil {
		state, err = games.Hub.Do(s.t.Context(), room.id, model.Mover{MemberID: host, Cut: room.cut}.CreateTray("First", []int{0, 1, 2}))
		testkit.Must(s.t, err)
	}
	s.rooms[slot] = room
	s.checkState(room, state)
}

func (s *simulation) randomCommand(room *history) model.Command {
	if room.cut != nil {
		return modeltest.RandomJigsawCommand(room.latest(), room.cut, s.members, s.rng)
	}
	return modeltest.RandomCommand(room.latest(), s.members, s.rng)
}

// command checks that a node, however far behind, answers as one that has the whole log would.
func (s *simulation) command(room *history, n *node) {
	before := room.latest()
	command := s.randomCommand(room)
	expected, refusal := before.Decide(command, model.TimeOf(time.Now()), rand.New(rand.NewPCG(1, 1)))
	state, err := n.games.Hub.Do(s.t.Context(), room.id, command)
	wantSame(s.t, fmt.Sprintf("the code of the answer %v", err), model.CodeOf(err), model.CodeOf(refusal))
	if err != nil {
		s.seen["refused"]++
		return
	}
	s.seen["accepted"]++
	s.checkState(room, state)
	if expected.Room != nil && state.Room.Version <= before.Version {
		s.t.Fatal("a change was answered and not written")
	}
}

// race has every node decide a command of its own at once.
func (s *simulation) race(room *history) {
	s.seen["race"]++
	var states [len(s.nodes)]*live.State
	var errs [len(s.nodes)]error
	var all sync.WaitGroup
	for i, n := range s.nodes {
		command := s.randomCommand(room)
		all.Go(func() { states[i], errs[i] = n.games.Hub.Do(s.t.Context(), room.id, command) })
	}
	all.Wait()
	for i, err := range errs {
		if code := model.CodeOf(err); code == model.Internal || code == model.Unavailable {
			s.t.Fatal(err)
		} else if err == nil {
			s.checkState(room, states[i])
		}
	}
}

func (s *simulation) query(room *history, n *node) {
	before := room.latest()
	state, err := n.games.Hub.Read(s.t.Context(), room.id)
	testkit.Must(s.t, err)
	s.checkState(room, state)
	if state.Room.Version < before.Version || state.Room.Deadline() <= model.TimeOf(time.Now()) {
		s.t.Fatalf("a query got version %d, which is out of date", state.Room.Version)
	}
	for _, member := range s.members {
		seated, err := n.store.Rooms.SeatedIDs(s.t.Context(), member)
		testkit.Must(s.t, err)
		wantSame(s.t, "a seat in its table", slices.Contains(seated, room.id), state.Room.SeatOf(member) != nil)
	}
}

// checkState checks a node's answer against the log at the same version.
func (s *simulation) checkState(room *history, state *live.State) {
	if s.readLog(room); room.erased {
		return
	}
	if state.Room.Version >= len(room.versions) {
		s.t.Fatalf("version %d was answered and is not in the log", state.Room.Version)
	}
	wantSame(s.t, "the answered room", state.Room, room.versions[state.Room.Version])
}
