package model

import (
	"crypto/hmac"
	"encoding/base64"
	"math/rand/v2"
	"strings"
)

const (
	// The code is the URL's fragment, which a browser sends to no server and so to no proxy's log.
	recoveryPath = "/recover#"
	// A recovery code opens a whole account and never expires, so it is the longest of the codes: 90 bits.
	recoveryCodeLength = 20
)

// RecoveryCode signs a guest in on any device, as often as they like, until they make another.
type RecoveryCode struct {
	Code, URL string
	// Draft is the code, signed for its owner. With it the code can be shown first and stored afterwards, so that
	// a lost answer never replaces a code by one that nobody has seen. The signature keeps out made-up, weak codes.
	Draft string
}

// NewRecoveryCode draws a code for a guest, or given a draft of theirs, returns that draft's code. A platform's
// member gets none: it would outlast whatever the platform does to their login.
func NewRecoveryCode(owner Member, draft *string, links Links, rng *rand.Rand) (*RecoveryCode, error) {
	if !owner.Guest() {
		return nil, Errorf(NotAllowed, "Recovery codes are for guests. Sign in through your platform.").Because("PLATFORM_MEMBER")
	}
	if draft == nil {
		return links.recoveryCode(owner.ID, newCode(rng, recoveryCodeLength)), nil
	}
	code, _, _ := strings.Cut(*draft, ".")
	recovery := links.recoveryCode(owner.ID, code)
	if !hmac.Equal([]byte(recovery.Draft), []byte(*draft)) {
		return nil, Errorf(InvalidInput, "draft must be one that draftRecoveryCode gave to this member.").At("draft")
	}
	return recovery, nil
}

func (l Links) recoveryCode(ownerID, code string) *RecoveryCode {
	signature := base64.RawURLEncoding.EncodeToString(l.sign([]byte("recovery " + ownerID + " " + code)))
	return &RecoveryCode{Code: code, URL: l.Site + recoveryPath + code, Draft: code + "." + signature}
}

// ParseRecoveryCode reads a recovery code or its link as a person types or pastes it.
func ParseRecoveryCode(typed string) (code string, ok bool) {
	return parseCode(typed, recoveryPath, recoveryCodeLength)
}
