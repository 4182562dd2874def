package resolvers

import (
	"context"

	"github.com/jogak-game/jogak/graph"
	"github.com/jogak-game/jogak/model"
)

func init() {
	declare("Query", fields{"platformInvitations": platform, "platformGuests": platform, "platformRooms": platform, "platformResults": platform})
	declare("Mutation", fields{
		"platformUpsertMembers": platform, "platformRemoveMember": platform, "platformCreateSignInLink": platform,
		"platformDeleteRoom": platform, "platformRemoveGuest": platform,
	})
	declare("Member", fields{"externalId": computed})
	declare("PlatformRoom", fields{"members": jigsawPlayers})
	declare("PlatformMembersPayload", fields{"members": {Items: 1000}})
	declare("GameResult", fields{"standings": jigsawPlayers})
	declarePages("PlatformRoomPage", "GameResultPage")
	declarePayloads("PlatformMembersPayload")
}

type memberResolver struct{}

func (root) Member() graph.MemberResolver { return memberResolver{} }

func (q query) PlatformInvitations(ctx context.Context, externalID *string, status *model.InvitationStatus, first int, after *string, games []model.Game) (*graph.InvitationPage, error) {
	return invitationPage(q.Invites.ForPlatform(ctx, externalID, orZero(status), games, pageOf(first, after)))
}

func (m mutation) PlatformUpsertMembers(ctx context.Context, given []*model.PlatformMember) (*graph.PlatformMembersPayload, error) {
	members, err := m.Accounts.Platform.UpsertMembers(ctx, values(given))
	if err != nil {
		refusals, err := userErrors(err)
		return &graph.PlatformMembersPayload{UserErrors: refusals}, err
	}
	return &graph.PlatformMembersPayload{Members: pointers(members)}, nil
}

func (m mutation) PlatformRemoveMember(ctx context.Context, externalID string) (*graph.DonePayload, error) {
	return donePayload(m.Accounts.Platform.RemoveMember(ctx, externalID))
}

func (m mutation) PlatformCreateSignInLink(ctx context.Context, externalID string, next *string) (*graph.SignInLinkPayload, error) {
	return signInLinkPayload(m.Accounts.Platform.CreateSignInLink(ctx, externalID, orZero(next)))
}

func (memberResolver) ExternalID(ctx context.Context, member *model.Member) (*string, error) {
	caller := RequestOf(ctx).Caller
	if _, signingIn := ancestor[*graph.SessionPayload](ctx); signingIn {
		caller.MemberID = member.ID
	}
	return member.ExternalIDFor(caller.MemberID, caller.Platform), nil
}

func (q query) PlatformGuests(ctx context.Context, search *string, first int, after *string) (*graph.MemberPage, error) {
	guests, info, err := q.Accounts.Platform.Guests(ctx, orZero(search), pageOf(first, after))
	return &graph.MemberPage{Nodes: pointers(guests), PageInfo: info}, err
}

func (q query) PlatformRooms(ctx context.Context, memberID *string, first int, after *string) (*graph.PlatformRoomPage, error) {
	rooms, info, err := q.Accounts.Platform.Rooms(ctx, memberID, pageOf(first, after))
	return &graph.PlatformRoomPage{Nodes: rooms, PageInfo: info}, err
}

func (q query) PlatformResults(ctx context.Context, first int, after *string) (*graph.GameResultPage, error) {
	results, info, err := q.Results.List(ctx, pageOf(first, after))
	return &graph.GameResultPage{Nodes: results, PageInfo: info}, err
}

func (m mutation) PlatformDeleteRoom(ctx context.Context, roomID string) (*graph.DonePayload, error) {
	return m.done(ctx, roomID, model.CloseRoom)
}

func (m mutation) PlatformRemoveGuest(ctx context.Context, memberID string) (*graph.DonePayload, error) {
	return donePayload(m.Accounts.Erasure.RemoveGuest(ctx, memberID))
}
