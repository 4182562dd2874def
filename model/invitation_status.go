package model

import "time"

const renotifyAfter = 10 * time.Minute

// Transition decides what becomes of a room's one invitation to a member. Invitations are stored
// beside the room's log, so it is given the stored one, read under a lock: the zero Invitation if
// there is none. A nil update with no error leaves things as they are.
type Transition func(before Invitation, now Time) (*InvitationUpdate, error)

// InvitationUpdate is an invitation after a transition, and what else to store with it.
type InvitationUpdate struct {
	Invitation
	// Restart has the deliveries to begin again as new messages, and Resume those to go on with.
	Restart, Resume []Delivery
	// Answered says that the new status is the invitee's answer to the inviter. That is kept after
	// the room has gone, for Offer.LastAnswer.
	Answered bool
}

// Offer is a host's wish to invite a member.
type Offer struct {
	// NewID is used if the room has never invited the member.
	NewID   string
	Inviter Member
	Invitee Contact
	// LastAnswer is the invitee's latest answer to this inviter in any room, or empty.
	LastAnswer InvitationStatus
	Channels   Channels
}

// Open makes the invitation pending, for the first time or again.
func (o Offer) Open(before Invitation, now Time) (*InvitationUpdate, error) {
	// Declining and leaving the directory is how a member gets rid of somebody with whom they share no album.
	if !o.Invitee.IsFindable() && (before.Status == Declined || o.LastAnswer == Declined) {
		return nil, ErrNoMember.At("memberId")
	}
	after := before.withStatus(Pending, now)
	after.Inviter, after.Invitee, after.InvitedAt = o.Inviter, o.Invitee.Member, now
	deliveries := o.Channels.Deliveries(o.Invitee.Member)
	if before.ID == "" {
		after.ID = o.NewID
	}
	if before.ID == "" || now >= before.NotifiedAt.Add(renotifyAfter) {
		after.NotifiedAt, after.Restart = now, deliveries
		return after, nil
	}
	// It is too soon to tell them again, but a delivery that was skipped has told them nothing.
	for _, fresh := range deliveries {
		for _, old := range before.Deliveries {
			if old.Channel == fresh.Channel && old.Status == DeliverySkipped {
				after.Resume = append(after.Resume, fresh)
			}
		}
	}
	return after, nil
}

// Settle accepts, declines or revokes an invitation, which must still be pending.
func Settle(status InvitationStatus) Transition {
	return func(before Invitation, now Time) (*InvitationUpdate, error) {
		if before.Status != Pending {
			return nil, before.errNotPending()
		}
		after := before.withStatus(status, now)
		after.Answered = status != Revoked
		return after, nil
	}
}

// SeatTaken is the transition for a member who has just taken a seat, by code or link too.
func SeatTaken(before Invitation, now Time) (*InvitationUpdate, error) {
	if before.Status != Pending {
		return nil, nil
	}
	return Settle(Accepted)(before, now)
}

func (i Invitation) withStatus(status InvitationStatus, now Time) *InvitationUpdate {
	i.Status, i.UpdatedAt = status, now
	return &InvitationUpdate{Invitation: i}
}
