package model

import "slices"

// PreferPile chooses, in the lobby, between the pile and the room's photo for the next cut.
func PreferPile(by string, prefer bool) Command {
	return partyCommand(by, func(d partyDraft) error {
		if err := d.hostIn(by, PhaseLobby); err != nil {
			return err
		}
		if retry := prefer && len(d.room().votedAway()) > 0; prefer != d.Pile.First || retry != d.Pile.Retry {
			d.emit(&pilePreferred{First: prefer, Retry: retry})
		}
		return nil
	})
}

// PlayNextPhoto goes from the finish to the first turn of a round on the pile's next photo.
func PlayNextPhoto(by string, difficulty *Difficulty) Command {
	return partyCommand(by, func(d partyDraft) error {
		if err := d.hostIn(by, PhaseFinished); err != nil {
			return err
		}
		chosen := valueOr(difficulty, d.Settings.Difficulty)
		if err := chosen.check("difficulty"); err != nil {
			return err
		}
		if len(d.Pile.Photos) == 0 {
			return Errorf(NoPhoto, "The pile is empty.").Because("PILE_EMPTY")
		}
		d.restart(ToLobby, chosen)
		if err := d.room().checkEnoughPlayers(); err != nil {
			return err
		}
		if err := d.cutFromPile(); err != nil {
			return err
		}
		return StartRound(by)(d.draft)
	})
}

// nextPieceCount is how many pieces a cut would have now, once there are enough players for one.
func (r PartyRoom) nextPieceCount() int {
	return max(len(r.Players), minPlayers) * r.Settings.PiecesPerPlayer
}

// pileIsNext reports whether the next cut takes a photo from the pile.
func (r PartyRoom) pileIsNext() bool {
	return (r.Pile.First || r.Photo.ID == "") &&
		slices.ContainsFunc(r.drawable(), func(one PilePhoto) bool { return one.Photo.canBeCutInto(r.nextPieceCount()) })
}

// votedAway returns the waiting photos whose picture the table has given up since it last completed a
// round. It goes by the picture, since several people can bring the same one from an album.
func (r PartyRoom) votedAway() []PilePhoto {
	givenUp := r.History
	if i := slices.IndexFunc(givenUp, func(round Result) bool { return round.Complete }); i >= 0 {
		givenUp = givenUp[:i]
	}
	return r.Pile.where(func(one PilePhoto) bool {
		return one.ID != r.Pile.Drawn.ID && slices.ContainsFunc(givenUp, func(round Result) bool { return round.PhotoID == one.Photo.asPlayed() })
	})
}

// drawable returns the photos that a cut may take, in the order in which it tries them.
func (r PartyRoom) drawable() []PilePhoto {
	votedAway := r.votedAway()
	photos := slices.DeleteFunc(r.Pile.waiting(), func(one PilePhoto) bool { return slices.Contains(votedAway, one) })
	if r.Pile.Retry {
		return append(photos, votedAway...)
	}
	return photos
}

// cutFromPile cuts the first photo that can be cut. Those before it wait for a smaller game.
func (d partyDraft) cutFromPile() error {
	photos := d.room().drawable()
	if len(photos) == 0 {
		return Errorf(NoPhoto, "The table has voted away every photo in the pile. Choose another, or ask for them again with preferPile.")
	}
	for _, one := range photos {
		if pieces, err := cutBoard(one.Photo.board(), len(d.Players), d.Settings.PiecesPerPlayer, d.rng); err == nil {
			d.setPhotoAside()
			d.emit(&photoDrawn{PilePhoto: one, BroughtBy: d.SeatOf(one.Photo.bringerID()).Nickname})
			d.emit(&cutMade{Pieces: pieces})
			return nil
		}
	}
	return Errorf(PhotoTooSmall, "Every photo in the pile is too small or thin for %d pieces.", d.room().nextPieceCount())
}

// endRoundOfPile sends the other photos of this one's bringer to the bottom, so that people take
// turns. This one goes with them, unless it was completed. Then the room has moved on from a photo
// that is set aside and has had its round.
func (d partyDraft) endRoundOfPile(complete bool) {
	if !d.Pile.isSurprise() {
		return
	}
	d.emit(&pileTurned{MemberID: d.Photo.bringerID()})
	if complete {
		d.emit(&photoRevealed{})
		d.loseAside(d.room().hasPlayed)
	}
}

// putSurpriseBack returns a surprise to the pile when the room goes back to the lobby, where the host could see it.
func (d partyDraft) putSurpriseBack() {
	if d.Pile.isSurprise() {
		d.emit(&drawUndone{})
	}
}

// bringer is the nickname of whoever brought the room's photo, once that may be told.
func (p Pile) bringer() *string {
	if !p.Drawn.Revealed {
		return nil
	}
	return new(p.Drawn.BroughtBy)
}

type pilePreferred struct {
	First bool `json:"first"`
	Retry bool `json:"retry,omitzero"`
}

func (e *pilePreferred) apply(room *Room) {
	r := room.AsParty()
	r.Pile.First, r.Pile.Retry = e.First, e.Retry
}

type photoDrawn struct {
	PilePhoto
	BroughtBy string `json:"broughtBy"`
}

func (e *photoDrawn) apply(room *Room) {
	r := room.AsParty()
	r.Photo, r.Pile.Drawn = e.Photo, DrawnPhoto{ID: e.ID, BroughtBy: e.BroughtBy}
}

type drawUndone struct{}

func (*drawUndone) apply(r *Room) { r.Photo, r.AsParty().Pile.Drawn = Photo{}, DrawnPhoto{} }

type pileTurned struct {
	MemberID string `json:"memberId"`
}

func (e *pileTurned) apply(room *Room) {
	r := room.AsParty()
	pile := r.Pile
	r.Pile.Photos = slices.Concat(
		pile.where(func(one PilePhoto) bool { return one.Photo.bringerID() != e.MemberID }),
		pile.where(func(one PilePhoto) bool { return one.Photo.bringerID() == e.MemberID && one.ID != pile.Drawn.ID }),
		pile.where(func(one PilePhoto) bool { return one.ID == pile.Drawn.ID }),
	)
}

type photoRevealed struct{}

func (*photoRevealed) apply(room *Room) {
	r := room.AsParty()
	r.Pile.Photos, r.Pile.Drawn.Revealed = r.Pile.waiting(), true
}
