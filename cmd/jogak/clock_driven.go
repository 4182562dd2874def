//go:build drivenclock

package main

import (
	"os"
	"time"
)

// This build is for tests that follow a family over several days. Its wall clock starts at
// JOGAK_TEST_TIME, such as 2027-05-04T09:00:00+09:00, and runs on from there.
func init() {
	start, err := time.Parse(time.RFC3339, os.Getenv("JOGAK_TEST_TIME"))
	if err != nil {
		panic(err)
	}
	ahead := time.Until(start)
	wallClock = func() time.Time { return time.Now().Add(ahead) }
}
