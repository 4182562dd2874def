package gallery_test

import (
	"path"
	"testing"
	"testing/synctest"
	"time"

	"github.com/jogak-game/jogak/internal/gallery"
	"github.com/jogak-game/jogak/internal/live"
	"github.com/jogak-game/jogak/lib/clock"
	"github.com/jogak-game/jogak/lib/memory"
	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/storage"
	"github.com/jogak-game/jogak/tools/testkit"
)

func TestAPeeksURLStopsWorkingWhenItSaysItWill(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const ann, ben = "ann", "ben"
		ctx := t.Context()
		store, err := storage.Open(ctx, testkit.NewSQLite(t))
		testkit.Must(t, err)
		defer store.Close()
		hub := live.New(store, memory.NewBudget(memory.Host()), model.Links{Key: store.Secrets.ImageKey()}, clock.New(time.Now), live.Random)
		defer hub.Close()
		pictures := gallery.New(gallery.Storage{
			Keepsakes: store.Keepsakes, Photos: store.Photos, Rooms: store.Rooms, SoloGames: store.SoloGames, Space: store.Space,
		}, hub, memory.NewBudget(memory.Host()))
		state, err := hub.CreateParty(ctx, ann, new("Ann"), "", model.SettingsChange{Difficulty: new(model.Normal)})
		testkit.Must(t, err)
		_, err = pictures.SetPhoto(ctx, state.Room.ID, ann, nil)
		testkit.Must(t, err)
		for _, command := range []model.Command{model.Join(ben, "Ben"), model.StartRound(ann)} {
			_, err = hub.Do(ctx, state.Room.ID, command)
			testkit.Must(t, err)
		}
		url, until, err := hub.Peek(ctx, state.Room.ID, ben)
		testkit.Must(t, err)

		time.Sleep(until.Sub(hub.Clock().Now()) - time.Millisecond)
		_, err = pictures.Original(ctx, path.Base(url))
		testkit.Must(t, err)
		time.Sleep(time.Millisecond)
		if _, err = pictures.Original(ctx, path.Base(url)); model.CodeOf(err) != model.NotFound {
			t.Errorf("once it has expired: %v", err)
		}
	})
}
