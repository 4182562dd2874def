package live_test

import (
	"testing"
	"testing/synctest"
	"time"

	rooms "github.com/jogak-game/jogak/internal/room"

	"github.com/jogak-game/jogak/internal/jigsaw"
	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/model/shape"
	"github.com/jogak-game/jogak/storage"
	"github.com/jogak-game/jogak/tools/testkit"
)

func (f fixture) jigsaw() *model.Room {
	photo, images := model.Photo{ID: model.PhotoID(nil), Width: 1600, Height: 1200}, storage.Images{JPEG: []byte{0}, Thumbnail: []byte{0}}
	state, err := f.games.Jigsaws.Create(f.Context(), rooms.Request{MemberID: ann, Nickname: new("Ann")}, jigsaw.Order{JigsawOptions: model.JigsawOptions{Pieces: 12, Shape: shape.Classic}, Source: testkit.StoredPhoto(photo, images)})
	testkit.Must(f, err)
	return f.do(state.Room.ID, model.Join(ben, "Ben"))
}

// followPointers returns a function that gives the batch that is due, or nil, and one that ends the stream.
func (f fixture) followPointers(roomID, memberID string) (next func() *model.PointerUpdate, stop func()) {
	stream, err := f.games.Hub.Pointers().Follow(f.Context(), roomID, model.Viewer{MemberID: memberID})
	testkit.Must(f, err)
	f.Cleanup(stream.Close)
	return func() *model.PointerUpdate {
		synctest.Wait()
		update, err := stream.Next(f.Context())
		if testkit.Must(f, err); update.Value == nil {
			return nil
		}
		return update.Value()
	}, stream.Close
}

func TestPointersComeTwentyTimesASecondAndLapse(t *testing.T) {
	onFakeTime(t, func(f fixture) {
		room := f.jigsaw()
		next, _ := f.followPointers(room.ID, ann)
		next()
		batches := 0
		for x := range 200 {
			testkit.Must(f, f.games.Hub.Pointers().Drag(f.Context(), room.ID, ben, model.Drag{Pieces: []int{1}, To: model.Point{X: float64(x)}}))
			if time.Sleep(5 * time.Millisecond); next() != nil {
				batches++
			}
		}
		if batches != 21 || f.storedVersion(room.ID) != room.Version {
			f.Errorf("a second's drags made %d batches and %d rows", batches, f.storedVersion(room.ID)-room.Version)
		}

		time.Sleep(model.PointerLifetime - 6*time.Millisecond)
		if _, err := f.games.Jigsaws.Do(f.Context(), testkit.Drop(room.ID, ann, model.Drop{Piece: 1})); model.CodeOf(err) != model.PieceHeld || next() != nil {
			f.Errorf("just before the hold lapses: %v", err)
		}
		time.Sleep(time.Millisecond)
		if lapsed := next(); lapsed == nil || len(lapsed.Pointers) != 0 {
			f.Errorf("when it lapses: %+v", lapsed)
		}
		_, err := f.games.Jigsaws.Do(f.Context(), testkit.Drop(room.ID, ann, model.Drop{Piece: 1}))
		testkit.Must(f, err)
	})
}

func TestAPointerGoesWithItsPlayersLastSubscription(t *testing.T) {
	onFakeTime(t, func(f fixture) {
		room := f.jigsaw()
		next, _ := f.followPointers(room.ID, ann)
		_, closePhone := f.followPointers(room.ID, ben)
		_, closeTablet := f.followPointers(room.ID, ben)
		testkit.Must(f, f.games.Hub.Pointers().Drag(f.Context(), room.ID, ben, model.Drag{Pieces: []int{1}}))
		closePhone()
		time.Sleep(time.Second)
		withOne := len(next().Pointers)
		closeTablet()
		if withNone := len(next().Pointers); withOne != 1 || withNone != 0 {
			f.Errorf("%d pointers with one subscription left, and %d with none", withOne, withNone)
		}
	})
}
