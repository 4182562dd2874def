package invite

import (
	"context"
	"errors"

	"github.com/jogak-game/jogak/internal/outbox"
	"github.com/jogak-game/jogak/internal/webhook"
	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/storage"
)

// notice is what a channel has to tell.
type notice struct {
	*model.Invitation
	URL string
	// MessageID stays the same across attempts, so that a receiver can drop a repeat.
	MessageID string
}

// sender reads the invitation at each attempt, and sends nothing for one that is no longer pending.
func (s *Service) sender(send func(context.Context, notice) error) outbox.Sender {
	return func(ctx context.Context, claim storage.Claim) error {
		invitation, err := s.store.Invitations.ByID(ctx, claim.InvitationID, s.clock.Now())
		if errors.Is(err, model.ErrNoInvitation) || err == nil && invitation.Status != model.Pending {
			return outbox.ErrNothingToSend
		} else if err != nil {
			return err
		}
		return send(ctx, notice{Invitation: invitation, URL: s.hub.Links().Invitation(invitation.ID), MessageID: claim.MessageID})
	}
}

func (n notice) event() webhook.Event {
	person := func(m model.Member) webhook.Object {
		return webhook.Object{"nickname": m.Nickname, "externalId": m.ExternalIDFor("", true)}
	}
	return webhook.Event{MessageID: n.MessageID, Type: webhook.InvitationCreated, At: n.InvitedAt, Data: webhook.Object{
		"id": n.ID, "url": n.URL, "room": webhook.Object{"title": n.Room.Title, "game": n.Room.Game},
		"inviter": person(n.Inviter), "invitee": person(n.Invitee),
	}}
}
