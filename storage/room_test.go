package storage_test

import (
	"bytes"
	"errors"
	"slices"
	"testing"
	"time"

	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/storage"
	"github.com/jogak-game/jogak/tools/testkit"
)

func TestListFollowsSeatsAndHiding(t *testing.T) {
	onBothStores(t, func(t *testing.T, store *storage.Store, _ storage.Config) {
		room := newRoom(t, store, "")
		for _, step := range []struct {
			command        model.Command
			listed, seated bool
		}{
			{model.Join(ben, "Ben"), true, true},
			{model.Hide(ben), false, true},
			{model.Enter(ben), true, true},
			{model.Leave(ben), false, false},
		} {
			room = play(t, store, room, step.command)
			listed, _, err := store.Rooms.ListedIDs(t.Context(), storage.RoomList{MemberID: ben}, storage.Page{First: 10}, room.At)
			testkit.Must(t, err)
			seated, err := store.Rooms.SeatedIDs(t.Context(), ben)
			testkit.Must(t, err)
			wantSame(t, "listed and seated", []bool{slices.Contains(listed, room.ID), slices.Contains(seated, room.ID)}, []bool{step.listed, step.seated})
		}
	})
}

func TestMoveThatWroteOnlyItsLogRowPutsOffExpiry(t *testing.T) {
	onBothStores(t, func(t *testing.T, store *storage.Store, _ storage.Config) {
		room := newRound(t, store)
		room = play(t, store, room, drag(room, 1))
		for _, at := range []model.Time{room.ExpiresAt().Add(-time.Millisecond), room.ExpiresAt()} {
			listed, _, err := store.Rooms.ListedIDs(t.Context(), storage.RoomList{MemberID: ann}, storage.Page{First: 10}, at)
			testkit.Must(t, err)
			testkit.Must(t, store.Sweeper.Run(t.Context(), at))
			lasts := at < room.ExpiresAt()
			wantSame(t, "listed and kept", []bool{len(listed) == 1, load(t, store, room.ID) != nil}, []bool{lasts, lasts})
		}
	})
}

func TestPhotoKeepsEveryByteUntilItIsReplaced(t *testing.T) {
	onBothStores(t, func(t *testing.T, store *storage.Store, _ storage.Config) {
		room := newRoom(t, store, "")
		var everyByte []byte
		for b := range 256 {
			everyByte = append(everyByte, byte(b))
		}
		for _, copies := range []int{4096, 1} {
			images := storage.Images{JPEG: bytes.Repeat(everyByte, copies), Thumbnail: everyByte[:9]}
			old, chosen := room.Photo.ID, model.Photo{ID: model.PhotoID(images.JPEG), Width: 800, Height: 600}
			commit := decide(t, room, model.SetPhoto(ann, chosen))
			commit.With, room = storage.WithPhoto(images), commit.Room
			testkit.Must(t, store.Log.Append(t.Context(), commit))

			for thumbnail, want := range map[bool][]byte{false: images.JPEG, true: images.Thumbnail} {
				got, err := store.Photos.Image(t.Context(), storage.RoomPhoto, room.ID, chosen.ID, thumbnail)
				if err != nil || !bytes.Equal(got, want) {
					t.Errorf("thumbnail %v: %d bytes of %d, %v", thumbnail, len(got), len(want), err)
				}
			}
			if _, err := store.Photos.Image(t.Context(), storage.RoomPhoto, room.ID, old, false); !errors.Is(err, storage.ErrNoImage) {
				t.Errorf("the photo before: %v", err)
			}
		}
	})
}

func TestPresenceLastsAsLongAsItsNodesLease(t *testing.T) {
	onBothStores(t, func(t *testing.T, store *storage.Store, _ storage.Config) {
		room := newRoom(t, store, "")
		here, start, end := storage.Presence{RoomID: room.ID, MemberID: ann}, room.At, room.At.Add(time.Minute)
		online := func(askedBy string, at model.Time) []string {
			tails, err := store.Log.Tails(t.Context(), storage.TailQuery{Have: map[string]int{room.ID: room.Version}, PresenceBesides: askedBy, Now: at})
			testkit.Must(t, err)
			return tails[room.ID].Online
		}
		lastSeen := func() model.Time {
			at, err := store.Presences.LastSeen(t.Context(), here)
			testkit.Must(t, err)
			return at
		}
		wantSame(t, "last seen, before coming", lastSeen(), 0)

		testkit.Must(t, store.Presences.RenewLease(t.Context(), "one", start, end))
		elsewhere := storage.Presence{RoomID: "a room that is gone", MemberID: ann}
		testkit.Must(t, store.Presences.Set(t.Context(), "one", map[storage.Presence]bool{here: true, elsewhere: true}, start))
		wantSame(t, "online, to another node", online("two", end-1), []string{ann})
		wantSame(t, "online, to the node itself", online("one", start), nil)
		wantSame(t, "online, once the lease is over", online("two", end), nil)
		wantSame(t, "last seen, if the node died", lastSeen(), end)

		testkit.Must(t, store.Presences.Set(t.Context(), "one", map[storage.Presence]bool{here: false}, start+5))
		wantSame(t, "online, after leaving", online("two", start+6), nil)
		wantSame(t, "last seen, after leaving", lastSeen(), start+5)
	})
}
