package model

import (
	"math/rand/v2"
	"slices"
	"time"
)

const (
	seatPath         = "/seat/"
	seatCodeLength   = 10
	seatLinkLifetime = 24 * time.Hour
)

// SeatOffer is a host's permission for whoever has its code to take over a seat. It is stored beside the
// log, and lapses if the seat or the host's role changes hands.
type SeatOffer struct {
	RoomID   string
	PlayerID string
	// MemberID is the member who had the seat, and HostID the player who offered it.
	MemberID  string
	HostID    string
	ExpiresAt Time
}

// SeatLink is an offer's code, for the host to send.
type SeatLink struct {
	Code, URL string
	ExpiresAt Time
}

// OfferedSeat is what somebody with a seat link may know before they take the seat.
type OfferedSeat struct {
	Nickname string
	Room     RoomSummary
}

// ErrNoSeatLink is the one answer for a code that is wrong, or whose offer no longer stands.
var ErrNoSeatLink = Errorf(NotFound, "That seat link is wrong, has been used or replaced, or is over 24 hours old.").At("code")

// ParseSeatCode reads a seat link or its code as a person types or pastes it.
func ParseSeatCode(typed string) (code string, ok bool) {
	return parseCode(typed, seatPath, seatCodeLength)
}

// NewLink draws a code for the offer.
func (o SeatOffer) NewLink(links Links, rng *rand.Rand) *SeatLink {
	code := newCode(rng, seatCodeLength)
	return &SeatLink{Code: code, URL: links.Site + seatPath + code, ExpiresAt: o.ExpiresAt}
}

// OfferSeat lets the host pass on the seat of somebody who is offline. It changes nothing in the
// room, so it is not a Command.
func (r *Room) OfferSeat(by, playerID string, online map[string]bool, now Time) (SeatOffer, error) {
	if r.IsGone(now) {
		return SeatOffer{}, ErrNoRoom
	}
	if err := r.draft(now, nil).host(by); err != nil {
		return SeatOffer{}, err
	}
	p := r.player(playerID)
	switch {
	case p == nil:
		return SeatOffer{}, errNoPlayer
	case !p.isPerson() || p.ID == r.HostID:
		return SeatOffer{}, Errorf(NotAllowed, "Only another person's seat can be passed on.").Because("NOT_ANOTHER_PERSON").At("playerId")
	case r.isOwner(p):
		return SeatOffer{}, errOwnersSeat
	case online[p.MemberID]:
		return SeatOffer{}, errStillOnline(p).At("playerId")
	}
	return SeatOffer{RoomID: r.ID, PlayerID: p.ID, MemberID: p.MemberID, HostID: r.HostID, ExpiresAt: now.Add(seatLinkLifetime)}, nil
}

func errStillOnline(p *Player) *Error {
	return Errorf(NotAllowed, "%s is online. Only the seat of a player who is offline can be passed on.", p.Nickname).Because("PLAYER_ONLINE")
}

// OfferedSeat describes the seat of an offer that still stands.
func (r *Room) OfferedSeat(offer SeatOffer, now Time) (*OfferedSeat, error) {
	p := r.player(offer.PlayerID)
	if r.IsGone(now) || now >= offer.ExpiresAt || p == nil || p.MemberID != offer.MemberID || r.HostID != offer.HostID {
		return nil, ErrNoSeatLink
	}
	return &OfferedSeat{Nickname: p.Nickname, Room: r.Summary()}, nil
}

// ClaimSeat takes over an offered seat with its name, hand and score, and enters the room. The member
// who had the seat keeps what belongs to their account, such as a keepsake or a photo that they gave.
// leaveOwnSeat is for somebody who has meanwhile joined again under a new account.
func ClaimSeat(by string, offer SeatOffer, online map[string]bool, leaveOwnSeat bool) Command {
	return func(d *draft) error {
		if _, err := d.OfferedSeat(offer, d.At); err != nil {
			return err
		}
		if err := d.letIn(by); err != nil {
			return err
		}
		if own := d.SeatOf(by); own != nil {
			if !leaveOwnSeat || own.ID == d.HostID || own.ID == offer.PlayerID {
				return Errorf(AlreadySeated, "You already have a seat in this room. Open the link on the device that needs one.").Because("LINK_FOR_ANOTHER")
			}
			if err := Leave(by)(d); err != nil {
				return err
			}
		}
		p := d.player(offer.PlayerID)
		if online[p.MemberID] {
			return errStillOnline(p)
		}
		d.passSeat(p.ID, by)
		d.rules().seatClaimed(d, p)
		err := EnterUnlessSittingOut(by)(d)
		d.passive = false // Unlike coming back to one's own seat, taking one keeps the room alive.
		return err
	}
}

// passSeat gives a seat to another member, and records that for the one who had it.
func (d *draft) passSeat(playerID, to string) {
	from := d.player(playerID).MemberID
	d.emit(&seatClaimed{PlayerID: playerID, MemberID: to})
	d.recordRemoval(Removal{MemberID: from, PlayerID: playerID, Kind: SeatPassed})
}

type seatClaimed struct {
	PlayerID string `json:"playerId"`
	MemberID string `json:"memberId"`
}

func (e *seatClaimed) apply(r *Room) {
	p := r.player(e.PlayerID)
	r.rules().passMember(r, p.MemberID, e.MemberID)
	// The new member may keep the rounds played on the room's present photo, and none on earlier photos.
	r.History = slices.Clone(r.History)
	for i, result := range r.History {
		if result.PhotoID == r.Photo.asPlayed() {
			r.History[i].Standings = passStanding(result.Standings, p.MemberID, e.MemberID)
		}
	}
	p.MemberID, p.ClaimedAt = e.MemberID, r.At
}

func passStanding(standings []Standing, from, to string) []Standing {
	standings = slices.Clone(standings)
	for i := range standings {
		if standings[i].MemberID == from {
			standings[i].MemberID = to
		}
	}
	return standings
}
