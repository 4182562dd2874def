package storage_test

import (
	"bytes"
	"context"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/jogak-game/jogak/internal/jigsaw"
	"github.com/jogak-game/jogak/internal/room"
	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/model/modeltest"
	"github.com/jogak-game/jogak/model/shape"
	"github.com/jogak-game/jogak/storage"
	"github.com/jogak-game/jogak/tools/testkit"
)

// TestSimulationOfAnAlbum has three nodes take an album's commands, one at a time and all at once, over weeks of fake time.
func TestSimulationOfAnAlbum(t *testing.T) {
	simulate(t, func(s *simulation) {
		a := &albumSimulation{simulation: s}
		for i := range 8 {
			a.files = append(a.files, testkit.Picture(120+i, 90))
		}
		s.startAll()
		for range 5 {
			guest := model.Member{ID: model.NewID(s.rng), Nickname: fmt.Sprint("Member ", len(s.members))}
			s.members = append(s.members, guest.ID)
			testkit.Must(s.t, s.nodes[0].store.Sessions.CreateGuest(s.t.Context(), guest, storage.Credential{Hash: guest.ID, MemberID: guest.ID, ExpiresAt: model.Never}))
		}
		for ; s.step < *simulationSteps/4; s.step++ {
			a.act()
			a.check()
		}
		s.need("add", "play", "finish", "skip", "take back", "remove", "pass a place", "race", "same day")
	})
}

type albumSimulation struct {
	*simulation
	files [][]byte
	// album is as it was after the last step, and nil once it is deleted.
	album *model.Album

	mu sync.Mutex
	// photos has whoever added each photo that was answered, and gone those whose deletion was.
	photos map[string]string
	gone   map[string]bool
	// erased are the members whose photos went in this step.
	erased []string
	// takenBack are the photos, and the albums, that no game may have any more.
	takenBack []string
	// days has the photo that each day was seen to have. A skip is the one thing that replaces a photo that is still there.
	days map[model.Date]string
}

func anyOf[T any](rng *rand.Rand, list []T) T { return list[rng.IntN(len(list))] }

func (a *albumSimulation) act() {
	if a.album == nil {
		made, err := a.nodes[0].games.Albums.Albums.Create(a.t.Context(), anyOf(a.rng, a.members), "", "Europe/London")
		testkit.Must(a.t, err)
		a.album, a.photos, a.gone, a.days = made.Album, map[string]string{}, map[string]bool{}, map[model.Date]string{}
	}
	switch roll := a.rng.IntN(100); {
	case roll < 65:
		a.draw(anyOf(a.rng, a.nodes[:]))()
	case roll < 92:
		a.seen["race"]++
		var commands []func()
		for _, n := range a.nodes {
			commands = append(commands, a.draw(n))
		}
		var all sync.WaitGroup
		for _, command := range commands {
			all.Go(command)
		}
		all.Wait()
	default:
		a.stopAll()
		time.Sleep(time.Duration(a.rng.IntN(40)) * time.Hour)
		a.startAll()
	}
}

