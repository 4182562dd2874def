package model

// MaxBestTimes is the number of grids, for each of which a member can have a best time.
const MaxBestTimes = (maxGridSide - minGridSide + 1) * (maxGridSide - minGridSide + 1)

// BestTime is a member's quickest win on one grid.
type BestTime struct {
	Grid
	TimeMs int
	SetAt  Time
}

// Record returns the time of a won game as a candidate for the best, or nil when it does not count.
// It is the time that the clock ran, so the limit and the pauses make no difference.
func (s *Solo) Record() *BestTime {
	if s.Status != SoloWon || !s.counts() {
		return nil
	}
	return &BestTime{Grid: s.Grid, TimeMs: s.LimitSeconds*1000 - s.RemainingMs, SetAt: s.Since}
}

// counts is false with no clock, and for a picture so plain that most tiles fit more than one cell:
// a blank one is won by any order, in a time that no real puzzle could beat.
func (s *Solo) counts() bool { return !s.Untimed && 2*s.interchangeable() <= s.cells() }
