package model

import "time"

// JigsawLifetime is how long a server keeps a jigsaw that nobody touches. The zero value keeps it for good.
// It is the server's and not the room's, so it is in no log.
type JigsawLifetime struct {
	Idle time.Duration
	// Since is when the server chose it. Idleness counts from then at the earliest, so that every
	// jigsaw shows its date for a whole lifetime before it goes.
	Since Time
}

// endOf is when a jigsaw goes unless somebody plays or chats before then, or nil.
func (l JigsawLifetime) endOf(r *Room) *Time {
	if l.Idle == 0 {
		return nil
	}
	return new(max(r.ActiveAt, l.Since).Add(l.Idle))
}

// IdleSince returns the time after which a jigsaw must have been active to outlast now. It reports
// false while none can have run out.
func (l JigsawLifetime) IdleSince(now Time) (_ Time, canRunOut bool) {
	since := now.Add(-l.Idle)
	return since, l.Idle > 0 && since >= l.Since
}

// EndIfIdle deletes a jigsaw whose lifetime had run out by a time.
func (l JigsawLifetime) EndIfIdle(by Time) Command {
	return func(d *draft) error {
		if valueOr(l.endOf(d.Room), Never) <= by {
			d.emit(&deleted{})
		}
		return nil
	}
}
