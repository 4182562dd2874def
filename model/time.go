package model

import (
	"math"
	"time"
)

// Time is an instant, in milliseconds since the Unix epoch.
type Time int64

// Never is later than any instant.
const Never Time = math.MaxInt64

// TimeOf converts a wall-clock reading.
func TimeOf(t time.Time) Time { return Time(t.UnixMilli()) }

// Add returns the instant d later.
func (t Time) Add(d time.Duration) Time { return t + Time(d.Milliseconds()) }

// Sub returns how long after earlier t is.
func (t Time) Sub(earlier Time) time.Duration { return time.Duration(t-earlier) * time.Millisecond }

// String formats the instant as RFC 3339, in UTC, with milliseconds.
func (t Time) String() string {
	return time.UnixMilli(int64(t)).UTC().Format("2006-01-02T15:04:05.000Z")
}
