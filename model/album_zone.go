package model

import (
	"strings"
	"sync"
	"time"
	_ "time/tzdata" // The container, and some hosts, have no zone files.
	"unicode"
)

const maxZoneName = 64

// zones has the time zones that have been loaded, by their names.
var zones sync.Map

// CleanTimeZone returns the IANA name that somebody typed, whatever its case and spacing.
func CleanTimeZone(typed string) (string, error) {
	zone := zoneCalled(strings.ReplaceAll(trim(typed), " ", "_"))
	if zone == nil {
		return "", Errorf(InvalidInput, "There is no time zone called %.64q. Give an IANA name, such as Asia/Seoul or UTC.", typed).At("timeZone")
	}
	return zone.String(), nil
}

func zoneCalled(name string) *time.Location {
	if zone, loaded := zones.Load(name); loaded {
		return zone.(*time.Location)
	}
	for _, spelling := range []string{name, capitalised(name), strings.ToUpper(name)} {
		// Go also takes "Local", and a host's zone folder has files in lower case, such as localtime.
		// Those would differ from node to node.
		if spelling == "" || len(spelling) > maxZoneName || !unicode.IsUpper(rune(spelling[0])) || spelling == "Local" || strings.ContainsAny(spelling, `.\`) || strings.Contains(spelling, "//") {
			continue
		}
		if zone, err := time.LoadLocation(spelling); err == nil {
			zones.Store(spelling, zone)
			return zone
		}
	}
	return nil
}

// capitalised starts each word with a capital, as in America/New_York.
func capitalised(name string) string {
	previous := '/'
	return strings.Map(func(r rune) (written rune) {
		if written = unicode.ToLower(r); !unicode.IsLetter(previous) {
			written = unicode.ToUpper(r)
		}
		previous = r
		return written
	}, name)
}

// DayAt returns the album's day at an instant.
func (a *Album) DayAt(at Time) Date {
	zone := zoneCalled(a.TimeZone)
	if zone == nil { // A node with newer zone files has stored a name that this one lacks.
		zone = time.UTC
	}
	return DateOf(time.UnixMilli(int64(at)).In(zone))
}
