package model

import (
	"cmp"
	"slices"
)

// The most photos that a room's pile takes. A photo counts until its round has been completed.
const (
	MaxPile          = 30
	MaxPilePerPlayer = 6
)

// Pile is the photos that the players have brought for later rounds.
type Pile struct {
	// Photos are in the order in which they will be taken. The one on the table stays among them
	// until it has been completed, because a return to the lobby puts it back.
	Photos []PilePhoto `json:"photos,omitempty"`
	// First says that the pile goes before the room's photo, which has had its round or been passed over.
	First bool `json:"first,omitzero"`
	// Drawn is set while the room's photo is one that came from the pile.
	Drawn DrawnPhoto `json:"drawn,omitzero"`
	// Aside is the photo that a host had chosen, while one from the pile has its place.
	Aside Photo `json:"aside,omitzero"`
	// Retry says that the host has asked for the pile since the last round began, even if all that
	// it has was voted away.
	Retry bool `json:"retry,omitzero"`
}

// PilePhoto is one photo of a pile.
type PilePhoto struct {
	ID    string `json:"id"`
	Photo Photo  `json:"photo"`
}

// BroughtBy returns the photo as a member puts it in a pile.
func (p Photo) BroughtBy(memberID string) Photo {
	if memberID != p.UploaderID {
		p.BringerID = memberID
	}
	return p
}

// bringerID is the member who put a photo in the pile: its uploader, unless it is somebody else's in an album.
func (p Photo) bringerID() string { return cmp.Or(p.BringerID, p.UploaderID) }

// DrawnPhoto says where the room's photo came from.
type DrawnPhoto struct {
	ID string `json:"id"`
	// BroughtBy is a nickname.
	BroughtBy string `json:"broughtBy"`
	// Revealed says that a round on it has been completed.
	Revealed bool `json:"revealed,omitzero"`
}

// PileOf returns a room's pile. In the room of another game it is empty.
func PileOf(r *Room) Pile {
	if party := r.AsParty().Party; party != nil {
		return party.Pile
	}
	return Pile{}
}

// isSurprise reports whether the room's photo came from the pile, and nobody has seen it whole.
func (p Pile) isSurprise() bool { return p.Drawn.ID != "" && !p.Drawn.Revealed }

func (p Pile) where(match func(PilePhoto) bool) []PilePhoto {
	var found []PilePhoto
	for _, one := range p.Photos {
		if match(one) {
			found = append(found, one)
		}
	}
	return found
}

func (p Pile) broughtBy(memberID string) []PilePhoto {
	return p.where(func(one PilePhoto) bool { return one.Photo.bringerID() == memberID })
}

// waiting leaves out the photo that is on the table.
func (p Pile) waiting() []PilePhoto {
	return p.where(func(one PilePhoto) bool { return one.ID != p.Drawn.ID })
}

// space is how many more photos a member may add.
func (p Pile) space(memberID string) int {
	return min(MaxPile-len(p.Photos), MaxPilePerPlayer-len(p.broughtBy(memberID)))
}

// MayAddToPile refuses what AddToPile would refuse whatever the photo, before one is decoded.
func MayAddToPile(by string) Command {
	return partyCommand(by, func(d partyDraft) error {
		switch {
		case len(d.Pile.broughtBy(by)) >= MaxPilePerPlayer:
			return Errorf(LimitReached, "You have %d photos in the pile, which is the most. Withdraw one, or wait until one has been played.", MaxPilePerPlayer).Because("TOO_MANY_IN_PILE")
		case len(d.Pile.Photos) >= MaxPile:
			return Errorf(LimitReached, "The pile has %d photos, which is the most. Wait until one has been played.", MaxPile).Because("PILE_FULL")
		}
		return nil
	})
}

// AddToPile puts its bringer's photo at the bottom of the pile, in any phase. One that they have
// there already is not added again. Another's is, since a refusal would tell what is in the pile.
func AddToPile(photo Photo) Command {
	return partyCommand(photo.bringerID(), func(d partyDraft) error {
		if err := MayAddToPile(photo.bringerID())(d.draft); err != nil {
			return err
		}
		if fewest := minPlayers * HandSizes[0]; !photo.canBeCutInto(fewest) {
			return Errorf(PhotoTooSmall, "A %d×%d photo is too small or thin for even %d pieces.", photo.Width, photo.Height, fewest).At("photo")
		}
		if !slices.ContainsFunc(d.Pile.Photos, func(one PilePhoto) bool { return one.Photo == photo }) {
			d.emit(&piled{PilePhoto{ID: NewID(d.rng), Photo: photo}})
		}
		return nil
	})
}

// WithdrawFromPile takes back one of the asker's own photos.
func WithdrawFromPile(by, pilePhotoID string) Command {
	return partyCommand(by, func(d partyDraft) error {
		switch {
		case !slices.ContainsFunc(d.Pile.broughtBy(by), func(one PilePhoto) bool { return one.ID == pilePhotoID }):
			return Errorf(NotFound, "You have no such photo in the pile.").At("pilePhotoId")
		case pilePhotoID == d.Pile.Drawn.ID:
			return Errorf(WrongPhase, "That photo is on the table. It can be withdrawn if the room returns to the lobby before the finish.").Because("PHOTO_ON_TABLE")
		}
		d.emit(&unpiled{ID: pilePhotoID})
		return nil
	})
}

// afterCommand takes a photo out of the pile once whoever brought it has lost their seat, in
// whichever way. One that is on the table stays until the lobby.
func (partyRules) afterCommand(room *draft) {
	d := room.asParty()
	for _, one := range d.Pile.Photos {
		if d.SeatOf(one.Photo.bringerID()) == nil {
			d.emit(&unpiled{ID: one.ID})
		}
	}
	if d.Pile.Drawn.ID != "" && d.Phase == PhaseLobby && d.SeatOf(d.Photo.bringerID()) == nil {
		d.emit(&drawUndone{})
	}
	d.settleAside()
}

func (partyRules) loseWaitingPhotos(room *draft, match func(Photo) bool) {
	d := room.asParty()
	for _, one := range d.Pile.Photos {
		if match(one.Photo) {
			d.emit(&unpiled{ID: one.ID})
		}
	}
	d.loseAside(match)
}

type piled struct{ PilePhoto }

func (e *piled) apply(room *Room) {
	r := room.AsParty()
	r.Pile.Photos = append(slices.Clip(r.Pile.Photos), e.PilePhoto)
}

type unpiled struct {
	ID string `json:"id"`
}

func (e *unpiled) apply(room *Room) {
	r := room.AsParty()
	r.Pile.Photos = r.Pile.where(func(one PilePhoto) bool { return one.ID != e.ID })
}