// draw makes all its random choices now, so that the command that it returns can race.
func (a *albumSimulation) draw(n *node) func() {
	ctx, services, id := a.t.Context(), n.games.Albums, a.album.ID
	anyone, other, file := anyOf(a.rng, a.members), anyOf(a.rng, a.members), anyOf(a.rng, a.files)
	keeper := a.album.Places[slices.IndexFunc(a.album.Places, func(p model.Place) bool { return p.Keeper })].Member.ID
	member, flag, code := anyOf(a.rng, a.album.Places).Member.ID, a.rng.IntN(2) == 0, a.album.Code
	photoID := anyOf(a.rng, append(slices.Sorted(maps.Keys(a.photos)), "none"))
	adder, zone := a.photos[photoID], anyOf(a.rng, []string{"Asia/Seoul", "America/Lima", "Mars/Olympus"})
	note := func(err error, change func()) error {
		if a.mu.Lock(); err == nil {
			change()
		}
		a.mu.Unlock()
		return err
	}
	commands := map[string]func() error{
		"join":   func() error { return failure(services.Albums.Join(ctx, code, anyone)) },
		"leave":  func() error { return services.Albums.Leave(ctx, id, anyone) },
		"remove": func() error { return failure(services.Albums.Remove(ctx, id, keeper, other)) },
		"name a keeper": func() error {
			return failure(services.Albums.Do(ctx, id, keeper, model.SetKeeper(keeper, other, flag)))
		},
		"move": func() error {
			return failure(services.Albums.Do(ctx, id, keeper, model.UpdateAlbum(keeper, nil, &zone)))
		},
		"change the code": func() error {
			return failure(services.Albums.Do(ctx, id, member, model.ChangeAlbumCode(member, n.games.Hub.Rand())))
		},
		"pass a place": func() error {
			link, err := services.Albums.CreatePlaceLink(ctx, id, keeper, member)
			if err != nil {
				return err
			}
			return failure(services.Albums.ClaimPlace(ctx, link.Code, other))
		},
		"add": func() error {
			added, err := services.Photos.Add(ctx, id, member, bytes.NewReader(file), model.PhotoEdit{})
			return note(err, func() {
				if _, known := a.photos[added.ID]; !known {
					a.photos[added.ID] = added.AddedBy.ID
				}
			})
		},
		"turn": func() error {
			return failure(services.Photos.Do(ctx, photoID, adder, model.EditAlbumPhoto(model.PhotoEdit{Rotation: new(90)}, 0)))
		},
		"mark": func() error { return failure(services.Photos.Do(ctx, photoID, member, model.SetNeverDaily(flag))) },
		"take out": func() error {
			return note(services.Photos.Delete(ctx, photoID, member, false), func() { a.gone[photoID] = true })
		},
		"take back": func() error {
			return note(services.Photos.Delete(ctx, photoID, adder, true), func() { a.gone[photoID], a.takenBack = true, append(a.takenBack, photoID) })
		},
		"make a jigsaw": func() error {
			return failure(n.games.Jigsaws.Create(ctx, room.Request{MemberID: anyone}, jigsaw.Order{JigsawOptions: model.JigsawOptions{Pieces: 6, Shape: shape.Classic}, Source: services.Images.Source(photoID, anyone)}))
		},
		"play":   func() error { return failure(services.Days.Play(ctx, id, anyone, nil, new(6))) },
		"finish": func() error { return finishToday(ctx, n, id, member) },
		"skip": func() error {
			// It is also NotFound if the asker loses their place just after the photo has changed.
			err := failure(services.Days.Skip(ctx, id, member))
			if err == nil || model.CodeOf(err) == model.NotFound {
				_ = note(nil, func() { clear(a.days) })
			}
			return err
		},
		"erase": func() error { return services.Albums.Erase(ctx, anyone) },
		"delete": func() error {
			return note(services.Albums.Delete(ctx, id, model.DeleteAlbum(keeper), false), func() { a.takenBack = append(a.takenBack, id) })
		},
	}
	name := anyOf(a.rng, append(slices.Sorted(maps.Keys(commands)), "join", "join", "join", "add", "add", "add", "play", "finish", "skip", "pass a place"))
	if (name == "erase" || name == "delete") && a.rng.IntN(4) > 0 {
		name = "join"
	}
	return func() {
		err := commands[name]()
		if code := model.CodeOf(err); code != "" && !code.IsRefusal() {
			a.t.Errorf("%s: %v", name, err)
		}
		_ = note(err, func() {
			if a.seen[name]++; name == "erase" {
				a.erased = append(a.erased, anyone)
			}
		})
	}
}

func failure[T any](_ T, err error) error { return err }

func finishToday(ctx context.Context, n *node, albumID, memberID string) error {
	state, err := n.games.Albums.Days.Play(ctx, albumID, memberID, nil, new(6))
	if err != nil {
		return err
	}
	cut, err := n.store.Jigsaws.Cut(ctx, state.Room.ID)
	for piece := 0; piece < len(cut) && err == nil; piece++ {
		_, err = n.games.Jigsaws.Do(ctx, testkit.Drop(state.Room.ID, memberID, modeltest.AtHome(cut, piece)))
	}
	return err
}

