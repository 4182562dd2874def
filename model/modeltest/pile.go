package modeltest

import (
	"cmp"
	"math/rand/v2"

	"github.com/jogak-game/jogak/model"
)

// pileCommand draws one of the commands about the pile and the totals.
func pileCommand(r *model.Room, by string, rng *rand.Rand) model.Command {
	photo := randomPhoto(by, rng)
	if rng.IntN(3) == 0 {
		// Large enough for the smallest game only.
		photo = model.Photo{ID: model.PhotoID([]byte("small")), Width: 120, Height: 90, UploaderID: by}
	}
	if rng.IntN(3) == 0 {
		photo = albumPhoto(pick(rng, r.Players...).MemberID).BroughtBy(by)
	}
	piled := "none"
	if len(model.PileOf(r).Photos) > 0 {
		piled = pick(rng, model.PileOf(r).Photos...).ID
	}
	return pick(rng,
		model.AddToPile(photo), model.AddToPile(photo), model.AddToPile(photo), model.WithdrawFromPile(by, piled),
		model.PreferPile(by, rng.IntN(3) > 0), model.PlayNextPhoto(by, nil), model.ResetTotals(by),
	)
}

// albumPhoto is a photo as a game has it from an album, to which a member added it.
func albumPhoto(adder string) model.Photo {
	return model.Photo{
		ID: model.PhotoID([]byte("an album's")), Width: 1600, Height: 900, UploaderID: adder, Origin: model.PhotoOrigin{AlbumID: "album", AlbumPhotoID: "photo"},
	}
}

func (c *checker) pile() {
	each := map[string]int{}
	for _, one := range c.Pile.Photos {
		bringer := cmp.Or(one.Photo.BringerID, one.Photo.UploaderID)
		each[bringer]++
		c.must(c.SeatOf(bringer) != nil, "the pile has a photo of somebody with no seat")
		c.must(each[bringer] <= 6 && len(c.Pile.Photos) <= 30, "the pile is over its bounds")
		c.must(one.ID != c.Pile.Drawn.ID || one.Photo == c.Photo && !c.Pile.Drawn.Revealed, "a drawn photo is not the room's, or is completed and still in the pile")
	}
	c.must(c.Pile.Aside.ID == "" || c.Phase != model.PhaseLobby && c.Pile.Drawn.ID != "", "a photo is set aside, and none from the pile is in play")
	surprise := c.Pile.Drawn.ID != "" && !c.Pile.Drawn.Revealed
	c.must(!surprise || c.Phase != model.PhaseLobby && c.Phase != model.PhaseFinished, "a surprise is in the lobby, or has outlasted the finish")
}

func (c *checker) totals() {
	for _, p := range c.Players {
		c.must(p.AtParty().Tally.Wins <= p.AtParty().Tally.Rounds && p.AtParty().Tally.Rounds <= c.Round, "a seat has more wins than rounds, or more rounds than the room")
		c.must(p.AtParty().Tally.Score >= p.AtParty().Tally.Wins && (p.AtParty().Tally.Rounds > 0 || p.AtParty().Tally.Score == 0), "a seat has a win with no point, or points with no round")
	}
}
