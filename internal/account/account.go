// Package account knows who is asking and how they got in. It has a small service for each subject:
// sessions, signing in, the door, members, blocks, the platform, and erasing an account.
package account

import (
	"github.com/jogak-game/jogak/internal/play"
	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/storage"
)

// Config is how people get in.
type Config struct {
	// APIKey opens the platform's fields. Empty means that nothing does.
	APIKey   string
	NoGuests bool
	// Passphrase is the operator's own. Without it Jogak makes one, unless OpenToAll is set.
	Passphrase string
	OpenToAll  bool
	// LoginURL is the platform's page for a signed-out visitor, or empty.
	LoginURL string
}

// Door returns the door that the settings ask for.
func (c Config) Door() model.Door { return model.StrictestDoor(c.NoGuests, c.Passphrase, c.OpenToAll) }

// Services are the package's services, for one node.
type Services struct {
	Sessions *Sessions
	SignIns  *SignIns
	Door     *Door
	Members  *Members
	Blocks   *Blocks
	Platform *Platform
	Erasure  *Erasure
}

// New gives each service the parts of the store and of the rooms' services that it has declared. Close Sessions when the node stops.
func New(store *storage.Store, games *play.Services, config Config) Services {
	clock, links := games.Hub.Clock(), games.Hub.Links()
	sessions := &Sessions{apiKey: config.APIKey, sessions: store.Sessions, hints: store.Hints, links: links, clock: clock}
	sessions.startReviews()
	return Services{
		Sessions: sessions,
		SignIns:  &SignIns{members: store.Members, signInLinks: store.SignInLinks, recoveryCodes: store.RecoveryCodes, links: links, clock: clock},
		Door: &Door{
			Kind: config.Door(), given: config.Passphrase, secrets: store.Secrets, sessions: store.Sessions, rooms: games.Rooms, seatLinks: games.Seats,
			albums: games.Albums.Albums, clock: clock,
		},
		Members: &Members{members: store.Members},
		Blocks:  &Blocks{members: store.Members, blocks: store.Blocks, rooms: games.Hub, clock: clock},
		Platform: &Platform{
			loginURL: config.LoginURL, members: store.Members, signInLinks: store.SignInLinks, rooms: store.Rooms, seats: games.Seats,
			albums: games.Albums.Albums, links: links, clock: clock,
		},
		Erasure: &Erasure{members: store.Members, visits: store.Rooms, messages: store.Messages, keepsakes: store.Keepsakes, rooms: games.Hub, albums: games.Albums.Albums},
	}
}
