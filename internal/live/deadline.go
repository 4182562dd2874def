package live

import (
	"time"

	"github.com/jogak-game/jogak/model"
)

// RetryInterval is the pause before background work tries an unavailable database again.
const RetryInterval = 250 * time.Millisecond

// arm sets the timer for the room's next step. A room that nobody watches
// has no timer: its deadlines are caught up when it is next asked for. The caller has locked mu.
func (r *room) arm() {
	at := model.Never
	if s, err := r.current(); err == nil && len(r.subscribers) > 0 {
		_, at = s.Room.NextStep(s.Online)
	}
	if at == r.timerAt {
		return
	}
	if r.timer != nil {
		r.timer.Stop()
	}
	if r.timerAt = at; at != model.Never {
		r.timer = time.AfterFunc(at.Sub(r.hub.clock.Now()), r.tick)
	}
}

func (r *room) tick() {
	s := r.state.Load()
	command, _ := s.Room.NextStep(s.Online)
	_, _, err := r.do(r.hub.life, command, nil)
	LogUnexpected("deadline", err)
	switch model.CodeOf(err) {
	case "":
	case model.NotFound:
		r.end()
	case model.Unavailable:
		_ = pause(r.hub.life, RetryInterval) // A closed hub has ended the room, so arm sets nothing.
	default:
		_ = pause(r.hub.life, pollInterval)
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	r.timerAt = -1
	r.arm()
}
