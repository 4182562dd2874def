package live

import (
	"context"
	"errors"
	"fmt"
	"runtime/debug"

	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/storage"
)

// Do runs a command in a room, and returns once its change is on disk.
func (h *Hub) Do(ctx context.Context, roomID string, command model.Command) (*State, error) {
	return h.DoWith(ctx, roomID, command, nil)
}

// DoWith is Do for a command whose change, if it makes one, also writes to other tables.
func (h *Hub) DoWith(ctx context.Context, roomID string, command model.Command, with storage.Attachment) (*State, error) {
	s, _, err := h.Change(ctx, roomID, command, with)
	return s, err
}

// Change is DoWith that also returns the change that was committed, if there was one.
func (h *Hub) Change(ctx context.Context, roomID string, command model.Command, with storage.Attachment) (*State, model.Change, error) {
	if !model.IsID(roomID) {
		return nil, model.Change{}, model.ErrNoRoom
	}
	r := h.acquire(roomID)
	defer h.release(r)
	return r.do(ctx, command, with)
}

// Create commits the first entry of a new room. It returns storage.ErrConflict if another room has its code or key.
func (h *Hub) Create(ctx context.Context, first model.Change, with storage.Attachment) (*State, error) {
	r := h.acquire(first.Room.ID)
	defer h.release(r)
	if err := h.admit(r, first.Room); err != nil {
		return nil, err
	}
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), storage.CallTimeout)
	defer cancel()
	return r.commit(ctx, new(model.Room), first, with)
}

func (r *room) do(ctx context.Context, command model.Command, with storage.Attachment) (_ *State, none model.Change, err error) {
	defer contain(&err)
	// A caller who hangs up must not leave a change committed and not shown.
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), storage.CallTimeout)
	defer cancel()
	select {
	case r.deciding <- struct{}{}:
		defer func() { <-r.deciding }()
	case <-ctx.Done():
		return nil, none, storage.ErrUnavailable
	}

	// A commit succeeds only on the latest version. Any other answer, such as a refusal, might come of
	// this node's being behind, so it is given only after the room has been read from the database.
	for fresh := false; ; {
		state, answer := r.current()
		if answer == nil {
			// Deadlines get a row of their own, so that an attachment goes only with its command.
			now, step, stepWith := r.hub.clock.Now(), command, with
			overdue := state.Room.Deadline() <= now
			if overdue {
				step, stepWith = nil, nil
			}
			var change model.Change
			if change, answer = state.Room.Decide(step, now, r.hub.rng); change.Room != nil && answer == nil {
				committed, err := r.commit(ctx, state.Room, change, stepWith)
				if !errors.Is(err, storage.ErrConflict) && (err != nil || !overdue) {
					return committed, change, err
				}
				fresh = true
				continue
			}
		}
		if fresh && answer != nil {
			return nil, none, answer
		}
		if fresh {
			return state, none, nil
		}
		if err := r.hub.catchUp(ctx, []*room{r}, state == nil); err != nil {
			return nil, none, err
		}
		fresh = true
	}
}

// commit appends a change and shows it. After ErrConflict the room is up to date again.
func (r *room) commit(ctx context.Context, before *model.Room, change model.Change, with storage.Attachment) (*State, error) {
	commandID := r.hub.rng.Int64() | 1
	err := r.hub.store.Log.Append(ctx, storage.Commit{Before: before, Change: change, CommandID: commandID, With: with})
	if err == nil {
		return r.committed(before, change), nil
	}
	if !errors.Is(err, storage.ErrConflict) && !errors.Is(err, storage.ErrUnavailable) {
		return nil, err
	}

	// The row that is there may be this very one, if the answer to its commit was lost.
	tails, readErr := r.hub.store.Log.Tails(ctx, storage.TailQuery{Have: map[string]int{r.id: before.Version}})
	if readErr != nil {
		return nil, readErr
	}
	tail := tails[r.id]
	if tail == nil {
		if before.Version > 0 {
			r.end()
		}
		if change.Room.Deleted {
			return &State{Room: change.Room}, nil
		}
		return nil, err
	}
	latest, ours, readErr := tail.Onto(before, commandID)
	if readErr != nil {
		return nil, readErr
	}
	r.publish(latest)
	if ours == nil {
		return nil, err
	}
	change.Room = ours
	return r.committed(before, change), nil
}

// committed shows a change that this node has put in the log.
func (r *room) committed(before *model.Room, change model.Change) *State {
	state := r.publish(change.Room)
	if hear := r.hub.onCommit.Load(); hear != nil {
		(*hear)(before, change)
	}
	return state
}

// contain turns a panic into an error. States are immutable, so the room is as it was.
func contain(err *error) {
	if cause := recover(); cause != nil {
		*err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
	}
}
