package model_test

import (
	"errors"
	"fmt"
	"testing"

	. "github.com/jogak-game/jogak/model"
)

func TestOnlyOurOwnErrorsHaveACode(t *testing.T) {
	equal(t, CodeOf(fmt.Errorf("loading: %w", ErrNoRoom.At("roomId"))), NotFound)
	equal(t, ErrNoRoom.Field, nil)
	equal(t, CodeOf(errors.New("disk full")), Internal)
	equal(t, []bool{NotFound.IsRefusal(), Internal.IsRefusal(), RateLimited.IsRefusal(), CodeOf(nil).IsRefusal()}, []bool{true, false, false, false})
}
