package model_test

import (
	"testing"
	"time"

	. "github.com/jogak-game/jogak/model"
)

func TestASoloGameWithNoClockIsNeverLostAndSetsNoTime(t *testing.T) {
	code(t, SoloSetup{Grid: twoByTwo, Untimed: true, OwnLimit: new(60)}.Check(), InvalidInput)
	s := soloWith(t, SoloSetup{Grid: twoByTwo, Untimed: true})
	s.put(0, 0)
	equal(t, s.Deadline(), s.ExpiresAt())
	s.now = s.now.Add(5 * time.Hour)
	s.stands(SoloPlaying, 120_000)
	s.expect(ResetSolo(nil, false, seeded(2)), "")
	s.now = s.now.Add(5 * time.Hour)
	s.put(0, 0, 1, 1, 2, 2, 3, 3)
	s.stands(SoloWon, 120_000)
	equal(t, s.Record(), nil)
}

func TestARecordIsTheTimeThatTheClockRanForAWin(t *testing.T) {
	s := soloWith(t, SoloSetup{Grid: twoByTwo, OwnLimit: new(60), Wait: true})
	s.now += 30_000
	s.put(0, 0)
	s.now += 4_000
	s.expect(PauseSolo(true), "")
	s.now += 500_000
	s.expect(PauseSolo(false), "")
	s.now += 3_250
	equal(t, s.Record(), nil)
	s.put(1, 1, 2, 2, 3, 3)
	equal(t, s.Record(), &BestTime{Grid: twoByTwo, TimeMs: 7_250, SetAt: s.now})

	s.expect(ResetSolo(nil, false, seeded(2)), "")
	s.now += 60_000
	s.stands(SoloLost, 0)
	equal(t, s.Record(), nil)
}

func TestAPictureThatIsMostlyAlikeSetsNoTime(t *testing.T) {
	sky := plain(90, 140, 220)
	for first, counts := range map[*[]byte]bool{&sky: true, new(plain(200, 0, 0)): false} {
		// The third tile is red: so two tiles of four are alike, or three.
		s := soloOf(t, SoloSetup{Grid: twoByTwo}, *first, *first)
		s.put(0, 0, 1, 1, 2, 2, 3, 3)
		equal(t, []any{s.Status, s.Record() != nil}, []any{SoloWon, counts})
	}
}
