package model

import (
	"cmp"
	"slices"
	"time"

	"golang.org/x/text/language"
)

// PushKind is something that a member can ask to be told of.
type PushKind string

// The kinds.
const (
	PushInvitation PushKind = "INVITATION"
	PushMessage    PushKind = "MESSAGE"
	PushFinish     PushKind = "FINISH"
	PushTurn       PushKind = "TURN"
	PushDaily      PushKind = "DAILY"
)

var pushKinds = []PushKind{PushInvitation, PushMessage, PushFinish, PushTurn, PushDaily}

const (
	defaultDailyHour = 9
	// reminderGrace is how late today's puzzle is still told of, as when the server was off at the hour.
	reminderGrace = 4 * time.Hour
	// FarthestReminder is more than any wait for the next reminder. One that is further off was set by a wrong clock.
	FarthestReminder = 50 * time.Hour
)

// PushSettings are one device's.
type PushSettings struct {
	Endpoints []string
	Kinds     []PushKind
	DailyHour int
	TimeZone  string
	Language  string

	// RemindAt is when today's puzzle is next due, by the wall clock. It is 0 without PushDaily.
	RemindAt Time
	// RemindedOn is the device's day on which it was last due.
	RemindedOn Date
}

// DefaultPushSettings are those of a device at which a member has chosen nothing. A guest has no locale.
func DefaultPushSettings(locale string) PushSettings {
	return PushSettings{
		Kinds:     []PushKind{PushInvitation, PushMessage, PushFinish, PushTurn},
		DailyHour: defaultDailyHour, TimeZone: "UTC", Language: pushLanguage(language.Make(locale)),
	}
}

func pushLanguage(tag language.Tag) string {
	if base, _ := tag.Base(); base.String() == "ko" {
		return "ko"
	}
	return "en"
}

// Wants reports whether the device is to be told of a kind.
func (s PushSettings) Wants(kind PushKind) bool { return slices.Contains(s.Kinds, kind) }

// PushSettingsInput has nil for what stays as it is.
type PushSettingsInput struct {
	Kinds     []PushKind
	DailyHour *int
	TimeZone  *string
	Language  *string
}

// Over returns the settings with the change made.
func (c PushSettingsInput) Over(before PushSettings, wall Time) (s PushSettings, err error) {
	s = before
	if c.Kinds != nil {
		s.Kinds = slices.DeleteFunc(slices.Clone(pushKinds), func(kind PushKind) bool { return !slices.Contains(c.Kinds, kind) })
	}
	if s.DailyHour = valueOr(c.DailyHour, s.DailyHour); s.DailyHour < 0 || s.DailyHour > 23 {
		return s, Errorf(InvalidInput, "dailyHour must be from 0 to 23.").At("dailyHour")
	}
	if c.TimeZone != nil {
		if s.TimeZone, err = CleanTimeZone(*c.TimeZone); err != nil {
			return s, err
		}
	}
	if c.Language != nil {
		tag, err := language.Parse(trim(*c.Language))
		if err != nil {
			return s, Errorf(InvalidInput, "language must be a BCP 47 tag, such as ko or en-GB.").At("language")
		}
		s.Language = pushLanguage(tag)
	}
	switch {
	case !s.Wants(PushDaily):
		s.RemindAt = 0
	case s.RemindAt == 0 || s.DailyHour != before.DailyHour || s.TimeZone != before.TimeZone:
		s.RemindAt = s.hourOn(s.lastHourDay(wall).AddDays(1))
	}
	return s, nil
}

// Remind is for when RemindAt has come. It moves that on to the next day, and reports whether to tell of today's puzzle now.
func (s PushSettings) Remind(wall Time) (after PushSettings, tell bool) {
	if s.RemindAt == 0 {
		return s, false
	}
	day := s.lastHourDay(wall)
	tell = s.RemindAt <= wall && day != s.RemindedOn && wall.Sub(s.hourOn(day)) < reminderGrace
	if s.RemindAt = s.hourOn(day.AddDays(1)); tell {
		s.RemindedOn = day
	}
	return s, tell
}

// zone falls back on UTC for a name that a node with newer zone files has stored.
func (s PushSettings) zone() *time.Location { return cmp.Or(zoneCalled(s.TimeZone), time.UTC) }

// lastHourDay is the latest day whose chosen hour has come.
func (s PushSettings) lastHourDay(wall Time) Date {
	day := DateOf(time.UnixMilli(int64(wall)).In(s.zone()))
	for s.hourOn(day) > wall {
		day = day.AddDays(-1)
	}
	return day
}

// hourOn is when the chosen hour starts on a day, or when the clocks go forward over it.
func (s PushSettings) hourOn(day Date) Time {
	at := time.Date(day.Year(), time.Month(day.Season()/100), int(day)%100, s.DailyHour, 0, 0, 0, s.zone())
	if DateOf(at) < day || DateOf(at) == day && at.Hour() < s.DailyHour {
		_, at = at.ZoneBounds()
	}
	return TimeOf(at)
}
