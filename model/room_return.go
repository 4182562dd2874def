package model

import (
	"cmp"
	"slices"
)

// formerSeat returns the seat from which the host removed a member, if a round has kept it since. Otherwise it is nil.
func (r *Room) formerSeat(memberID string) *Player {
	return r.firstPlayer(func(p *Player) bool {
		return p.isRemoved() && slices.ContainsFunc(r.Removals, func(one Removal) bool {
			return one.MemberID == memberID && one.PlayerID == p.ID && one.Kind == RemovedOnce
		})
	})
}

// reseat gives a member their former seat back, with its score, under the nickname that they ask for.
func (d *draft) reseat(p *Player, memberID, typed string) error {
	nickname, err := d.freeNickname(typed, p.ID)
	if err := cmp.Or(d.mayAct(true), err, d.letIn(memberID)); err != nil {
		return err
	}
	d.emit(&reseated{PlayerID: p.ID, MemberID: memberID, Nickname: nickname})
	err = Enter(memberID)(d)
	d.passive = false // Taking a seat keeps the room alive.
	return err
}

type reseated struct {
	PlayerID string `json:"playerId"`
	MemberID string `json:"memberId"`
	Nickname string `json:"nickname"`
}

func (e *reseated) apply(r *Room) {
	p := r.player(e.PlayerID)
	p.MemberID, p.Nickname = e.MemberID, e.Nickname
}
