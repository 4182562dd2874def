// Package invite makes and answers invitations, and tells the invitees by e-mail, webhook and notification.
package invite

import (
	"context"
	"errors"

	"github.com/jogak-game/jogak/internal/live"
	"github.com/jogak-game/jogak/internal/outbox"
	"github.com/jogak-game/jogak/internal/seat"
	"github.com/jogak-game/jogak/internal/webhook"
	"github.com/jogak-game/jogak/lib/clock"
	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/storage"
)

// Service answers for invitations.
type Service struct {
	store    Storage
	hub      *live.Hub
	seats    *seat.Service
	clock    *clock.Clock
	channels model.Channels
	notify   func(model.Notice)
}

// New checks the configuration, and has the outbox deliver on the channels that are set up.
func New(store Storage, hub *live.Hub, seats *seat.Service, box *outbox.Outbox, hook *webhook.Webhook, notify func(model.Notice), config Config) (*Service, error) {
	mailer, err := config.mailer()
	if err != nil {
		return nil, err
	}
	s := &Service{store: store, hub: hub, seats: seats, clock: hub.Clock(), notify: notify, channels: model.Channels{Email: mailer != nil, Chat: hook.Posts(webhook.InvitationCreated)}}
	if s.channels.Email {
		box.Serve(model.ByEmail, s.sender(mailer.send))
	}
	if s.channels.Chat {
		box.Serve(model.ByChat, s.sender(func(ctx context.Context, n notice) error { return hook.Post(ctx, n.event()) }))
	}
	return s, nil
}

// Invite invites a member into the host's room.
func (s *Service) Invite(ctx context.Context, roomID, hostID, inviteeID string) (*model.Invitation, error) {
	host, err := s.store.Members.ByID(ctx, hostID)
	if err != nil {
		return nil, err
	}
	// A missing member is left for the model to refuse, after it has checked that the asker is the host.
	invitee, err := s.store.Members.SeenBy(ctx, hostID, inviteeID)
	if err != nil && !errors.Is(err, model.ErrNoMember) {
		return nil, err
	}
	offer := model.Offer{NewID: model.NewID(live.Random), Inviter: host, Invitee: invitee, Channels: s.channels}
	if offer.LastAnswer, err = s.store.Invitations.LastAnswer(ctx, invitee.ID, hostID); err != nil {
		return nil, err
	}
	with := storage.WithInvitation(inviteeID, offer.Open)
	if _, err := s.hub.DoWith(ctx, roomID, model.Invite(host, invitee), with); err != nil {
		return nil, err
	}
	invitation, err := s.store.Invitations.To(ctx, roomID, inviteeID, s.clock.Now())
	if err == nil {
		s.notify(invitation.Notice())
	}
	return invitation, err
}

// SeatedAmong tells a room's host which of some members have a seat. Anybody else gets none.
func (s *Service) SeatedAmong(ctx context.Context, roomID, askerID string, members []*model.Member) ([]string, error) {
	state, err := s.hub.Read(ctx, roomID)
	if errors.Is(err, model.ErrNoRoom) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	return state.Room.SeatedAmong(askerID, members, s.clock.Now()), nil
}

// Received finds an invitation that a member was sent.
func (s *Service) Received(ctx context.Context, id, memberID string) (*model.Invitation, error) {
	invitation, err := s.store.Invitations.ByID(ctx, id, s.clock.Now())
	if err != nil {
		return nil, err
	}
	return invitation.For(memberID)
}

// Accept takes the seat that an invitation offers.
func (s *Service) Accept(ctx context.Context, id string, request seat.Request) (*live.State, error) {
	invitation, err := s.Received(ctx, id, request.MemberID)
	if err != nil {
		return nil, err
	}
	return s.seats.Accept(ctx, invitation, request)
}

// Decline turns an invitation down.
func (s *Service) Decline(ctx context.Context, id, memberID string) (*model.Invitation, error) {
	invitation, err := s.Received(ctx, id, memberID)
	if err != nil {
		return nil, err
	}
	if err := s.store.Invitations.Change(ctx, invitation.Room.ID, memberID, model.Settle(model.Declined), s.clock.Now()); err != nil {
		return nil, err
	}
	return s.store.Invitations.ByID(ctx, id, s.clock.Now())
}

// Revoke withdraws an invitation, for the room's host.
func (s *Service) Revoke(ctx context.Context, id, hostID string) (*model.Invitation, error) {
	invitation, err := s.store.Invitations.ByID(ctx, id, s.clock.Now())
	if err != nil {
		return nil, err
	}
	_, err = s.hub.DoWith(ctx, invitation.Room.ID, model.Revoke(hostID), storage.WithInvitation(invitation.Invitee.ID, model.Settle(model.Revoked)))
	if errors.Is(err, model.ErrNoRoom) {
		return nil, model.ErrNoInvitation
	} else if err != nil {
		return nil, err
	}
	return s.store.Invitations.ByID(ctx, id, s.clock.Now())
}

// Inbox pages the invitations that a member was sent. An empty status matches all, as do nil games.
func (s *Service) Inbox(ctx context.Context, memberID string, status model.InvitationStatus, games []model.Game, page storage.Page) ([]*model.Invitation, storage.PageInfo, error) {
	return s.store.Invitations.List(ctx, storage.InvitationFilter{InviteeID: memberID, Status: status, Games: model.GamesOrAll(games)}, page, s.clock.Now())
}

// ForPlatform pages everybody's invitations, or those of one of the platform's members.
func (s *Service) ForPlatform(ctx context.Context, externalID *string, status model.InvitationStatus, games []model.Game, page storage.Page) (_ []*model.Invitation, _ storage.PageInfo, err error) {
	var invitee model.Member
	if externalID != nil {
		if invitee, err = s.store.Members.ByExternalID(ctx, *externalID); err != nil {
			return nil, storage.PageInfo{}, err
		}
	}
	return s.Inbox(ctx, invitee.ID, status, games, page)
}

// SentFrom returns the invitations of some rooms.
func (s *Service) SentFrom(ctx context.Context, roomIDs []string) ([]*model.Invitation, error) {
	return s.store.Invitations.FromRooms(ctx, roomIDs, s.clock.Now())
}

// FollowPending streams a member's newest pending invitations.
func (s *Service) FollowPending(memberID string, games []model.Game) *live.Stream[[]*model.Invitation] {
	return live.Polled(s.store.Hints, s.clock, storage.InvitationsTopic(memberID), func(ctx context.Context) ([]*model.Invitation, model.Time, error) {
		pending, _, err := s.Inbox(ctx, memberID, model.Pending, games, storage.Page{First: storage.MaxPageSize})
		return pending, 0, err
	})
}
