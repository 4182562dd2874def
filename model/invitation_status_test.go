package model_test

import (
	"errors"
	"testing"

	. "github.com/jogak-game/jogak/model"
)

var offerToMax = Offer{
	NewID: "new", Inviter: Member{ID: "ann"}, Invitee: Contact{Member: Member{ID: "max", ExternalID: "2", Email: "max@example.org", Listed: true}},
	Channels: Channels{Email: true, Chat: true},
}

func transit(t *testing.T, transition Transition, before Invitation, now Time) *InvitationUpdate {
	t.Helper()
	after, err := transition(before, now)
	if err != nil {
		t.Fatal(err)
	}
	return after
}

func TestAMemberIsToldAgainAfterTenMinutes(t *testing.T) {
	both := []Delivery{{Channel: ByEmail, Status: DeliveryPending}, {Channel: ByChat, Status: DeliveryPending}}
	first := transit(t, offerToMax.Open, Invitation{}, noon)
	equal(t, []any{first.ID, first.Status, first.NotifiedAt, first.Restart}, []any{"new", Pending, noon, both})

	before := Invitation{ID: "old", Status: Revoked, NotifiedAt: noon, Deliveries: []Delivery{
		{Channel: ByEmail, Status: DeliverySent}, {Channel: ByChat, Status: DeliverySkipped},
	}}
	soon := transit(t, offerToMax.Open, before, noon+599_999)
	equal(t, []any{soon.ID, soon.Status, soon.InvitedAt, soon.NotifiedAt}, []any{"old", Pending, noon + 599_999, noon})
	equal(t, [][]Delivery{soon.Restart, soon.Resume}, [][]Delivery{nil, both[1:]})
	later := transit(t, offerToMax.Open, before, noon+600_000)
	equal(t, []any{later.NotifiedAt, later.Restart, len(later.Resume)}, []any{noon + 600_000, both, 0})
}

func TestOnlyAPendingInvitationIsSettled(t *testing.T) {
	for status, isAnswer := range map[InvitationStatus]bool{Accepted: true, Declined: true, Revoked: false} {
		after := transit(t, Settle(status), Invitation{Status: Pending}, noon)
		equal(t, []any{after.Status, after.UpdatedAt, after.Answered}, []any{status, noon, isAnswer})
		_, err := Settle(Accepted)(after.Invitation, noon)
		refusal, _ := errors.AsType[*Error](err)
		equal(t, []any{refusal.Code, refusal.Reason}, []any{NotAllowed, Reason("INVITATION_" + status)})
		equal(t, transit(t, SeatTaken, after.Invitation, noon) == nil, true)
	}
	equal(t, transit(t, SeatTaken, Invitation{Status: Pending}, noon).Status, Accepted)
	equal(t, transit(t, SeatTaken, Invitation{}, noon) == nil, true)
}

func TestSomebodyUnlistedWhoDeclinedIsNotInvitedAgain(t *testing.T) {
	for _, test := range []struct {
		listed         bool
		inRoom, toHost InvitationStatus
		refused        bool
	}{
		{false, Declined, "", true}, {false, "", Declined, true}, {false, Revoked, Declined, true},
		{true, Declined, Declined, false}, {false, "", "", false}, {false, Revoked, Accepted, false},
	} {
		offer := offerToMax
		offer.Invitee.Listed, offer.LastAnswer = test.listed, test.toHost
		if _, err := offer.Open(Invitation{Status: test.inRoom}, noon); (err != nil) != test.refused {
			t.Errorf("%+v: got %v", test, err)
		}
		offer.Invitee.SharesAlbum = true
		if _, err := offer.Open(Invitation{Status: test.inRoom}, noon); err != nil {
			t.Errorf("%+v, in one album: got %v", test, err)
		}
	}
}
