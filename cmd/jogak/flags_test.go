package main

import (
	"net/http"
	"reflect"
	"strings"
	"testing"
)

func parsed(t *testing.T, arguments ...string) commandLine {
	t.Helper()
	var line commandLine
	if _, err := newParser(&line).Parse(arguments); err != nil {
		t.Fatal(err)
	}
	return line
}

func TestABlankVariableIsNotSet(t *testing.T) {
	want, variables := parsed(t), 0
	for _, flag := range newParser(new(commandLine)).Model.Flags {
		for _, name := range flag.Envs {
			variables++
			for _, blank := range []string{"", " \t"} {
				t.Setenv(name, blank)
				if got := parsed(t); !reflect.DeepEqual(got, want) {
					t.Errorf("%s=%q gives %+v, want %+v", name, blank, got, want)
				}
			}
		}
	}
	if fields := reflect.TypeFor[flags]().NumField(); variables < fields {
		t.Errorf("only %d variables were tried, for %d fields", variables, fields)
	}
}

// A script passes this when its variable is not set. It must not make an album of the working folder.
func TestAnEmptyPhotosFlagNamesNoFolder(t *testing.T) {
	if dir := parsed(t, "--photos", "").Photos; dir != "" {
		t.Errorf("it names %s", dir)
	}
}

func TestNoFlagTakesAURLThatLeadsNowhere(t *testing.T) {
	for flag, scheme := range map[string]string{
		"--public-url": "https", "--allow-origin": "https", "--allow-frame": "https", "--login-url": "https",
		"--push-origin": "https", "--webhook-url": "https", "--smtp-url": "smtp", "--acme-url": "https",
	} {
		for typed, want := range map[string]string{
			scheme + "://family.example.org:65535": "",
			scheme + "://0.0.0.0:8080":             "only for listening",
			scheme + "://[::]":                     "only for listening",
			scheme + "://[::ffff:0.0.0.0]":         "only for listening",
			scheme + "://0:8080":                   "only for listening",
			scheme + "://family.example.org:80800": "1 to 65535",
			scheme + "://family.example.org:0":     "1 to 65535",
			"ftp://family.example.org":             "such as",
		} {
			_, err := parsed(t, "--domain", "family.example.org", flag, typed).config()
			if (err == nil) != (want == "") || err != nil && (!strings.HasPrefix(err.Error(), flag) || !strings.Contains(err.Error(), want)) {
				t.Errorf("%s %s: got %v, want %q", flag, typed, err, want)
			}
		}
	}
	for flag, taken := range map[string]bool{"--allow-origin": true, "--public-url": false} {
		if _, err := parsed(t, flag, "capacitor://localhost").config(); (err == nil) != taken {
			t.Errorf("%s with an app's scheme: %v", flag, err)
		}
	}
}

func TestAnOriginIsWrittenAsABrowserWritesIt(t *testing.T) {
	for typed, want := range map[string]string{
		"https://Front.Test/":     "https://front.test",
		"HTTPS://front.test:443":  "https://front.test",
		"http://front.test:443":   "http://front.test:443",
		" http://10.0.0.0:08080 ": "http://10.0.0.0:8080",
		"http://[::1]:80":         "http://[::1]",
		"capacitor://localhost":   "capacitor://localhost",
	} {
		if got, err := parseOrigin(typed); got != want {
			t.Errorf("%s: got %s, %v; want %s", typed, got, err, want)
		}
	}
	for _, typed := range strings.Fields(`* front.test https://front.test/app https://a@front.test https://*.front.test https://조각.test https://:443 https://::`) {
		if got, err := parseOrigin(typed); err == nil {
			t.Errorf("%s was taken as %s, which no browser would send", typed, got)
		}
	}
}

func FuzzOrigin(f *testing.F) {
	f.Add("HTTPS://Jogak.Test:443/")
	f.Add("http://[::1]:8080")
	f.Fuzz(func(t *testing.T, typed string) {
		origin, err := parseOrigin(typed)
		if err != nil {
			return
		}
		if again, err := parseOrigin(origin); again != origin || http.NewCrossOriginProtection().AddTrustedOrigin(origin) != nil {
			t.Errorf("%q became %q, and then %q, %v", typed, origin, again, err)
		}
	})
}
