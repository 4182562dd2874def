package model

import (
	"encoding/json"
	"strings"
	"testing"
	"time"
	"unicode/utf8"
)

func TestAnEndpointIsAtABrowsersServiceOrANamedOrigin(t *testing.T) {
	named := PushOrigins{"https://push.family.test", "http://127.0.0.1:8090"}
	for endpoint := range strings.FieldsSeq(`
		https://fcm.googleapis.com/fcm/send/e1:APA91b-_x https://fcm.googleapis.com/wp/x https://jmt17.google.com/fcm/send/x
		https://updates.push.services.mozilla.com/wpush/v2/gAAAA== https://web.push.apple.com/QGx
		https://wns2-par02p.notify.windows.com/w/?token=BQYA%2bx%3d https://push.family.test/x http://127.0.0.1:8090/x http://127.0.0.1:8090`) {
		if origin, err := named.Check(endpoint); err != nil || !strings.HasPrefix(endpoint, origin) {
			t.Errorf("%s: got %q, %v", endpoint, origin, err)
		}
	}
	for _, endpoint := range append(strings.Fields(`
		http://fcm.googleapis.com/x HTTPS://fcm.googleapis.com/x https://FCM.googleapis.com/x https://fcm.googleapis.com./x
		https://fcm.googleapis.com:8443/x https://fcm.googleapis.com:443/x https://fcm.googleapis.com:/x //fcm.googleapis.com/x
		https://fcm.googleapis.com@other.test/x https://a:b@fcm.googleapis.com/x https://other.test\@fcm.googleapis.com/x
		https://other.test#@fcm.googleapis.com/x https://other.test?.push.apple.com/x https://other.test/.push.apple.com/x
		https://fcm.googleapis.com.other.test/x https://xfcm.googleapis.com/x https://fcmxgoogleapis.com/x https://storage.googleapis.com/x
		https://sites.google.com/fcm/send/x https://push.apple.com/x https://.push.apple.com/x https://webpush.apple.com/x
		https://xnotify.windows.com/x https://fcm%2egoogleapis.com/x https://ｆcm.googleapis.com/x https://fcm.googleapis.com/x#y
		https://fcm.googleapis.com/%zz http://push.family.test/x https://push.family.test:8443/x https://a.push.family.test/x
		https://push.family.test.other.test/x http://127.0.0.1:80901/x http://127.0.0.1/x http://127.0.0.1:8090@other.test/x file:///x`),
		"", " https://fcm.googleapis.com/x", "https://fcm.googleapis.com/x\n", "https://fcm.googleapis.com/\x00",
		"https://fcm.googleapis.com/"+strings.Repeat("x", MaxPushEndpoint)) {
		if _, err := named.Check(endpoint); CodeOf(err) != InvalidInput {
			t.Errorf("%.80q: got %v", endpoint, err)
		}
	}
}

func instant(t *testing.T, text string) Time {
	t.Helper()
	at, err := time.Parse("2006-01-02 15:04Z07", text)
	if err != nil {
		t.Fatal(err)
	}
	return TimeOf(at)
}

func remindedAt(t *testing.T, before PushSettings, hour int, zone string, wall Time) PushSettings {
	t.Helper()
	s, err := PushSettingsInput{Kinds: []PushKind{PushDaily}, DailyHour: &hour, TimeZone: &zone}.Over(before, wall)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func TestTodaysPuzzleIsDueOnceADayWhenTheClocksChange(t *testing.T) {
	for _, c := range []struct {
		zone string
		hour int
		// The first is when it is chosen.
		times []string
	}{
		{"Asia/Seoul", 9, []string{"2026-05-01 09:00+09", "2026-05-02 09:00+09", "2026-05-03 09:00+09"}},
		{"America/New_York", 2, []string{"2026-03-06 12:00-05", "2026-03-07 02:00-05", "2026-03-08 03:00-04", "2026-03-09 02:00-04"}},
		{"America/New_York", 1, []string{"2026-10-31 12:00-04", "2026-11-01 01:00-04", "2026-11-02 01:00-05"}},
		{"Europe/Berlin", 2, []string{"2026-03-28 12:00+01", "2026-03-29 03:00+02", "2026-03-30 02:00+02"}},
		{"America/Santiago", 0, []string{"2024-09-07 12:00-04", "2024-09-08 01:00-03", "2024-09-09 00:00-03"}},
	} {
		s := remindedAt(t, PushSettings{}, c.hour, c.zone, instant(t, c.times[0]))
		for _, text := range c.times[1:] {
			due := s.RemindAt
			var first, second bool
			s, first = s.Remind(due)
			if s, second = s.Remind(due.Add(time.Hour)); due != instant(t, text) || !first || second {
				t.Errorf("%s: due at %s, want %s; told %t and %t", c.zone, due, text, first, second)
			}
		}
	}
}

func TestAReminderIsNotLateAtNightOrRepeatedAtAnotherHour(t *testing.T) {
	chosen := remindedAt(t, PushSettings{}, 9, "UTC", instant(t, "2026-05-01 08:00Z"))
	for wall, want := range map[string]bool{"2026-05-01 12:59Z": true, "2026-05-01 13:00Z": false, "2026-05-09 09:30Z": true, "2020-01-01 09:00Z": false} {
		now := instant(t, wall)
		if after, told := chosen.Remind(now); told != want || after.RemindAt <= now || after.RemindAt > now.Add(24*time.Hour) {
			t.Errorf("at %s: told %t, and next due at %s", wall, told, after.RemindAt)
		}
	}
	told, _ := chosen.Remind(chosen.RemindAt)
	later := remindedAt(t, told, 11, "UTC", instant(t, "2026-05-01 10:00Z"))
	if _, again := later.Remind(later.RemindAt); again {
		t.Error("told twice on one day")
	}
}

func TestTheLongestNotificationFitsAndStaysText(t *testing.T) {
	id := strings.Repeat("x", 32)
	for _, typed := range []string{"<", "가", "👨‍👩‍👧‍👦", "{text}"} {
		n := Notice{Kind: PushInvitation, Tag: "INVITATION:" + id, wording: seatedWording, path: "/invitation/" + id, name: strings.Repeat(typed, maxNickname), text: strings.Repeat(typed, maxMessage)}.In("ko")
		message, _ := json.Marshal(n)
		if len(message) > 2600 || !utf8.Valid(message) || !strings.HasPrefix(n.Title, typed+typed) || !strings.HasSuffix(n.Body, typed+"…") {
			t.Errorf("%d bytes: %s", len(message), message)
		}
	}
}
