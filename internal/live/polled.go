package live

import (
	"context"
	"reflect"
	"time"

	"github.com/jogak-game/jogak/lib/clock"
	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/storage"
)

// rereadInterval bounds how long a lost hint can leave a polled stream behind.
const rereadInterval = 10 * time.Second

// Watcher calls wake at each hint on a topic, until stop is called.
type Watcher interface {
	Watch(topic storage.Topic, wake func()) (stop func())
}

// Polled makes a stream of something that is read from the database: at once, at each hint on the
// topic, at the time when `read` said that it would change by itself (0 for never), and now and
// then. It gives the value whenever that differs from the last.
func Polled[T any](hints Watcher, clock *clock.Clock, topic storage.Topic, read func(context.Context) (T, model.Time, error)) *Stream[T] {
	var last *T
	var reread *time.Timer
	stop := func() {}
	return &Stream[T]{
		OnChange: func(wake func()) {
			reread = time.AfterFunc(rereadInterval, wake)
			unwatch := hints.Watch(topic, wake)
			stop = func() { unwatch(); reread.Stop() }
		},
		Close: func() { stop() },
		Next: func(ctx context.Context) (update Update[T], _ error) {
			value, changesAt, err := read(ctx)
			wait := rereadInterval
			if changesAt != 0 {
				wait = min(wait, changesAt.Sub(clock.Now()))
			}
			switch {
			case last != nil && model.CodeOf(err) == model.Unavailable:
				wait = RetryInterval
			case err != nil:
				return update, err
			case last == nil || !reflect.DeepEqual(value, *last):
				last, update = &value, Just(value)
			}
			reread.Reset(wait)
			return update, nil
		},
	}
}
