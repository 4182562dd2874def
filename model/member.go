package model

import (
	"errors"
	"net/mail"
	"slices"
	"strconv"
	"strings"
	"time"

	"golang.org/x/text/language"
)

const (
	// SessionLifetime is how long a token lasts from its last use.
	SessionLifetime = 400 * 24 * time.Hour
	// SignInLinkLifetime is how long a sign-in link can be redeemed.
	SignInLinkLifetime = 10 * time.Minute

	maxMembersPerSync = 1000
	maxExternalID     = 255
	maxEmail          = 254
)

// Member is a guest, or a member of the platform that hosts the game.
type Member struct {
	ID       string
	Nickname string
	Listed   bool
	// ExternalID, Email and Locale are set by the platform, and are empty for a guest.
	ExternalID string
	Email      string
	Locale     string
}

// ErrNoMember is the one answer for a member who is missing, or whom the asker may not see.
var ErrNoMember = Errorf(NotFound, "There is no such member.")

// Guest reports whether the member signed up by themself.
func (m Member) Guest() bool { return m.ExternalID == "" }

// Tag tells namesakes apart.
func (m Member) Tag() string { return strings.ToUpper(m.ID[:4]) }

// IsCalled reports whether a name is the member's id, nickname or tag, or nickname and then tag, however it is typed.
func (m Member) IsCalled(name string) bool {
	tag := "#" + m.Tag()
	return slices.ContainsFunc([]string{m.ID, m.Nickname, m.Tag(), tag, m.Nickname + m.Tag(), m.Nickname + tag}, func(own string) bool {
		return written(own) == written(name)
	})
}

// ExternalIDFor returns the platform's id of the member, which only the platform and they may know.
func (m Member) ExternalIDFor(viewerID string, viewerIsPlatform bool) *string {
	if m.Guest() || !viewerIsPlatform && viewerID != m.ID {
		return nil
	}
	return &m.ExternalID
}

// PlatformMember is a member as the platform describes them.
type PlatformMember struct {
	ExternalID string
	Nickname   string
	Email      *string
	Locale     *string
	Listed     bool
}

// CleanPlatformMembers checks a whole batch. The members that it returns have no ID yet.
func CleanPlatformMembers(given []PlatformMember) ([]Member, error) {
	if len(given) > maxMembersPerSync {
		return nil, Errorf(LimitReached, "Send at most %d members at a time.", maxMembersPerSync).Because("TOO_MANY_AT_ONCE").At("members")
	}
	members := make([]Member, len(given))
	seen := map[string]bool{}
	for i, one := range given {
		m, err := one.clean()
		if err == nil && seen[m.ExternalID] {
			err = Errorf(InvalidInput, "The externalId %q comes twice.", m.ExternalID).At("externalId")
		}
		if refusal, refused := errors.AsType[*Error](err); refused {
			return nil, refusal.At(append([]string{"members", strconv.Itoa(i)}, refusal.Field...)...)
		}
		members[i], seen[m.ExternalID] = m, true
	}
	return members, nil
}

// IsExternalID reports whether a platform may use this as a member's id.
func IsExternalID(id string) bool {
	return strings.TrimSpace(id) != "" && len(id) <= maxExternalID && IsPlainText(id)
}

func (p PlatformMember) clean() (m Member, err error) {
	m = Member{ExternalID: p.ExternalID, Listed: p.Listed}
	if err := CheckExternalID(p.ExternalID, "externalId"); err != nil {
		return m, err
	}
	if m.Nickname, err = CleanNickname(p.Nickname); err != nil {
		return m, err
	}
	if email := strings.TrimSpace(valueOr(p.Email, "")); email != "" {
		address, err := mail.ParseAddress(email)
		if err != nil || len(email) > maxEmail || !IsPlainText(email) {
			return m, Errorf(InvalidInput, "email must be one address, such as name@example.org.").At("email")
		}
		// Without its name, and with its local part quoted where it has to be.
		m.Email = strings.Trim((&mail.Address{Address: address.Address}).String(), "<>")
	}
	if locale := strings.TrimSpace(valueOr(p.Locale, "")); locale != "" {
		tag, err := language.Parse(locale)
		if err != nil {
			return m, Errorf(InvalidInput, "locale must be a BCP 47 tag, such as ko or en-GB.").At("locale")
		}
		m.Locale = tag.String()
	}
	return m, nil
}
