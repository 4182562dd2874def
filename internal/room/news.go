package room

import (
	"context"
	"sync"
	"sync/atomic"
	"time"

	"github.com/jogak-game/jogak/internal/live"
	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/storage"
)

// newsDelay is how long a list waits after news, so that all that comes meanwhile costs it one reading.
const newsDelay = time.Second

// MarkSeen records that a member has seen a room as it is now, with or without its chat.
func (s *Service) MarkSeen(ctx context.Context, roomID, memberID string, withChat bool) error {
	state, err := s.hub.Read(ctx, roomID)
	if err != nil {
		return err
	}
	mark, err := state.Room.MarkSeen(memberID, withChat, s.hub.Clock().Now())
	if err != nil {
		return err
	}
	return s.store.Marks.Raise(ctx, roomID, memberID, mark)
}

// Unseen returns, by room, what a member has yet to see from some of their seats.
func (s *Service) Unseen(ctx context.Context, memberID string, seats []*model.SeatView) (map[string]model.Unseen, error) {
	return s.store.Marks.Unseen(ctx, memberID, seats)
}

func (p Page) seats() (seats []*model.SeatView) {
	for _, room := range p.Rooms {
		seats = append(seats, room.Seat())
	}
	return seats
}

// FollowGivenSeat streams a member's newest room while its maker has seated them and they have done nothing there, and otherwise nil.
func (s *Service) FollowGivenSeat(memberID string) *live.Stream[model.GameRoom] {
	// Only the id decides whether an update is due. The view is the one that was read with it.
	var view atomic.Pointer[model.GameRoom]
	ids := live.Polled(s.store.Hints, s.hub.Clock(), storage.RoomListTopic(memberID), func(ctx context.Context) (string, model.Time, error) {
		newest, err := s.readPage(ctx, storage.RoomList{MemberID: memberID, NewestFirst: true}, storage.Page{First: 1}, nil)
		if rooms := s.viewPage(newest, memberID).Rooms; len(rooms) > 0 && newest.states[0].Room.HasUnusedGivenSeat(memberID) {
			view.Store(&rooms[0])
			return rooms[0].Seat().ID, 0, nil
		}
		return "", 0, err
	})
	return live.Map(ids, func(id string) model.GameRoom {
		if id == "" {
			return nil
		}
		return *view.Load()
	})
}

// newsWatcher is the live.Watcher of one list. Besides the list's own topic, it watches for news in the rooms that are listed.
type newsWatcher struct {
	hints live.Watcher

	rooms sync.Mutex
	// stops has a watch for each listed room. It is nil once the list has ended.
	stops map[string]func()

	// timing is taken inside the lock of hints, so nothing that holds it may call them.
	timing sync.Mutex
	wake   func()
	isDue  bool
}

func newNewsWatcher(hints live.Watcher) *newsWatcher {
	return &newsWatcher{hints: hints, stops: map[string]func(){}}
}

// Watch implements live.Watcher.
func (w *newsWatcher) Watch(topic storage.Topic, wake func()) (stop func()) {
	w.setWake(wake)
	unwatch := w.hints.Watch(topic, wake)
	return func() {
		unwatch()
		w.setWake(nil)
		w.rooms.Lock()
		defer w.rooms.Unlock()
		for _, stop := range w.stops {
			stop()
		}
		w.stops = nil
	}
}

func (w *newsWatcher) setWake(wake func()) {
	w.timing.Lock()
	defer w.timing.Unlock()
	w.wake = wake
}

// follow replaces the rooms that are watched.
func (w *newsWatcher) follow(roomIDs []string) {
	w.rooms.Lock()
	defer w.rooms.Unlock()
	if w.stops == nil {
		return
	}
	before := w.stops
	w.stops = map[string]func(){}
	for _, id := range roomIDs {
		w.stops[id] = w.hints.Watch(storage.NewsTopic(id), w.wakeSoon)
	}
	for _, stop := range before {
		stop()
	}
}

func (w *newsWatcher) wakeSoon() {
	w.timing.Lock()
	defer w.timing.Unlock()
	if w.isDue {
		return
	}
	w.isDue = true
	time.AfterFunc(newsDelay, func() {
		w.timing.Lock()
		defer w.timing.Unlock()
		if w.isDue = false; w.wake != nil {
			w.wake()
		}
	})
}
