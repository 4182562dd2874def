package resolvers

import (
	"context"

	"github.com/jogak-game/jogak/graph"
	"github.com/jogak-game/jogak/internal/seat"
	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/storage"
)

func init() {
	declare("Query", fields{"invitation": member, "invitations": member})
	declare("Mutation", fields{
		"inviteMember": {Access: Members, Rate: invitations}, "acceptInvitation": change, "declineInvitation": change, "revokeInvitation": change,
	})
	declare("Subscription", fields{"invitationsUpdated": {Access: Members, Items: storage.MaxPageSize}})
	declare("Invitation", fields{"url": computed, "thumbnailUrl": computed, "deliveries": {Items: 2}})
	declare("MemberPage", fields{"seatedIds": queried})
	declarePages("InvitationPage")
	declarePayloads("InvitationPayload")
}

type invitationResolver struct{ *Services }

func (r root) Invitation() graph.InvitationResolver { return invitationResolver(r) }

type memberPageResolver struct{ *Services }

func (r root) MemberPage() graph.MemberPageResolver { return memberPageResolver(r) }

func (q query) Invitations(ctx context.Context, status *model.InvitationStatus, first int, after *string, games []model.Game) (*graph.InvitationPage, error) {
	return invitationPage(q.Invites.Inbox(ctx, me(ctx), orZero(status), games, pageOf(first, after)))
}

func (q query) Invitation(ctx context.Context, id string) (*model.Invitation, error) {
	return orNull(q.Invites.Received(ctx, id, me(ctx)))
}

func (m mutation) InviteMember(ctx context.Context, roomID, memberID string) (*graph.InvitationPayload, error) {
	return invitationPayload(m.Invites.Invite(ctx, roomID, me(ctx), memberID))
}

func (m mutation) DeclineInvitation(ctx context.Context, invitationID string) (*graph.InvitationPayload, error) {
	return invitationPayload(m.Invites.Decline(ctx, invitationID, me(ctx)))
}

func (m mutation) RevokeInvitation(ctx context.Context, invitationID string) (*graph.InvitationPayload, error) {
	return invitationPayload(m.Invites.Revoke(ctx, invitationID, me(ctx)))
}

func (s subscription) InvitationsUpdated(ctx context.Context, games []model.Game) (<-chan []*model.Invitation, error) {
	return subscribe(ctx, s.Invites.FollowPending(me(ctx), games), nil)
}

func (r memberPageResolver) SeatedIds(ctx context.Context, page *graph.MemberPage, roomID string) ([]string, error) {
	return r.Invites.SeatedAmong(ctx, roomID, me(ctx), page.Nodes)
}

func (r invitationResolver) URL(_ context.Context, invitation *model.Invitation) (string, error) {
	return r.Hub.Links().Invitation(invitation.ID), nil
}

func (r invitationResolver) ThumbnailURL(ctx context.Context, invitation *model.Invitation) (*string, error) {
	return invitation.ThumbnailFor(me(ctx), r.Hub.Links()), nil
}

func invitationPayload(invitation *model.Invitation, err error) (*graph.InvitationPayload, error) {
	refusals, err := userErrors(err)
	return &graph.InvitationPayload{Invitation: invitation, UserErrors: refusals}, err
}

func invitationPage(invitations []*model.Invitation, info storage.PageInfo, err error) (*graph.InvitationPage, error) {
	return &graph.InvitationPage{Nodes: invitations, PageInfo: info}, err
}

func (m mutation) AcceptInvitation(ctx context.Context, invitationID string, nickname *string, games []model.Game, midRound bool) (*graph.RoomPayload, error) {
	state, err := m.Invites.Accept(ctx, invitationID, seat.Request{MemberID: me(ctx), Nickname: nickname, Games: games, OnlyInLobby: !midRound})
	return m.roomPayload(ctx, state, err)
}
