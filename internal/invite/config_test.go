package invite

import (
	"encoding/base64"
	"log"
	"strings"
	"testing"

	"github.com/jogak-game/jogak/model"
)

const (
	testFrom   = "Jogak <jogak@example.org>"
	testSecret = "whsec_aHVudGVyMg=="
)

func TestABadSettingGetsOneLineThatNamesItAndQuotesNoSecret(t *testing.T) {
	for config, want := range map[Config]string{
		{MailFrom: testFrom}:                                                 "--mail-from needs --smtp-url",
		{SMTPURL: "smtp://u:hunter2@mail"}:                                   "--smtp-url needs --mail-from",
		{SMTPURL: "smtp://mail", MailFrom: "Jogak"}:                          "--mail-from: ",
		{SMTPURL: "smtp://mail", MailFrom: "a@example.org, b@example.org"}:   "--mail-from: ",
		{SMTPURL: "mail.example.org:587", MailFrom: testFrom}:                "--smtp-url: ",
		{SMTPURL: "https://u:hunter2@mail", MailFrom: testFrom}:              "--smtp-url: ",
		{SMTPURL: "smtp://u:hunter2@", MailFrom: testFrom}:                   "--smtp-url: ",
		{SMTPURL: "smtp://u:hunter2@mail:99999", MailFrom: testFrom}:         "--smtp-url: ",
		{SMTPURL: "smtp://u:hunter2#1@mail", MailFrom: testFrom}:             "--smtp-url: ",
		{SMTPURL: "smtp://u:12/hunter2@mail", MailFrom: testFrom}:            "--smtp-url: ",
		{SMTPURL: "smtp://u:hunter2%@mail", MailFrom: testFrom}:              "--smtp-url: ",
		{WebhookSecret: "hunter2"}:                                           "--webhook-secret needs --webhook-url",
		{WebhookURL: "https://example.org/hunter2"}:                          "--webhook-url needs --webhook-secret",
		{WebhookURL: "example.org/hunter2", WebhookSecret: testSecret}:       "--webhook-url: ",
		{WebhookURL: "ftp://example.org/hunter2", WebhookSecret: testSecret}: "--webhook-url: ",
		{WebhookURL: "https://example.org", WebhookSecret: "whsec_hunter2"}:  "--webhook-secret: ",
		{WebhookURL: "https://example.org", WebhookSecret: "whsec_"}:         "--webhook-secret: ",
	} {
		_, err := config.senders()
		if err == nil || !strings.HasPrefix(err.Error(), want) || strings.Contains(err.Error(), "hunter2") || strings.Contains(err.Error(), "\n") {
			t.Errorf("%+v: got %v, want %s…", config, err, want)
		}
	}
}

func TestSettingsAreReadAsPeopleTypeThem(t *testing.T) {
	for typed, want := range map[string]string{
		"smtp://mail":                          "mail:25",
		" SMTPS://mail/\n":                     "mail:465",
		"smtp://me@example.org:p@ss@[::1]:587": "[::1]:587",
	} {
		senders, err := Config{SMTPURL: typed, MailFrom: testFrom + "\n", WebhookURL: "https://example.org ", WebhookSecret: testSecret + "\n"}.senders()
		if err != nil {
			t.Fatalf("%q: %v", typed, err)
		}
		if got := senders[model.ByEmail].(*mailer).address; got != want {
			t.Errorf("%q: got %s, want %s", typed, got, want)
		}
	}
}

func TestAShortWebhookSecretWorksWithAWarning(t *testing.T) {
	defer log.SetOutput(log.Writer())
	for length, warned := range map[int]bool{1: true, 23: true, 24: false} {
		var logged strings.Builder
		log.SetOutput(&logged)
		encoded := base64.StdEncoding.EncodeToString([]byte(strings.Repeat("k", length)))
		_, err := webhookFor("https://example.org", "whsec_"+encoded)
		if err != nil || strings.Contains(logged.String(), "WARN webhook secret is too short") != warned || strings.Contains(logged.String(), encoded) {
			t.Errorf("with %d bytes: got %v, and the log has %q", length, err, logged.String())
		}
	}
}
