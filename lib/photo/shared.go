package photo

import (
	"context"
	"errors"

	"golang.org/x/sync/singleflight"
)

// shared runs work once for all who ask for the same key at the same time. If it ends because the caller
// whose work it was has hung up, one of the others starts it again.
func shared[T any](group *singleflight.Group, key string, work func() (T, error)) (T, error) {
	for {
		isOwn := false
		value, err, _ := group.Do(key, func() (any, error) {
			isOwn = true
			return work()
		})
		if isOwn || !errors.Is(err, context.Canceled) {
			made, _ := value.(T) // It is nil after an error.
			return made, err
		}
	}
}
