package model

import (
	"strings"
	"time"

	"golang.org/x/text/unicode/norm"
)

// Date is a day of the calendar, in no time zone. Its digits are those of the day, so 4 May 2019 is 20190504. Zero is no date.
type Date int

// DateOf returns the day that a time's own clock shows.
func DateOf(t time.Time) Date { return Date(t.Year()*10000 + int(t.Month())*100 + t.Day()) }

// dateLayouts have no spaces, and dashes in place of dots and slashes.
var dateLayouts = []string{"2006-1-2", "20060102", "2006년1월2일"}

// ParseDate reads a day as people type it with the year first, such as 2019-05-04 or "2019. 5. 4.".
func ParseDate(typed string) (Date, error) {
	text := strings.NewReplacer(" ", "", ".", "-", "/", "-").Replace(trim(norm.NFKC.String(typed)))
	for _, layout := range dateLayouts {
		if day, err := time.Parse(layout, strings.TrimSuffix(text, "-")); err == nil {
			return DateOf(day), nil
		}
	}
	return 0, Errorf(InvalidInput, "A date must be a day of the calendar with its year first, such as 2019-05-04.")
}

// String formats the day as 2019-05-04.
func (d Date) String() string { return d.noonIn(time.UTC).Format(time.DateOnly) }

// Year returns the day's year.
func (d Date) Year() int { return int(d) / 10000 }

// Season is the day without its year, so 4 May is 504.
func (d Date) Season() int { return int(d) % 10000 }

// AddDays returns the day n days later.
func (d Date) AddDays(n int) Date { return DateOf(d.noonIn(time.UTC).AddDate(0, 0, n)) }

func (d Date) noonIn(zone *time.Location) time.Time {
	return time.Date(d.Year(), time.Month(d.Season()/100), int(d)%100, 12, 0, 0, 0, zone)
}

// firstPhotoDay is in the year of the oldest photograph that survives.
const firstPhotoDay Date = 18260101

// CouldBeTakenBy reports whether a photo that exists at a time could have been taken on the day, in any time zone.
func (d Date) CouldBeTakenBy(now Time) bool {
	return d >= firstPhotoDay && d <= DateOf(time.UnixMilli(int64(now)).UTC()).AddDays(1)
}
