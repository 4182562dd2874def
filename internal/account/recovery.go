package account

import (
	"context"

	"github.com/jogak-game/jogak/internal/live"
	"github.com/jogak-game/jogak/model"
)

// CreateRecoveryCode gives a guest a lasting code for SignIn, in place of any that they had.
func (s *Service) CreateRecoveryCode(ctx context.Context, caller Caller) (*model.RecoveryCode, error) {
	owner, err := s.store.Members.ByID(ctx, caller.MemberID)
	if err != nil {
		return nil, err
	}
	recovery, err := model.NewRecoveryCode(owner, s.hub.Links(), live.Random)
	if err != nil {
		return nil, err
	}
	return recovery, s.store.RecoveryCodes.Set(ctx, caller.session(), model.Hash(recovery.Code), s.clock.Now())
}

// SignOutOthers ends every way into the caller's account but their own token. A lost phone may have made
// or saved their recovery code, so if they have one it is replaced, and the new one is returned.
func (s *Service) SignOutOthers(ctx context.Context, caller Caller) (*model.RecoveryCode, error) {
	// Only a guest has a code to replace.
	recovery, err := model.NewRecoveryCode(model.Member{ID: caller.MemberID}, s.hub.Links(), live.Random)
	if err != nil {
		return nil, err
	}
	if replaced, err := s.store.Sessions.DeleteOthers(ctx, caller.session(), model.Hash(recovery.Code), s.clock.Now()); err != nil || !replaced {
		return nil, err
	}
	return recovery, nil
}

// RecoveryCodeCreatedAt returns when a member made their recovery code, or nil if they have none.
func (s *Service) RecoveryCodeCreatedAt(ctx context.Context, memberID string) (*model.Time, error) {
	return s.store.RecoveryCodes.CreatedAt(ctx, memberID)
}

func (s *Service) signInWithRecoveryCode(ctx context.Context, code string) (Session, error) {
	token, stored := s.newSession("")
	member, err := s.store.RecoveryCodes.Redeem(ctx, model.Hash(code), stored)
	return Session{Token: token, Member: member}, err
}
