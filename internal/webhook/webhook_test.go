package webhook

import (
	"encoding/base64"
	"log"
	"math"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"
)

const testSecret = "whsec_aHVudGVyMg=="

func TestABadSettingGetsOneLineThatNamesItAndQuotesNoSecret(t *testing.T) {
	const url = "https://example.org/hunter2"
	for _, test := range []struct {
		config Config
		want   string
	}{
		{Config{Secret: "hunter2"}, "--webhook-secret needs --webhook-url"},
		{Config{URL: url}, "--webhook-url needs --webhook-secret"},
		{Config{URL: "example.org/hunter2", Secret: testSecret}, "--webhook-url: "},
		{Config{URL: "ftp://example.org/hunter2", Secret: testSecret}, "--webhook-url: "},
		{Config{URL: "https://example.org:99999/hunter2", Secret: testSecret}, "--webhook-url: "},
		{Config{URL: url, Secret: "whsec_hunter2"}, "--webhook-secret: "},
		{Config{URL: url, Secret: "whsec_"}, "--webhook-secret: "},
		{Config{Events: []string{GameFinished}}, "--webhook-events needs --webhook-url"},
		{
			Config{URL: url, Secret: testSecret, Events: []string{GameFinished, "game.started"}},
			`--webhook-events: there is no event "game.started"; choose from invitation.created, game.finished`,
		},
	} {
		_, err := New(test.config)
		if err == nil || !strings.HasPrefix(err.Error(), test.want) || strings.Contains(err.Error(), "hunter2") || strings.Contains(err.Error(), "\n") {
			t.Errorf("%+v: got %v, want %s…", test.config, err, test.want)
		}
	}
}

func TestSettingsAreReadAsPeopleTypeThem(t *testing.T) {
	for _, test := range []struct {
		typed                []string
		invitations, results bool
	}{
		{nil, true, false},
		{[]string{""}, true, false},
		{[]string{"game.finished"}, false, true},
		{[]string{"Game.Finished", " game.finished", ""}, false, true},
		{[]string{"invitation.created", "game.finished"}, true, true},
		{[]string{"invitation.created, game.finished\n"}, true, true},
		{[]string{"invitation.created game.finished"}, true, true},
	} {
		w, err := New(Config{URL: "https://example.org ", Secret: testSecret + "\n", Events: test.typed})
		if err != nil || w.Posts(InvitationCreated) != test.invitations || w.Posts(GameFinished) != test.results {
			t.Errorf("%q: got %+v and %v", test.typed, w, err)
		}
	}
	if w, err := New(Config{}); err != nil || w.Posts(InvitationCreated) {
		t.Errorf("with no URL: got %+v and %v", w, err)
	}
}

func TestAShortWebhookSecretWorksWithAWarning(t *testing.T) {
	defer log.SetOutput(log.Writer())
	for length, warned := range map[int]bool{1: true, 23: true, 24: false} {
		var logged strings.Builder
		log.SetOutput(&logged)
		encoded := base64.StdEncoding.EncodeToString([]byte(strings.Repeat("k", length)))
		_, err := New(Config{URL: "https://example.org", Secret: "whsec_" + encoded})
		if err != nil || strings.Contains(logged.String(), "WARN webhook secret is too short") != warned || strings.Contains(logged.String(), encoded) {
			t.Errorf("with %d bytes: got %v, and the log has %q", length, err, logged.String())
		}
	}
}

func TestAWebhookFollowsNoRedirectAndItsErrorsQuoteNoURL(t *testing.T) {
	site := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch r.URL.Path {
		case "/moved/hunter2":
			http.Redirect(w, r, "/login", http.StatusFound)
		case "/broken/hunter2":
			panic(http.ErrAbortHandler)
		}
	}))
	defer site.Close()
	for path, delivered := range map[string]bool{"/fine/hunter2": true, "/moved/hunter2": false, "/broken/hunter2": false} {
		w, err := New(Config{URL: site.URL + path, Secret: testSecret})
		if err != nil {
			t.Fatal(err)
		}
		if err := w.Post(t.Context(), Event{MessageID: "msg_1"}); delivered != (err == nil) || err != nil && strings.Contains(err.Error(), "hunter2") {
			t.Errorf("%s: got %v", path, err)
		}
	}
}

func TestRetryAfterIsSecondsOrADate(t *testing.T) {
	now := time.Date(2026, 1, 1, 12, 0, 0, 0, time.UTC)
	for header, want := range map[string]time.Duration{
		"120": 2 * time.Minute, "Thu, 01 Jan 2026 12:05:00 GMT": 5 * time.Minute, "Thu, 01 Jan 2026 11:00:00 GMT": 0,
		"": 0, "-5": 0, "soon": 0, "99999999999999999999": math.MaxUint32 * time.Second,
	} {
		if got := retryAfter(header, now); got != want {
			t.Errorf("%q: got %v, want %v", header, got, want)
		}
	}
}
