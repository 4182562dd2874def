package account

import (
	"context"
	"errors"

	"github.com/jogak-game/jogak/internal/live"
	"github.com/jogak-game/jogak/lib/clock"
	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/storage"
)

// Secrets is what the door needs of the stored secrets.
type Secrets interface {
	Get(ctx context.Context, name storage.Secret) (string, error)
	Set(ctx context.Context, name storage.Secret, value string) error
	Ensure(ctx context.Context, name storage.Secret, value string) (string, error)
	SetDoor(ctx context.Context, door string, unlistGuests bool) error
}

// Door signs newcomers up, if they bring what it asks for.
type Door struct {
	Kind model.Door
	// given is the operator's own passphrase, if there is one.
	given    string
	secrets  Secrets
	sessions interface {
		CreateGuest(ctx context.Context, guest model.Member, session storage.Credential) error
		CreateGuestWithKey(ctx context.Context, guest model.Member, session, key storage.Credential, now model.Time) error
		BeginByKey(ctx context.Context, keyHash string, session storage.Credential, now model.Time) (model.Member, error)
	}
	rooms interface {
		ByCode(ctx context.Context, typed string) (*live.State, error)
	}
	seatLinks interface {
		ByCode(ctx context.Context, typed string) (*model.OfferedSeat, error)
	}
	albums interface {
		ByCode(ctx context.Context, typed string) (*model.AlbumSummary, error)
		PlaceByCode(ctx context.Context, typed string) (*model.OfferedPlace, error)
	}
	clock *clock.Clock
}

// SetUpDoor records the door at a node's start. It returns the passphrase if that is of Jogak's making.
func SetUpDoor(ctx context.Context, secrets Secrets, config Config) (made string, _ error) {
	last, err := secrets.Get(ctx, storage.LastDoor)
	if err != nil {
		return "", err
	}
	door := config.Door()
	record, err := door.Record(config.Passphrase, last)
	if err != nil {
		return "", err
	}
	if err := secrets.SetDoor(ctx, record, !door.ListsGuests()); err != nil || door != model.MadePassphrase {
		return "", err
	}
	return secrets.Ensure(ctx, storage.Passphrase, model.NewPassphrase(live.Random))
}

// StoredPassphrase is for the operator: the passphrase that Jogak made, or with renew, one in its place.
func StoredPassphrase(ctx context.Context, secrets Secrets, renew bool) (string, error) {
	last, err := secrets.Get(ctx, storage.LastDoor)
	switch {
	case err != nil:
		return "", err
	case model.Door(last) != model.MadePassphrase:
		return "", errors.New("the server was last started with --passphrase, --open-to-all or --no-guests; leave those out, and Jogak makes a passphrase")
	case renew:
		passphrase := model.NewPassphrase(live.Random)
		return passphrase, secrets.Set(ctx, storage.Passphrase, passphrase)
	}
	return secrets.Get(ctx, storage.Passphrase)
}

// Newcomer is somebody who asks to sign up, with what they bring to the door.
type Newcomer struct {
	Nickname string
	// Listed is nil if they leave it to the door.
	Listed               *bool
	Passphrase, RoomCode string
	// ForSeat says that they want an account only for a seat in the room of RoomCode.
	ForSeat bool
	// Key is their own secret, with which a sign-up that is sent again finds the guest whom it made. It may be empty.
	Key string
	// Local says that they are at the server's own computer.
	Local bool
}

// SignUp creates a guest. It tells limit whether each passphrase that it compares is wrong. After too
// many wrong ones limit must refuse the right one as well, or guessing could go on.
func (s *Door) SignUp(ctx context.Context, newcomer Newcomer, limit func(wrong bool) error) (Session, error) {
	keyHash, err := model.SignUpKeyHash(newcomer.Key)
	if err != nil {
		return Session{}, err
	}
	session, refusal := s.createGuest(ctx, newcomer, keyHash, limit)
	if refusal == nil || keyHash == "" {
		return session, refusal
	}
	// The key is looked up last, since its guest may have been made meanwhile, and even have taken the nickname or the last seat.
	token, stored := newSession("", s.clock.Now())
	guest, err := s.sessions.BeginByKey(ctx, keyHash, stored, s.clock.Now())
	if errors.Is(err, model.ErrNoMember) {
		return Session{}, refusal
	}
	return Session{Token: token, Member: guest}, err
}

func (s *Door) createGuest(ctx context.Context, newcomer Newcomer, keyHash string, limit func(wrong bool) error) (Session, error) {
	if err := s.admit(ctx, newcomer, limit); err != nil {
		return Session{}, err
	}
	guest, err := s.Kind.NewGuest(newcomer.Nickname, newcomer.Listed)
	if err == nil && newcomer.ForSeat {
		err = s.checkSeat(ctx, newcomer)
	}
	if err != nil {
		return Session{}, err
	}
	guest.ID = model.NewID(live.Random)
	now := s.clock.Now()
	token, stored := newSession(guest.ID, now)
	session := Session{Token: token, Member: guest}
	if keyHash == "" {
		return session, s.sessions.CreateGuest(ctx, guest, stored)
	}
	key := storage.Credential{Hash: keyHash, MemberID: guest.ID, ExpiresAt: now.Add(model.SignUpKeyLifetime)}
	return session, s.sessions.CreateGuestWithKey(ctx, guest, stored, key, now)
}

func (s *Door) checkSeat(ctx context.Context, newcomer Newcomer) error {
	state, err := s.rooms.ByCode(ctx, newcomer.RoomCode)
	if err != nil {
		return err
	}
	return state.Room.CheckNewcomer(newcomer.Nickname)
}

// admit refuses a newcomer who is asked for the passphrase, and has neither it nor the code of a live room, an album, a seat or a place.
func (s *Door) admit(ctx context.Context, newcomer Newcomer, limit func(wrong bool) error) error {
	if !s.Kind.AsksPassphrase(newcomer.Local) {
		return nil
	}
	if _, err := s.rooms.ByCode(ctx, newcomer.RoomCode); !errors.Is(err, storage.ErrNoCode) {
		return err
	}
	if _, err := s.seatLinks.ByCode(ctx, newcomer.RoomCode); !errors.Is(err, model.ErrNoSeatLink) {
		return err
	}
	if _, err := s.albums.ByCode(ctx, newcomer.RoomCode); !errors.Is(err, model.ErrNoAlbumCode) {
		return err
	}
	if _, err := s.albums.PlaceByCode(ctx, newcomer.RoomCode); !errors.Is(err, model.ErrNoPlaceLink) {
		return err
	}
	if newcomer.Passphrase == "" {
		return model.ErrWrongPassphrase
	}
	passphrase, err := s.passphrase(ctx)
	if err != nil {
		return err
	}
	right := model.SamePassphrase(passphrase, newcomer.Passphrase)
	if err := limit(!right); err != nil || right {
		return err
	}
	return model.ErrWrongPassphrase
}

// passphrase reads one that Jogak made from the database each time, since the operator can change it while nodes run.
func (s *Door) passphrase(ctx context.Context) (string, error) {
	if s.Kind == model.GivenPassphrase {
		return s.given, nil
	}
	return s.secrets.Get(ctx, storage.Passphrase)
}
