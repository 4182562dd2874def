package account

import (
	"context"
	"errors"
	"fmt"

	"github.com/jogak-game/jogak/internal/live"
	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/storage"
)

// Door is what a newcomer needs in order to sign up. A room's code does in place of any passphrase.
type Door string

// The doors. Their names are stored.
const (
	// NoGuests lets no newcomer in.
	NoGuests Door = "no guests"
	// GivenPassphrase asks everybody for the operator's own words.
	GivenPassphrase Door = "given passphrase"
	// OpenToAll asks for nothing.
	OpenToAll Door = "open to all"
	// MadePassphrase asks for the words that Jogak made, of all but those who are at the server's own computer.
	MadePassphrase Door = "made passphrase"

	// unknownDoor is that of a release which kept no record.
	unknownDoor Door = "unknown"
)

var errShortPassphrase = fmt.Errorf(
	"--passphrase is too short: it needs %d letters or digits, or about 4 Hangul syllables; or leave it out, and Jogak makes one", model.MinPassphraseLetters)

// Door returns the strictest door that is asked for.
func (c Config) Door() Door {
	switch {
	case c.NoGuests:
		return NoGuests
	case c.Passphrase != "":
		return GivenPassphrase
	case c.OpenToAll:
		return OpenToAll
	default:
		return MadePassphrase
	}
}

// SetUpDoor is for a node's start. It returns the passphrase if that is of Jogak's making.
func SetUpDoor(ctx context.Context, store *storage.Store, config Config) (made string, _ error) {
	door := config.Door()
	record := string(door)
	// A short passphrase may stay, since a family already knows it, but may not be new.
	if door == GivenPassphrase && model.IsShortPassphrase(config.Passphrase) {
		last, err := store.Secrets.Get(ctx, storage.LastDoor)
		if err != nil {
			return "", err
		}
		if record += " " + model.Hash(model.NicknameKey(config.Passphrase)); last != record && Door(last) != unknownDoor {
			return "", errShortPassphrase
		}
	}
	// Those who were listed behind a door have not asked to be shown to strangers.
	if err := store.Secrets.SetDoor(ctx, record, door == OpenToAll); err != nil || door != MadePassphrase {
		return "", err
	}
	return store.Secrets.Ensure(ctx, storage.Passphrase, model.NewPassphrase(live.Random))
}

// StoredPassphrase is for the operator: the passphrase that Jogak made, or with renew, one in its place.
func StoredPassphrase(ctx context.Context, store *storage.Store, renew bool) (string, error) {
	last, err := store.Secrets.Get(ctx, storage.LastDoor)
	switch {
	case err != nil:
		return "", err
	case Door(last) != MadePassphrase:
		return "", errors.New("the server was last started with --passphrase, --open-to-all or --no-guests; leave those out, and Jogak makes a passphrase")
	case renew:
		passphrase := model.NewPassphrase(live.Random)
		return passphrase, store.Secrets.Set(ctx, storage.Passphrase, passphrase)
	}
	return store.Secrets.Get(ctx, storage.Passphrase)
}

// Door returns this node's door.
func (s *Service) Door() Door { return s.config.Door() }

// AsksPassphrase reports whether a newcomer needs the passphrase or a room's code. local says
// that they are at the server's own computer.
func (s *Service) AsksPassphrase(local bool) bool {
	return s.Door() == GivenPassphrase || s.Door() == MadePassphrase && !local
}

// Knock is what a newcomer brings to the door.
type Knock struct {
	Passphrase, RoomCode string
	// Local is as for AsksPassphrase.
	Local bool
}

// OpenDoor refuses a newcomer who is asked for the passphrase, and has neither it nor the code of a live room or seat link.
// It tells limit whether each passphrase is wrong. After too many wrong ones limit must refuse the
// right one as well, or guessing could go on.
func (s *Service) OpenDoor(ctx context.Context, knock Knock, limit func(wrong bool) error) error {
	if !s.AsksPassphrase(knock.Local) {
		return nil
	}
	if _, err := s.rooms.ByCode(ctx, knock.RoomCode); !errors.Is(err, storage.ErrNoCode) {
		return err
	}
	if _, err := s.seats.ByCode(ctx, knock.RoomCode); !errors.Is(err, model.ErrNoSeatLink) {
		return err
	}
	if knock.Passphrase == "" {
		return model.ErrWrongPassphrase
	}
	passphrase, err := s.passphrase(ctx)
	if err != nil {
		return err
	}
	right := model.SamePassphrase(passphrase, knock.Passphrase)
	if err := limit(!right); err != nil || right {
		return err
	}
	return model.ErrWrongPassphrase
}

// passphrase reads a made one afresh, since the operator can change it while nodes run.
func (s *Service) passphrase(ctx context.Context) (string, error) {
	if s.Door() == GivenPassphrase {
		return s.config.Passphrase, nil
	}
	return s.store.Secrets.Get(ctx, storage.Passphrase)
}
