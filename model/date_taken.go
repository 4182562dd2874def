package model

import (
	"slices"
	"time"
)

// unsetClockDays are where clocks start when nobody has set them. 31 December 1969 is Unix's start, west of Greenwich.
var unsetClockDays = []Date{18991230, 19000101, 19040101, 19691231, 19700101, 19800101, 20000101}

// stuckClock is what the cameras of some Android phones write in every photo.
var stuckClock = time.Date(2002, time.December, 8, 12, 0, 0, 0, time.UTC)

// DayTaken returns the day of a time in a photo's file, or no date if that time can't be believed.
// The time is what the camera's clock showed, given as if in UTC.
func DayTaken(shown time.Time, now Time) Date {
	day := DateOf(shown)
	if !day.CouldBeTakenBy(now) || slices.Contains(unsetClockDays, day) || shown.Equal(stuckClock) {
		return 0
	}
	return day
}
