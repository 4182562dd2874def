package model

import "math/rand/v2"

const (
	// The code is the URL's fragment, which a browser sends to no server and so to no proxy's log.
	recoveryPath = "/recover#"
	// A recovery code opens a whole account and never expires, so it is the longest of the codes: 90 bits.
	recoveryCodeLength = 20
)

// RecoveryCode signs a guest in on any device, as often as they like, until they make another.
type RecoveryCode struct{ Code, URL string }

// NewRecoveryCode draws a code for a guest. A platform's member gets none: it would outlast whatever
// the platform does to their login.
func NewRecoveryCode(owner Member, links Links, rng *rand.Rand) (*RecoveryCode, error) {
	if !owner.Guest() {
		return nil, Errorf(NotAllowed, "Recovery codes are for guests. Sign in through your platform.").Because("PLATFORM_MEMBER")
	}
	code := newCode(rng, recoveryCodeLength)
	return &RecoveryCode{Code: code, URL: links.Site + recoveryPath + code}, nil
}

// ParseRecoveryCode reads a recovery code or its link as a person types or pastes it.
func ParseRecoveryCode(typed string) (code string, ok bool) {
	return parseCode(typed, recoveryPath, recoveryCodeLength)
}
