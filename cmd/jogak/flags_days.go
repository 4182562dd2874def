package main

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"time"

	"golang.org/x/text/unicode/norm"
)

// days is a flag such as 90d, "90 days" or 90. It takes no other unit, since 3m has two readings.
type days time.Duration

var daysPattern = regexp.MustCompile(`^(\d{1,4}) *(d|days?)?$`)

// UnmarshalText implements encoding.TextUnmarshaler.
func (d *days) UnmarshalText(text []byte) error {
	match := daysPattern.FindStringSubmatch(strings.ToLower(strings.TrimSpace(norm.NFKC.String(string(text)))))
	if match == nil {
		return fmt.Errorf("want a whole number of days up to 9999, such as 90d, but got %q", text)
	}
	count, err := strconv.Atoi(match[1])
	*d = days(time.Duration(count) * 24 * time.Hour)
	return err
}
