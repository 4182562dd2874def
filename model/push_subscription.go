package model

import (
	"crypto/ecdh"
	"encoding/base64"
	"regexp"
	"slices"
	"strings"
)

const (
	// MaxPushSubscriptions is how many a member has. One more ends their oldest, since a browser drops its own without a word.
	MaxPushSubscriptions = 20
	// MaxPushEndpoint is in bytes. Microsoft's are the longest, at about 500.
	MaxPushEndpoint = 2048

	pushAuthBytes = 16
)

// PushSubscription is where a browser takes its notifications, and the keys that they are encrypted for, in base64url.
type PushSubscription struct{ Endpoint, P256dh, Auth string }

var (
	// pushEndpoint is a URL with no user name, fragment, space or backslash, so that every parser finds the same origin in it.
	pushEndpoint = regexp.MustCompile(`^(https?://[\w.:\[\]-]+)(?:/(?:[\w.~:/?@!$&'()*+,;=-]|%[0-9A-Fa-f]{2})*)?$`)

	// browsersPushOrigin matches the services of Google, Mozilla, Apple and Microsoft, as browsers write them.
	// Builds of Chromium other than Chrome's stable one use the numbered host.
	browsersPushOrigin = regexp.MustCompile(`^https://(` + strings.Join([]string{
		`fcm\.googleapis\.com`, `jmt\d+\.google\.com`,
		`updates\.push\.services\.mozilla\.com`,
		`([a-z0-9-]+\.)+push\.apple\.com`,
		`([a-z0-9-]+\.)+notify\.windows\.com`,
	}, "|") + `)$`)
)

// PushOrigins are the push services that the server's owner has named, besides the browsers' own.
type PushOrigins []string

// Check returns an endpoint's origin, and refuses one to which the server may not post.
func (named PushOrigins) Check(endpoint string) (origin string, _ error) {
	if len(endpoint) > MaxPushEndpoint {
		return "", Errorf(InvalidInput, "The endpoint is longer than %d bytes.", MaxPushEndpoint).At("endpoint")
	}
	parts := pushEndpoint.FindStringSubmatch(endpoint)
	if parts == nil || !browsersPushOrigin.MatchString(parts[1]) && !slices.Contains(named, parts[1]) {
		return "", Errorf(InvalidInput, "The endpoint is not a URL at a browser's own push service, or at an origin named by --push-origin.").At("endpoint")
	}
	return parts[1], nil
}

// Clean checks what a client gave, and returns it as it is stored.
func (s PushSubscription) Clean(named PushOrigins) (PushSubscription, error) {
	if _, err := named.Check(s.Endpoint); err != nil {
		return s, err
	}
	public, auth := decodePushKey(s.P256dh), decodePushKey(s.Auth)
	if _, err := ecdh.P256().NewPublicKey(public); err != nil {
		return s, Errorf(InvalidInput, "p256dh must be an uncompressed point of the curve P-256, in base64url.").At("p256dh")
	}
	if len(auth) != pushAuthBytes {
		return s, Errorf(InvalidInput, "auth must be %d bytes, in base64url.", pushAuthBytes).At("auth")
	}
	s.P256dh, s.Auth = base64.RawURLEncoding.EncodeToString(public), base64.RawURLEncoding.EncodeToString(auth)
	return s, nil
}

// decodePushKey also takes plain base64, which is what btoa makes of a key. It returns nil for anything else.
func decodePushKey(text string) []byte {
	key, err := base64.RawURLEncoding.DecodeString(strings.NewReplacer("+", "-", "/", "_").Replace(strings.TrimRight(text, "=")))
	if err != nil {
		return nil
	}
	return key
}
