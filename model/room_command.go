package model

import (
	"math/rand/v2"
	"slices"
)

// Command is one request to a room. In the functions that make commands, `by` is the id of the
// member who asks.
type Command func(*draft) error

// Change is an entry for the log and the room after it. The zero Change is "nothing happened".
type Change struct {
	Room  *Room
	Entry Entry
	// Finishes has the result of each round that ended.
	Finishes []Finish
	// At most one of the rest is set: what the command made, to be stored beside the log.
	Message  *Message
	Keepsake *Keepsake
	Replay   *Replay
	Cut      JigsawCut
	// TakenBackID is that of the photo that TakeBackPhoto took out of the room.
	TakenBackID string
}

// Decide lets the deadlines up to now pass, then runs the command, which may be nil. A refused
// command changes nothing, but the Change still has the deadlines that passed.
func (r *Room) Decide(command Command, now Time, rng *rand.Rand) (Change, error) {
	now = max(now, r.At)
	if r.IsGone(now) {
		return Change{}, ErrNoRoom
	}
	d := r.draft(now, rng)
	d.rules().advance(d)
	if command != nil {
		deadlines := len(d.entry.Events)
		refusal := command(d)
		if refusal == nil && len(d.entry.Events) > deadlines {
			refusal = d.checkWritten()
		}
		if refusal != nil {
			change, _ := r.Decide(nil, now, rng)
			return change, refusal
		}
		d.entry.Activity = d.entry.By != "" && !d.passive && len(d.entry.Events) > deadlines
	}
	d.rules().afterCommand(d)
	return d.finish(), nil
}

// Apply returns the room after the next entry of its log. The log starts from the zero Room.
func (r *Room) Apply(entry Entry) *Room {
	next := r.successor(entry.At)
	for _, e := range entry.Events {
		next.applyEvent(e)
	}
	next.close(entry)
	return next
}

// draft is the next room while it is being decided. Only emit may change it.
type draft struct {
	*Room
	entry Entry
	rng   *rand.Rand
	// passive marks a person's command that does not keep the room alive.
	passive bool
	// onlyInLobby is set by OnlyInLobbyIf.
	onlyInLobby bool

	finishes    []Finish
	message     *Message
	keepsake    *Keepsake
	replay      *Replay
	takenBackID string
}

func (r *Room) draft(now Time, rng *rand.Rand) *draft {
	return &draft{Room: r.successor(now), entry: Entry{At: now}, rng: rng}
}

func (d *draft) emit(e event) {
	d.applyEvent(e)
	d.entry.Events = append(d.entry.Events, e)
}

func (d *draft) finish() Change {
	if len(d.entry.Events) == 0 {
		return Change{}
	}
	d.close(d.entry)
	return Change{Room: d.Room, Entry: d.entry, Finishes: d.finishes, Message: d.message, Keepsake: d.keepsake, Replay: d.replay, TakenBackID: d.takenBackID}
}

// successor starts the next version. It copies the parts that events change in place, and shares the rest.
func (r *Room) successor(at Time) *Room {
	next := *r
	next.Version++
	next.At = at
	next.Players = slices.Clone(r.Players)
	if r.state != nil {
		next.state = r.rules().copyState(r)
	}
	return &next
}

func (r *Room) applyEvent(e event) {
	e.apply(r)
	if _, isFrequent := e.(frequent); !isFrequent {
		r.Changed.Room = r.Version
	}
}

func (r *Room) close(entry Entry) {
	r.Written += entry.size()
	if entry.Activity {
		r.ActiveAt = entry.At
	}
	if p := r.player(entry.By); p != nil {
		p.HeardAt = entry.At
	}
}

// seated returns the asker's seat.
func (d *draft) seated(by string) (*Player, error) {
	p := d.SeatOf(by)
	if p == nil {
		return nil, ErrNoRoom
	}
	d.entry.By = p.ID
	return p, nil
}

// host refuses anybody but the host.
func (d *draft) host(by string) error {
	p, err := d.seated(by)
	if err == nil && p.ID != d.HostID {
		return Errorf(NotHost, "Only the host can do that.")
	}
	return err
}

// Check asks whether the command would be refused now, so that a caller can find out before
// doing costly work for it.
func Check(command Command) Command {
	return func(d *draft) error { return command(d.draft(d.At, d.rng)) }
}
