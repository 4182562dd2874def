package model

import "cmp"

// InvitationStatus is how an invitation stands.
type InvitationStatus string

// The statuses of an invitation.
const (
	Pending  InvitationStatus = "PENDING"
	Accepted InvitationStatus = "ACCEPTED"
	Declined InvitationStatus = "DECLINED"
	Revoked  InvitationStatus = "REVOKED"
)

// Invitation asks one member into one room. It reserves no seat.
type Invitation struct {
	ID         string
	Status     InvitationStatus
	Room       RoomSummary
	Inviter    Member
	Invitee    Member
	Deliveries []Delivery
	InvitedAt  Time
	UpdatedAt  Time
	// NotifiedAt is when its deliveries last started afresh.
	NotifiedAt Time
	// Seated says that the invitee has a seat in the room now, however they came by it.
	Seated bool
	// RoomNow decides whether the invitee sees the room's picture.
	RoomNow RoomStanding
}

// ErrNoInvitation is the one answer for an invitation that is missing or somebody else's.
var ErrNoInvitation = Errorf(NotFound, "There is no such invitation, or its room is gone.")

// errNotPending refuses an answer to an invitation that has already had one, or was withdrawn.
func (i Invitation) errNotPending() error {
	switch i.Status {
	case Accepted:
		return Errorf(NotAllowed, "That invitation has already been accepted.").Because("INVITATION_ACCEPTED")
	case Declined:
		return Errorf(NotAllowed, "That invitation has been declined.").Because("INVITATION_DECLINED")
	default:
		return Errorf(NotAllowed, "That invitation has been withdrawn.").Because("INVITATION_REVOKED")
	}
}

// For returns the invitation to its invitee. To anybody else it does not exist.
func (i *Invitation) For(memberID string) (*Invitation, error) {
	if i.Invitee.ID != memberID {
		return nil, ErrNoInvitation
	}
	return i, nil
}

// Invite checks that the host may invite this member now.
func Invite(inviter Member, invitee Contact) Command {
	return func(d *draft) error {
		if err := cmp.Or(d.host(inviter.ID), d.seatsOpen()); err != nil {
			return err
		}
		if invitee.ID == "" || !inviter.Sees(invitee) {
			return ErrNoMember.At("memberId")
		}
		if d.Bars(invitee.ID) {
			return Errorf(Barred, "%s is barred from this room. Lift the bar first.", invitee.Nickname).Because("INVITEE_BARRED").At("memberId")
		}
		if d.SeatOf(invitee.ID) != nil {
			return Errorf(AlreadySeated, "%s already has a seat.", invitee.Nickname).At("memberId")
		}
		if err := d.hasFreeSeat(); err != nil {
			return err
		}
		d.emit(&invited{})
		return nil
	}
}

// Accept takes a seat by invitation. Pressing twice is harmless: a seated member just enters.
func Accept(by string, invitation *Invitation, nickname string) Command {
	return func(d *draft) error {
		if d.SeatOf(by) == nil && invitation.Status != Pending {
			return invitation.errNotPending()
		}
		return Join(by, nickname)(d)
	}
}

// Revoke checks that the asker may withdraw the room's invitations.
func Revoke(by string) Command {
	return func(d *draft) error {
		if err := d.host(by); err != nil {
			return err
		}
		d.emit(&invited{})
		return nil
	}
}

// SeatedAmong returns the ids of those members who have a seat, if the asker is the host.
func (r *Room) SeatedAmong(by string, members []*Member, now Time) (ids []string) {
	if asker := r.SeatOf(by); r.IsGone(now) || asker == nil || asker.ID != r.HostID {
		return nil
	}
	for _, m := range members {
		if r.SeatOf(m.ID) != nil {
			ids = append(ids, m.ID)
		}
	}
	return ids
}

// invited marks a change to the room's invitations, which are stored beside the log.
type invited struct{}

func (*invited) apply(*Room) {}