// albumFaults are queries for rows that must never exist.
var albumFaults = map[string]string{
	"a wrong count of photos":        "albums a WHERE NOT deleted AND photo_count <> (SELECT count(*) FROM album_photos WHERE album_id = a.id)",
	"an album with no keeper":        "albums a WHERE NOT deleted AND NOT EXISTS (SELECT 1 FROM album_members WHERE album_id = a.id AND keeper)",
	"a member of a deleted album":    "album_members JOIN albums ON id = album_id WHERE deleted",
	"a photo twice":                  "album_photos a JOIN album_photos b ON a.album_id = b.album_id AND a.id < b.id AND a.copy_id = b.copy_id",
	"a photo with no copy":           "album_photos p WHERE NOT EXISTS (SELECT 1 FROM photo_uses WHERE album_photo_id = p.id AND photo_id = p.copy_id)",
	"a finish that was not recorded": "album_plays JOIN rooms ON id = room_id WHERE concluded AND finished_at = 0",
	"a jigsaw of another photo than its day's": `album_plays y JOIN album_days d ON d.album_id = y.album_id AND d.day = y.day
		JOIN photo_uses u ON u.room_id = y.room_id WHERE u.from_photo_id <> d.album_photo_id`,
}

func (a *albumSimulation) check() {
	synctest.Wait()
	ctx, faults := a.t.Context(), maps.Clone(albumFaults)
	faults["a game of a photo that was taken back"] = fmt.Sprintf(
		"photo_uses JOIN rooms ON id = room_id WHERE NOT deleted AND (from_photo_id IN ('%[1]s') OR from_album_id IN ('%[1]s'))"+
			" AND (SELECT max(expires_at) FROM room_log WHERE room_id = rooms.id) > %d", strings.Join(a.takenBack, "', '"), model.TimeOf(time.Now()))
	for fault, rows := range faults {
		var found int
		testkit.Must(a.t, a.log.QueryRowContext(ctx, "SELECT count(*) FROM "+rows).Scan(&found))
		wantSame(a.t, fault, found, 0)
	}
	if a.album, _ = a.nodes[0].store.Albums.ByID(ctx, a.album.ID); a.album == nil {
		a.erased = nil
		return
	}
	view, err := a.nodes[1].games.Albums.Albums.Read(ctx, a.album.ID, a.album.Places[0].Member.ID)
	testkit.Must(a.t, err)
	a.checkPhotos(view)
	if a.rng.IntN(3) == 0 {
		a.checkToday(view)
	}
}

// checkPhotos checks that the album has every photo that was answered, but for those that were deleted.
func (a *albumSimulation) checkPhotos(view *model.AlbumView) {
	listed, _, err := a.nodes[2].games.Albums.Photos.List(a.t.Context(), view, 0, 0, storage.Page{First: storage.MaxPageSize})
	testkit.Must(a.t, err)
	for id, adder := range a.photos {
		isListed := slices.ContainsFunc(listed, func(p *model.AlbumPhotoView) bool { return p.ID == id })
		// The member's row stays here, so they may have come back and added the photo while they were being erased.
		a.gone[id] = a.gone[id] || !isListed && slices.Contains(a.erased, adder)
		wantSame(a.t, "whether a photo is listed", isListed, !a.gone[id])
	}
	maps.DeleteFunc(a.photos, func(id, _ string) bool { return a.gone[id] })
	wantSame(a.t, "the number of photos", len(listed), len(a.photos))
	a.erased = nil
}

// checkToday has every node ask at once.
func (a *albumSimulation) checkToday(view *model.AlbumView) {
	var photoIDs [len(a.nodes)]string
	var all sync.WaitGroup
	for i, n := range a.nodes {
		all.Go(func() {
			if day, err := n.games.Albums.Days.Read(a.t.Context(), view, view.Date); err != nil {
				a.t.Error(err)
			} else if day != nil {
				photoIDs[i] = day.AlbumPhoto.ID
			}
		})
	}
	all.Wait()
	wantSame(a.t, "today's photo at each node", slices.Compact(photoIDs[:]), photoIDs[:1])
	if earlier := a.days[view.Date]; earlier != "" && !a.gone[earlier] {
		a.seen["same day"]++
		wantSame(a.t, "today's photo", photoIDs[0], earlier)
	}
	a.days[view.Date] = photoIDs[0]
}
