package modeltest

import "github.com/jogak-game/jogak/model"

// claimSeat has a member take over a seat that the host has just offered. If the host may not offer
// it, the claim is one with no offer, and is refused.
func claimSeat(r *model.Room, by string, seat model.Player, leaveOwnSeat bool) model.Command {
	offer, _ := r.OfferSeat(r.Host().MemberID, seat.ID, nil, r.At)
	return model.ClaimSeat(by, offer, nil, leaveOwnSeat)
}
