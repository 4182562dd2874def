package resolvers

import (
	"context"

	"github.com/jogak-game/jogak/graph"
	"github.com/jogak-game/jogak/model"
)

func (q query) PlatformInvitations(ctx context.Context, externalID *string, status *model.InvitationStatus, first int, after *string, games []model.Game) (*graph.InvitationPage, error) {
	return invitationPage(q.Invites.ForPlatform(ctx, externalID, orZero(status), games, pageOf(first, after)))
}

func (m mutation) PlatformUpsertMembers(ctx context.Context, given []*model.PlatformMember) (*graph.PlatformMembersPayload, error) {
	members, err := m.Accounts.UpsertMembers(ctx, values(given))
	if err != nil {
		refusals, err := userErrors(err)
		return &graph.PlatformMembersPayload{UserErrors: refusals}, err
	}
	return &graph.PlatformMembersPayload{Members: pointers(members)}, nil
}

func (m mutation) PlatformRemoveMember(ctx context.Context, externalID string) (*graph.DonePayload, error) {
	return donePayload(m.Accounts.RemoveMember(ctx, externalID))
}

func (m mutation) PlatformCreateSignInLink(ctx context.Context, externalID string, next *string) (*graph.SignInLinkPayload, error) {
	return signInLinkPayload(m.Accounts.PlatformSignInLink(ctx, externalID, orZero(next)))
}

func (memberResolver) ExternalID(ctx context.Context, member *model.Member) (*string, error) {
	caller := RequestOf(ctx).Caller
	if _, signingIn := ancestor[*graph.SessionPayload](ctx); signingIn {
		caller.MemberID = member.ID
	}
	return member.ExternalIDFor(caller.MemberID, caller.Platform), nil
}
