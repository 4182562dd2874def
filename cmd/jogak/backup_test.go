package main

import (
	"strings"
	"testing"
	"testing/synctest"
	"time"
)

func TestLongWorkShowsItsProgressEverySecond(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var out strings.Builder
		progress := showProgress(&out)
		for done := range int64(2500) {
			time.Sleep(time.Millisecond)
			progress("photos", done+1, 2500)
		}
		if want := "photos: 1,000 of 2,500\nphotos: 2,000 of 2,500\n"; out.String() != want {
			t.Errorf("got %q, want %q", out.String(), want)
		}
	})
}
