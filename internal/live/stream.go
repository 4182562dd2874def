package live

import (
	"context"
	"reflect"
	"sync"
	"time"

	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/storage"
)

// Stream is a subscription that its reader pulls. Nothing queues up for a slow reader: Next
// gives whatever is current when it is called.
type Stream[T any] struct {
	// Next waits for something new. Its first call does not wait, except for chat.
	Next  func(context.Context) (Update[T], error)
	Close func()
	// Alarm, if set, lets the reader do without a goroutine while there is nothing new.
	Alarm Alarm
}

// Alarm tells a stream's reader when to call Next.
type Alarm interface {
	// Due reports whether Next would return at once.
	Due() bool
	// Set has ring called whenever Due may have become true. ring must not block.
	Set(ring func())
}

// Update is one message of a stream.
type Update[T any] struct {
	Value func() T
	// Share is set when the value is the same for every viewer.
	Share Share
}

// Share returns what render makes of an update. Of the readers who ask with the same key, only
// the first renders. The key must cover all that the rendering depends on.
type Share func(key [32]byte, render func() []byte) []byte

func just[T any](value T) Update[T] { return Update[T]{Value: func() T { return value }} }

type renderings struct {
	mu    sync.Mutex
	known []rendering
}

type rendering struct {
	from  int
	key   [32]byte
	bytes []byte
}

// maxRenderings bounds what a state holds on to, however many different documents ask for it.
const maxRenderings = 8

func (r *renderings) share(from int) Share {
	return func(key [32]byte, render func() []byte) []byte {
		// Those who wait here would otherwise be rendering the same thing.
		r.mu.Lock()
		defer r.mu.Unlock()
		for _, known := range r.known {
			if known.from == from && known.key == key {
				return known.bytes
			}
		}
		bytes := render()
		if bytes != nil && len(r.known) < maxRenderings {
			r.known = append(r.known, rendering{from: from, key: key, bytes: bytes})
		}
		return bytes
	}
}

// rereadInterval bounds how long a lost hint can leave a polled stream behind.
const rereadInterval = 10 * time.Second

// Polled makes a stream of something that is read from the database: at once, at each hint on the
// topic, when `read` said that it would change by itself (0 for never), and now and then. It
// gives the value whenever that differs from the last.
func Polled[T any](store *storage.Store, topic storage.Topic, read func(context.Context) (T, model.Time, error)) *Stream[T] {
	hinted, stop := store.Signal(topic)
	var last *T
	var wait time.Duration
	return &Stream[T]{Close: stop, Next: func(ctx context.Context) (Update[T], error) {
		for {
			select {
			case <-ctx.Done():
				return Update[T]{}, ctx.Err()
			case <-hinted:
			case <-time.After(wait):
			}
			value, changesAt, err := read(ctx)
			if wait = rereadInterval; changesAt != 0 {
				wait = min(wait, changesAt.Sub(Now()))
			}
			switch {
			case last != nil && model.CodeOf(err) == model.Unavailable:
				wait = retryInterval
			case err != nil:
				return Update[T]{}, err
			case last == nil || !reflect.DeepEqual(value, *last):
				last = &value
				return just(value), nil
			}
		}
	}}
}

func pause(ctx context.Context, d time.Duration) error {
	select {
	case <-ctx.Done():
		return ctx.Err()
	case <-time.After(d):
		return nil
	}
}
