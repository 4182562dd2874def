package photo

import (
	"context"
	"errors"
	"testing"
	"testing/synctest"

	"github.com/jogak-game/jogak/lib/memory"
	"github.com/jogak-game/jogak/model"
)

func TestDownloadsShareAnImageAndAreBounded(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		studio, loads := NewStudio(memory.NewBudget(12*250)), 0
		download := func(key string) (finish func(), err error) {
			request, end := context.WithCancel(t.Context())
			image, err := studio.Download(request, key, func() ([]byte, error) { loads++; return make([]byte, 100), nil })
			if err == nil && len(image) != 100 {
				t.Errorf("%s has %d bytes", key, len(image))
			}
			return func() { end(); synctest.Wait() }, err
		}
		var readers []func()
		for range 50 {
			finish, err := download("sea")
			must(t, err)
			readers = append(readers, finish)
		}
		_, err := download("hill")
		if must(t, err); loads != 2 {
			t.Errorf("two images took %d loads", loads)
		}

		for _, finish := range readers {
			_, err = download("garden")
			checkRefusal(t, err, model.Unavailable, "Try again")
			finish()
		}
		_, err = download("garden")
		must(t, err)
	})
}

func TestAFailedDownloadIsNotRemembered(t *testing.T) {
	studio, errDown := newStudio(), errors.New("the database is down")
	if _, err := studio.Download(t.Context(), "sea", func() ([]byte, error) { return nil, errDown }); !errors.Is(err, errDown) {
		t.Fatalf("got %v", err)
	}
	if image, err := studio.Download(t.Context(), "sea", func() ([]byte, error) { return []byte("waves"), nil }); string(image) != "waves" {
		t.Errorf("got %q, %v", image, err)
	}
}

func TestAReaderWhoHangsUpDoesNotFailTheOthers(t *testing.T) {
	studio := newStudio()
	first, hangUp := context.WithCancel(t.Context())
	loading, failed := make(chan struct{}), make(chan error)
	go func() {
		_, err := studio.Download(first, "sea", func() ([]byte, error) { close(loading); <-first.Done(); return nil, first.Err() })
		failed <- err
	}()
	<-loading
	got := make(chan []byte)
	go func() {
		image, _ := studio.Download(t.Context(), "sea", giving([]byte("waves")))
		got <- image
	}()
	await(t, "the second reader", func() bool {
		studio.downloads.mu.Lock()
		defer studio.downloads.mu.Unlock()
		return studio.downloads.images["sea"].readers == 2
	})
	hangUp()
	if err, image := <-failed, <-got; !errors.Is(err, context.Canceled) || string(image) != "waves" {
		t.Errorf("the first reader got %v, and the second %q", err, image)
	}
}
