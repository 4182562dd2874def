package account

import (
	"context"
	"crypto/subtle"
	"errors"

	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/storage"
)

// HasDoor reports whether a newcomer needs the passphrase or a room's code.
func (s *Service) HasDoor() bool { return s.GuestsWelcome() && s.config.Passphrase != "" }

// OpenDoor refuses a newcomer who has neither the passphrase nor the code of a live room or seat link, if there is a door.
// It tells limit whether each passphrase is wrong. After too many wrong ones limit must refuse the
// right one as well, or guessing could go on.
func (s *Service) OpenDoor(ctx context.Context, passphrase, roomCode string, limit func(wrong bool) error) error {
	if !s.HasDoor() {
		return nil
	}
	if _, err := s.hub.RoomByCode(ctx, roomCode); !errors.Is(err, storage.ErrNoCode) {
		return err
	}
	if _, err := s.hub.SeatByCode(ctx, roomCode); !errors.Is(err, model.ErrNoSeatLink) {
		return err
	}
	if passphrase == "" {
		return model.ErrWrongPassphrase
	}
	typed, wanted := model.Hash(model.PassphraseKey(passphrase)), model.Hash(model.PassphraseKey(s.config.Passphrase))
	right := subtle.ConstantTimeCompare([]byte(typed), []byte(wanted)) == 1
	if err := limit(!right); err != nil || right {
		return err
	}
	return model.ErrWrongPassphrase
}
