// Package invite makes and answers invitations, and tells the invitees by e-mail and webhook.
package invite

import (
	"context"
	"errors"
	"sync"

	"github.com/jogak-game/jogak/internal/live"
	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/storage"
)

// Service answers for invitations.
type Service struct {
	store    *storage.Store
	hub      *live.Hub
	channels model.Channels

	stop    context.CancelFunc
	workers sync.WaitGroup
}

// New checks the configuration and starts delivering, beginning with what an earlier run left.
func New(store *storage.Store, hub *live.Hub, config Config) (*Service, error) {
	senders, err := config.senders()
	if err != nil {
		return nil, err
	}
	s := &Service{store: store, hub: hub, channels: model.Channels{Email: senders[model.ByEmail] != nil, Chat: senders[model.ByChat] != nil}}
	var life context.Context
	life, s.stop = context.WithCancel(context.Background())
	for channel, sender := range senders {
		o := &outbox{store: store, links: hub.Links(), channel: channel, sender: sender}
		s.workers.Go(func() { o.run(life) })
	}
	return s, nil
}

// Close stops delivering. An attempt that it cuts short is left to be tried again.
func (s *Service) Close() {
	s.stop()
	s.workers.Wait()
}

// Invite invites a member into the host's room.
func (s *Service) Invite(ctx context.Context, roomID, hostID, inviteeID string) (*model.Invitation, error) {
	host, err := s.store.Member(ctx, hostID)
	if err != nil {
		return nil, err
	}
	// The room's own refusals come before that of a missing member.
	invitee, err := s.store.Member(ctx, inviteeID)
	if err != nil && !errors.Is(err, model.ErrNoMember) {
		return nil, err
	}
	with := storage.WithInvitation(model.NewID(live.Random), hostID, inviteeID, s.channels.Deliveries(invitee))
	if _, err := s.hub.DoWith(ctx, roomID, model.Invite(host, invitee), with); err != nil {
		return nil, err
	}
	return s.store.InvitationTo(ctx, roomID, inviteeID, live.Now())
}

// Received finds an invitation that a member was sent.
func (s *Service) Received(ctx context.Context, id, memberID string) (*model.Invitation, error) {
	invitation, err := s.store.Invitation(ctx, id, live.Now())
	if err == nil && invitation.Invitee.ID != memberID {
		return nil, model.ErrNoInvitation
	}
	return invitation, err
}

// Accept takes the seat that an invitation offers.
func (s *Service) Accept(ctx context.Context, id, memberID, nickname string) (*live.State, error) {
	invitation, err := s.Received(ctx, id, memberID)
	if err != nil {
		return nil, err
	}
	room, err := s.hub.Read(ctx, invitation.Room.ID)
	if err != nil {
		return nil, err
	}
	return s.hub.TakeSeat(ctx, room, memberID, model.Accept(memberID, invitation, nickname), storage.WithAnswer(invitation, model.Accepted))
}

// Decline turns an invitation down.
func (s *Service) Decline(ctx context.Context, id, memberID string) (*model.Invitation, error) {
	invitation, err := s.Received(ctx, id, memberID)
	if err != nil {
		return nil, err
	}
	if err := s.store.DeclineInvitation(ctx, invitation, live.Now()); err != nil {
		return nil, err
	}
	return s.store.Invitation(ctx, id, live.Now())
}

// Revoke withdraws an invitation, for the room's host.
func (s *Service) Revoke(ctx context.Context, id, hostID string) (*model.Invitation, error) {
	invitation, err := s.store.Invitation(ctx, id, live.Now())
	if err != nil {
		return nil, err
	}
	_, err = s.hub.DoWith(ctx, invitation.Room.ID, model.Revoke(hostID), storage.WithAnswer(invitation, model.Revoked))
	if errors.Is(err, model.ErrNoRoom) {
		return nil, model.ErrNoInvitation
	} else if err != nil {
		return nil, err
	}
	return s.store.Invitation(ctx, id, live.Now())
}

// FollowPending streams a member's newest pending invitations.
func (s *Service) FollowPending(memberID string) *live.Stream[[]*model.Invitation] {
	return live.Polled(s.store, storage.InvitationsTopic(memberID), func(ctx context.Context) ([]*model.Invitation, model.Time, error) {
		pending, _, err := s.store.Invitations(ctx, memberID, model.Pending, storage.Page{First: storage.MaxPageSize}, live.Now())
		return pending, 0, err
	})
}
