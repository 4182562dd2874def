// Package play starts the services of rooms, games and albums on one database, and gives each the queries that it declares.
package play

import (
	"math/rand/v2"

	"github.com/jogak-game/jogak/internal/album"
	"github.com/jogak-game/jogak/lib/photo"

	"github.com/jogak-game/jogak/internal/chat"
	"github.com/jogak-game/jogak/internal/folder"
	"github.com/jogak-game/jogak/internal/gallery"
	"github.com/jogak-game/jogak/internal/jigsaw"
	"github.com/jogak-game/jogak/internal/keepsake"
	"github.com/jogak-game/jogak/internal/live"
	"github.com/jogak-game/jogak/internal/party"
	"github.com/jogak-game/jogak/internal/room"
	"github.com/jogak-game/jogak/internal/seat"
	"github.com/jogak-game/jogak/internal/solo"
	"github.com/jogak-game/jogak/internal/sweep"
	"github.com/jogak-game/jogak/internal/tv"
	"github.com/jogak-game/jogak/lib/clock"
	"github.com/jogak-game/jogak/lib/memory"
	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/storage"
)

// Services are one node's.
type Services struct {
	Hub       *live.Hub
	Rooms     *room.Service
	Seats     *seat.Service
	Chat      *chat.Service
	TVs       *tv.Service
	Gallery   *gallery.Service
	Keepsakes *keepsake.Service
	Parties   *party.Service
	Jigsaws   *jigsaw.Service
	Solo      *solo.Service
	Albums    album.Services
	Folder    *folder.Service

	stopSweeping func()
}

// Start starts them. rng is used from many goroutines; outside simulations it is live.Random.
func Start(store *storage.Store, budget *memory.Budget, links model.Links, clock *clock.Clock, rng *rand.Rand) *Services {
	hub := live.New(live.Storage{Log: store.Log, Presences: store.Presences, Pointers: store.Pointers, Hints: store.Hints}, budget, links, clock, rng)
	rooms := room.New(room.Storage{Rooms: store.Rooms, Marks: store.Marks, Members: store.Members, Hints: store.Hints}, hub, store.Jigsaws.Lifetime())
	studio := photo.NewStudio(budget)
	pictures := gallery.New(gallery.Storage{
		Invitations: store.Invitations, Keepsakes: store.Keepsakes, Photos: store.Photos, Rooms: store.Rooms, SoloGames: store.SoloGames, Space: store.Space,
		Drawings: store.Drawings,
	}, hub, studio)
	files := folder.New(folder.Storage{Folders: store.Folders, Files: store.FolderFiles, Requests: store.FolderRequests, Log: store.Log, Hints: store.Hints}, studio, clock, rng)
	jigsaws := jigsaw.New(store.Jigsaws, hub, rooms, budget)
	return &Services{
		Hub: hub, Rooms: rooms, Gallery: pictures, Jigsaws: jigsaws, Folder: files,
		Seats:     seat.New(seat.Storage{Rooms: store.Rooms, Presences: store.Presences, SeatLinks: store.SeatLinks}, hub, rooms),
		Chat:      chat.New(store.Messages, hub),
		TVs:       tv.New(store.TVs, store.Hints, hub),
		Keepsakes: keepsake.New(store.Keepsakes, hub),
		Parties:   party.New(hub, rooms, pictures),
		Solo:      solo.New(solo.Storage{BestTimes: store.BestTimes, Photos: store.Photos, SoloGames: store.SoloGames, Hints: store.Hints}, pictures, links, clock),
		Albums: album.New(album.Storage{
			Albums: store.Albums, PlaceLinks: store.PlaceLinks, Photos: store.AlbumPhotos, Images: store.AlbumImages, Games: store.AlbumGames,
			Days: store.AlbumDays, Candidates: store.Candidates, Members: store.Members, Space: store.Space, Hints: store.Hints,
		}, hub, jigsaws, studio, files),

		stopSweeping: sweep.Start(store.Sweeper, clock, jigsaws.EndIdle),
	}
}

// Close sweeps once more, and stops the timers and workers. The streams should have been closed first.
func (s *Services) Close() {
	s.Folder.Close()
	s.stopSweeping()
	s.Hub.Close()
}
