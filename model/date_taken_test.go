package model_test

import (
	"testing"
	"time"

	. "github.com/jogak-game/jogak/model"
)

func TestWhichClocksAreBelieved(t *testing.T) {
	now := TimeOf(time.Date(2026, time.May, 4, 12, 0, 0, 0, time.UTC))
	for written, want := range map[string]Date{
		"2026-05-05 01:00:00": 20260505, // It is already tomorrow in Kiribati.
		"2026-05-06 00:00:00": 0,
		"1931-03-01 00:00:00": 19310301,
		"1601-01-01 00:00:00": 0,
		"1904-01-01 00:00:00": 0,
		"1969-12-31 16:00:00": 0,
		"1970-01-01 09:00:00": 0,
		"1980-01-01 00:03:10": 0,
		"2000-01-01 00:00:00": 0,
		"2020-01-01 00:00:00": 20200101,
		"2002-12-08 12:00:00": 0,
		"2002-12-08 12:00:01": 20021208,
	} {
		shown, err := time.Parse(time.DateTime, written)
		if got := DayTaken(shown, now); err != nil || got != want {
			t.Errorf("%s is %d (%v), want %d", written, got, err, want)
		}
	}
}
