package photo

import (
	"regexp"
	"time"
)

// clockForms are the ways in which files write a day. One with its year last and its month as a number is not among
// them, since nothing tells that month from the day.
var clockForms = []struct {
	pattern *regexp.Regexp
	// order puts the pattern's groups as the year, the month and the day, and layout reads them.
	order, layout string
}{
	{regexp.MustCompile(`^(\d{4})\D{1,3}(\d\d?)\D{1,3}(\d\d?)(?:\D|\d\d:|$)`), "$1 $2 $3", "2006 1 2"},                  // 2019:05:04
	{regexp.MustCompile(`^(\d{4})(\d\d)(\d\d)(?:\d{6})?(?:\D|$)`), "$1 $2 $3", "2006 1 2"},                              // 20190504
	{regexp.MustCompile(`^\D*(\d\d?)[ -]([A-Za-z]{3})[a-z]*[ -](\d{4})\b`), "$3 $2 $1", "2006 Jan 2"},                   // Sat, 4 May 2019
	{regexp.MustCompile(`\b([A-Za-z]{3})[a-z]* +(\d\d?),? (?:[\d:]{8} (?:\w+ )?)?(\d{4})\b`), "$3 $1 $2", "2006 Jan 2"}, // Sat May 4 10:00:00 2019
}

var timeOfDay = regexp.MustCompile(`[ T](\d\d:\d\d:\d\d)`)

// readClock returns what a camera's clock showed, or the zero time. An offset from UTC is ignored, so the day is
// the one that it was where the photo was taken.
func readClock(written string) time.Time {
	for _, form := range clockForms {
		match := form.pattern.FindStringSubmatchIndex(written)
		if match == nil {
			continue
		}
		day := string(form.pattern.ExpandString(nil, form.order, written, match))
		if hour := timeOfDay.FindStringSubmatch(written); hour != nil {
			if shown, err := time.Parse(form.layout+" "+time.TimeOnly, day+" "+hour[1]); err == nil {
				return shown
			}
		}
		shown, _ := time.Parse(form.layout, day) // Some phones write the hour after midnight as 24.
		return shown
	}
	return time.Time{}
}
