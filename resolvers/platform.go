package resolvers

import (
	"context"

	"github.com/jogak-game/jogak/graph"
	"github.com/jogak-game/jogak/model"
)

func (q query) PlatformInvitations(ctx context.Context, externalID *string, status *model.InvitationStatus, first int, after *string) (*graph.InvitationPage, error) {
	var invitee model.Member
	if externalID != nil {
		var err error
		if invitee, err = q.Store.PlatformMember(ctx, *externalID); err != nil {
			return nil, err
		}
	}
	return q.invitationPage(ctx, invitee.ID, status, pageOf(first, after))
}

func (m mutation) PlatformUpsertMembers(ctx context.Context, given []*model.PlatformMember) (*graph.PlatformMembersPayload, error) {
	values := make([]model.PlatformMember, len(given))
	for i, member := range given {
		values[i] = *member
	}
	members, err := m.Accounts.UpsertMembers(ctx, values)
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
	_, signingIn := ancestor[*graph.SessionPayload](ctx)
	if caller := RequestOf(ctx).Caller; !member.Guest() && (signingIn || caller.Platform || caller.MemberID == member.ID) {
		return &member.ExternalID, nil
	}
	return nil, nil
}
