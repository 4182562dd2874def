package model

import (
	"math/rand/v2"
	"net/netip"
	"time"
)

const (
	tvPath       = "/tv/"
	tvCodeLength = 6
	// TVCodeLifetime is how long a television waits under one code, and then how long it has to fetch its room.
	TVCodeLifetime = 10 * time.Minute
)

// TV is a television that waits for a room. Its code, which anybody in front of it can read, only
// sends a room to it. What was sent is told only to whoever has its secret.
type TV struct {
	Code      string
	ExpiresAt Time
	// WatchToken is nil until a host has entered the code.
	WatchToken *string
	// SameNetwork says that the host did so from the television's own network, as no guesser far away can.
	SameNetwork bool

	URL string
}

// ErrNoTV is the one answer for a television's code or secret that is wrong, used or expired.
var ErrNoTV = Errorf(NotFound, "No television is waiting with that code. Use the one that is on its screen now.").At("code")

// NewTV draws a television's code and its secret.
func NewTV(now Time, rng *rand.Rand) (tv TV, secret string) {
	return TV{Code: newCode(rng, tvCodeLength), ExpiresAt: now.Add(TVCodeLifetime)}, NewID(rng)
}

// Linked returns the television with the URL for its QR code.
func (tv TV) Linked(links Links) *TV {
	tv.URL = links.Site + tvPath + tv.Code
	return &tv
}

// ParseTVCode reads a television's code or link as a person types or pastes it.
func ParseTVCode(typed string) (code string, ok bool) {
	return parseCode(typed, tvPath, tvCodeLength)
}

// EnsureWatchLink is CreateWatchLink, where nil leaves showJoinCode as it is.
func EnsureWatchLink(by string, showJoinCode *bool) Command {
	return func(d *draft) error {
		return CreateWatchLink(by, valueOr(showJoinCode, d.Watch.ShowJoinCode))(d)
	}
}

// TVNetwork is stored in place of an address. It is hashed with the code, so two televisions can't be linked by it.
// All private addresses count as one network, that of the server's own home.
func TVNetwork(code, address string) string {
	if ip, err := netip.ParseAddr(address); err == nil && (ip.IsPrivate() || ip.IsLoopback()) {
		address = "home"
	}
	return Hash(code + address)
}
