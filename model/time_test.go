package model_test

import (
	"testing"
	"time"

	. "github.com/jogak-game/jogak/model"
)

func TestATimeIsWrittenInUTCWithMilliseconds(t *testing.T) {
	seoul := time.Date(2026, time.May, 5, 21, 0, 0, 10_999_999, time.FixedZone("KST", 9*3600))
	equal(t, TimeOf(seoul).String(), "2026-05-05T12:00:00.010Z")
}
