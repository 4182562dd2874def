package account

import (
	"context"
	"crypto/rand"
	"time"

	"github.com/jogak-game/jogak/internal/live"
	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/storage"
)

// extendAfter keeps a session in use from costing a write at every request.
const extendAfter = time.Hour

// Session is a member, newly signed in.
type Session struct {
	Token  string
	Member model.Member
}

// SignInLink brings a member to another browser.
type SignInLink struct {
	URL       string
	Code      string
	ExpiresAt model.Time
}

func (s *Service) newSession(memberID string) (token string, stored storage.Credential) {
	token = rand.Text()
	return token, storage.Credential{Hash: model.Hash(token), MemberID: memberID, ExpiresAt: s.sessionEnd()}
}

func (s *Service) sessionEnd() model.Time { return s.clock.Now().Add(model.SessionLifetime) }

// ListsNewcomers reports whether a guest who does not say is in the directory: not where strangers can read it.
func (s *Service) ListsNewcomers() bool { return s.Door() != OpenToAll }

// SignUp creates a guest.
func (s *Service) SignUp(ctx context.Context, nickname string, listed bool) (Session, error) {
	if s.Door() == NoGuests {
		return Session{}, model.Errorf(model.NotAllowed, "This server takes no guests. Sign in through its platform.")
	}
	nickname, err := model.CleanNickname(nickname)
	if err != nil {
		return Session{}, err
	}
	guest := model.Member{ID: model.NewID(live.Random), Nickname: nickname, Listed: listed}
	token, stored := s.newSession(guest.ID)
	return Session{Token: token, Member: guest}, s.store.Sessions.CreateGuest(ctx, guest, stored)
}

// SignIn redeems a typed sign-in code or link, or takes a recovery code.
func (s *Service) SignIn(ctx context.Context, typed string) (Session, error) {
	if code, ok := model.ParseRecoveryCode(typed); ok {
		return s.signInWithRecoveryCode(ctx, code)
	}
	code, ok := model.ParseSignInCode(typed)
	if !ok {
		return Session{}, model.ErrNoSignInLink
	}
	token, stored := s.newSession("")
	member, err := s.store.SignInLinks.Redeem(ctx, model.Hash(code), stored, s.clock.Now())
	return Session{Token: token, Member: member}, err
}

// SignOut revokes the caller's token.
func (s *Service) SignOut(ctx context.Context, caller Caller) error {
	return s.store.Sessions.Delete(ctx, caller.session())
}

// CreateSignInLink makes a link that signs the caller in elsewhere and goes on to next, which may be empty.
func (s *Service) CreateSignInLink(ctx context.Context, caller Caller, next string) (*SignInLink, error) {
	if err := model.CheckPath(next); err != nil {
		return nil, err
	}
	link, stored := NewSignInLink(s.hub.Links(), caller.MemberID, next, s.clock.Now())
	if err := s.store.SignInLinks.CreateOwn(ctx, caller.session(), stored); err != nil {
		return nil, err
	}
	return link, nil
}

// NewSignInLink draws a link, which works once its credential is stored.
func NewSignInLink(links model.Links, memberID, next string, now model.Time) (*SignInLink, storage.Credential) {
	code := model.NewSignInCode(live.Random)
	link := &SignInLink{URL: links.SignIn(code, next), Code: code, ExpiresAt: now.Add(model.SignInLinkLifetime)}
	return link, storage.Credential{Hash: model.Hash(code), MemberID: memberID, ExpiresAt: link.ExpiresAt}
}

// useSessions returns the member of each session that holds, by hash, and counts this as a use.
func (s *Service) useSessions(ctx context.Context, hashes []string) (map[string]string, error) {
	sessions, err := s.store.Sessions.Valid(ctx, hashes, s.clock.Now())
	members, until := map[string]string{}, s.sessionEnd()
	var aged []string
	for _, session := range sessions {
		members[session.Hash] = session.MemberID
		if until.Sub(session.ExpiresAt) > extendAfter {
			aged = append(aged, session.Hash)
		}
	}
	if aged != nil {
		// A database that can't be written can still be read, and the next use tries again.
		if err := s.store.Sessions.Extend(ctx, aged, until); err != nil && model.CodeOf(err) != model.Unavailable {
			return nil, err
		}
	}
	return members, err
}
