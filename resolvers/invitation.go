package resolvers

import (
	"context"
	"slices"

	"github.com/jogak-game/jogak/graph"
	"github.com/jogak-game/jogak/internal/live"
	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/storage"
)

func (q query) Invitations(ctx context.Context, status *model.InvitationStatus, first int, after *string) (*graph.InvitationPage, error) {
	return q.invitationPage(ctx, me(ctx), status, pageOf(first, after))
}

func (q query) invitationPage(ctx context.Context, inviteeID string, status *model.InvitationStatus, page storage.Page) (*graph.InvitationPage, error) {
	invitations, info, err := q.Store.Invitations(ctx, inviteeID, orZero(status), page, live.Now())
	return &graph.InvitationPage{Nodes: invitations, PageInfo: info}, err
}

func (q query) Invitation(ctx context.Context, id string) (*model.Invitation, error) {
	return orNull(q.Invites.Received(ctx, id, me(ctx)))
}

func (m mutation) InviteMember(ctx context.Context, roomID, memberID string) (*graph.InvitationPayload, error) {
	return invitationPayload(m.Invites.Invite(ctx, roomID, me(ctx), memberID))
}

func (m mutation) AcceptInvitation(ctx context.Context, invitationID string, nickname *string) (*graph.RoomPayload, error) {
	return m.seated(ctx, nickname, func(nickname string) (*live.State, error) {
		return m.Invites.Accept(ctx, invitationID, me(ctx), nickname)
	})
}

func (m mutation) DeclineInvitation(ctx context.Context, invitationID string) (*graph.InvitationPayload, error) {
	return invitationPayload(m.Invites.Decline(ctx, invitationID, me(ctx)))
}

func (m mutation) RevokeInvitation(ctx context.Context, invitationID string) (*graph.InvitationPayload, error) {
	return invitationPayload(m.Invites.Revoke(ctx, invitationID, me(ctx)))
}

func (s subscription) InvitationsUpdated(ctx context.Context) (<-chan []*model.Invitation, error) {
	return subscribe(ctx, s.Invites.FollowPending(me(ctx)), nil)
}

func (r roomResolver) Invitations(ctx context.Context, room *model.RoomView) ([]*model.Invitation, error) {
	if !room.IsHost() {
		return nil, nil
	}
	all, err := batched(ctx, room, "invitations", func(rooms []*model.RoomView) ([]*model.Invitation, error) {
		return r.Store.InvitationsFrom(ctx, roomIDs(rooms), live.Now())
	})
	return slices.DeleteFunc(slices.Clone(all), func(i *model.Invitation) bool { return i.Room.ID != room.ID }), err
}

func (r invitationResolver) URL(_ context.Context, invitation *model.Invitation) (string, error) {
	return r.Hub.Links().Invitation(invitation.ID), nil
}

func invitationPayload(invitation *model.Invitation, err error) (*graph.InvitationPayload, error) {
	refusals, err := userErrors(err)
	return &graph.InvitationPayload{Invitation: invitation, UserErrors: refusals}, err
}
