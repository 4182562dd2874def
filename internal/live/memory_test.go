package live_test

import (
	"errors"
	"testing"
	"time"

	"github.com/jogak-game/jogak/internal/play"
	rooms "github.com/jogak-game/jogak/internal/room"

	"github.com/jogak-game/jogak/internal/jigsaw"
	"github.com/jogak-game/jogak/internal/live"
	"github.com/jogak-game/jogak/lib/clock"
	"github.com/jogak-game/jogak/lib/memory"
	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/model/modeltest"
	"github.com/jogak-game/jogak/model/shape"
	"github.com/jogak-game/jogak/storage"
	"github.com/jogak-game/jogak/tools/testkit"
)

func TestRoomsStayWithinTheirBudgetAndLargeOnesKeepNoSmallOneOut(t *testing.T) {
	onFakeTime(t, func(f fixture) {
		// There is memory for two large jigsaws and a party, and for no cut between drops.
		budget := memory.NewBudget(1 << 30)
		budget.Rooms, budget.CutCache = memory.NewPool(1<<20).Share(memory.Limits{Bytes: 400 << 10, OwnerBytes: 300 << 10}), 0
		f.games = play.Start(f.store, budget, model.Links{}, clock.New(time.Now), live.Random)
		var ids []string
		for range 3 {
			photo, images := model.Photo{ID: model.PhotoID(nil), Width: 4000, Height: 3000}, storage.Images{JPEG: []byte{0}, Thumbnail: []byte{0}}
			made, err := f.games.Jigsaws.Create(f.Context(), rooms.Request{MemberID: ann, Nickname: new("Ann")}, jigsaw.Order{JigsawOptions: model.JigsawOptions{Pieces: 700, Shape: shape.Classic}, Source: testkit.StoredPhoto(photo, images)})
			testkit.Must(f, err)
			ids = append(ids, made.Room.ID)
		}
		first, err := f.games.Rooms.Follow(f.Context(), ids[0], ann)
		testkit.Must(f, err)
		second, err := f.games.Rooms.Follow(f.Context(), ids[1], ann)
		testkit.Must(f, err)
		if _, err := f.games.Hub.Read(f.Context(), ids[2]); !errors.Is(err, model.ErrNoMemory) {
			f.Errorf("a third open jigsaw got %v", err)
		}
		f.lobby()

		first.Close()
		cut, err := f.store.Jigsaws.Cut(f.Context(), ids[2])
		testkit.Must(f, err)
		if dropped, err := f.games.Jigsaws.Do(f.Context(), testkit.Drop(ids[2], ann, modeltest.AtHome(cut, 0))); err != nil || dropped.Scored != 1 {
			f.Errorf("once the first was left, a drop in the third gave %v, %v", dropped, err)
		}
		second.Close()
		if f.games.Close(); budget.Rooms.Taken()+budget.Loads.Taken()+budget.Cutting.Taken() != 0 {
			f.Error("memory was not given back")
		}
	})
}
