package main

import (
	"testing"
	"time"
)

func TestDaysAreReadAsPeopleTypeThem(t *testing.T) {
	for typed, want := range map[string]int{"90d": 90, "90": 90, " 90 Days ": 90, "1 day": 1, "９０ｄ": 90, "0": 0, "3m": -1, "720h": -1, "1.5d": -1, "-1": -1, "99999999": -1} {
		var got days
		err := got.UnmarshalText([]byte(typed))
		if (err != nil) != (want < 0) || err == nil && time.Duration(got) != time.Duration(want)*24*time.Hour {
			t.Errorf("%q gives %s, %v", typed, time.Duration(got), err)
		}
	}
}
