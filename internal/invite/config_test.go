package invite

import (
	"strings"
	"testing"
)

const testFrom = "Jogak <jogak@example.org>"

func TestABadSettingGetsOneLineThatNamesItAndQuotesNoSecret(t *testing.T) {
	for config, want := range map[Config]string{
		{MailFrom: testFrom}:                                               "--mail-from needs --smtp-url",
		{SMTPURL: "smtp://u:hunter2@mail"}:                                 "--smtp-url needs --mail-from",
		{SMTPURL: "smtp://mail", MailFrom: "Jogak"}:                        "--mail-from: ",
		{SMTPURL: "smtp://mail", MailFrom: "a@example.org, b@example.org"}: "--mail-from: ",
		{SMTPURL: "mail.example.org:587", MailFrom: testFrom}:              "--smtp-url: ",
		{SMTPURL: "https://u:hunter2@mail", MailFrom: testFrom}:            "--smtp-url: ",
		{SMTPURL: "smtp://u:hunter2@", MailFrom: testFrom}:                 "--smtp-url: ",
		{SMTPURL: "smtp://u:hunter2@mail:99999", MailFrom: testFrom}:       "--smtp-url: ",
		{SMTPURL: "smtp://u:hunter2#1@mail", MailFrom: testFrom}:           "--smtp-url: ",
		{SMTPURL: "smtp://u:12/hunter2@mail", MailFrom: testFrom}:          "--smtp-url: ",
		{SMTPURL: "smtp://u:hunter2%@mail", MailFrom: testFrom}:            "--smtp-url: ",
	} {
		_, err := config.mailer()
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
		m, err := Config{SMTPURL: typed, MailFrom: testFrom + "\n"}.mailer()
		if err != nil {
			t.Fatalf("%q: %v", typed, err)
		}
		if got := m.address; got != want {
			t.Errorf("%q: got %s, want %s", typed, got, want)
		}
	}
}
