package account

import (
	"context"

	"github.com/jogak-game/jogak/internal/live"
	"github.com/jogak-game/jogak/lib/clock"
	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/storage"
)

// SignIns lets a member in on another device, by a sign-in link or a recovery code.
type SignIns struct {
	members interface {
		ByID(ctx context.Context, id string) (model.Member, error)
	}
	signInLinks interface {
		CreateOwn(ctx context.Context, session, link storage.Credential) error
		Redeem(ctx context.Context, codeHash string, session storage.Credential, now model.Time) (model.Member, error)
	}
	recoveryCodes interface {
		Set(ctx context.Context, session storage.Credential, hash string, now model.Time) error
		CreatedAt(ctx context.Context, memberID string) (*model.Time, error)
		Redeem(ctx context.Context, codeHash string, session storage.Credential) (model.Member, error)
	}
	links model.Links
	clock *clock.Clock
}

// SignInLink brings a member to another browser.
type SignInLink struct {
	URL       string
	Code      string
	ExpiresAt model.Time
}

// SignIn redeems a typed sign-in code or link, or takes a recovery code.
func (s *SignIns) SignIn(ctx context.Context, typed string) (Session, error) {
	token, stored := newSession("", s.clock.Now())
	if code, ok := model.ParseRecoveryCode(typed); ok {
		member, err := s.recoveryCodes.Redeem(ctx, model.Hash(code), stored)
		return Session{Token: token, Member: member}, err
	}
	code, ok := model.ParseSignInCode(typed)
	if !ok {
		return Session{}, model.ErrMalformedSignIn
	}
	member, err := s.signInLinks.Redeem(ctx, model.Hash(code), stored, s.clock.Now())
	return Session{Token: token, Member: member}, err
}

// CreateLink makes a link that signs the caller in elsewhere and goes on to next, which may be empty.
func (s *SignIns) CreateLink(ctx context.Context, caller Caller, next string) (*SignInLink, error) {
	if err := model.CheckPath(next); err != nil {
		return nil, err
	}
	link, stored := NewSignInLink(s.links, caller.MemberID, next, s.clock.Now())
	if err := s.signInLinks.CreateOwn(ctx, caller.Session(), stored); err != nil {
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

// DraftRecoveryCode draws a code for a guest, and stores nothing.
func (s *SignIns) DraftRecoveryCode(ctx context.Context, memberID string) (*model.RecoveryCode, error) {
	return s.recoveryCode(ctx, memberID, nil)
}

func (s *SignIns) recoveryCode(ctx context.Context, memberID string, draft *string) (*model.RecoveryCode, error) {
	owner, err := s.members.ByID(ctx, memberID)
	if err != nil {
		return nil, err
	}
	return model.NewRecoveryCode(owner, draft, s.links, live.Random)
}

// CreateRecoveryCode gives a guest a lasting code for SignIn, in place of any that they had: the draft's, or a new one.
func (s *SignIns) CreateRecoveryCode(ctx context.Context, caller Caller, draft *string) (*model.RecoveryCode, error) {
	recovery, err := s.recoveryCode(ctx, caller.MemberID, draft)
	if err != nil {
		return nil, err
	}
	return recovery, s.recoveryCodes.Set(ctx, caller.Session(), model.Hash(recovery.Code), s.clock.Now())
}

// RecoveryCodeCreatedAt returns when a member made their recovery code, or nil if they have none.
func (s *SignIns) RecoveryCodeCreatedAt(ctx context.Context, memberID string) (*model.Time, error) {
	return s.recoveryCodes.CreatedAt(ctx, memberID)
}
