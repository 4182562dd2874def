package model

import (
	"math"
	"math/rand/v2"
	"slices"
)

const (
	minPieceArea  = 1600
	minAreaRatio  = 1.5
	maxAreaRatio  = 4.0
	maxElongation = 4

	cutTries          = 2000
	triesBeforeStrips = 20
	// splitsPerPiece bounds the backtracking in one try.
	splitsPerPiece = 12
)

// size is the same for a piece and for that piece turned.
func (r Rect) size() [2]int { return [2]int{min(r.W, r.H), max(r.W, r.H)} }

// CutPuzzle cuts the photo into a piece for each place in each hand.
func CutPuzzle(by string) Command {
	return partyCommand(by, func(d partyDraft) error {
		if err := d.hostIn(by, PhaseLobby); err != nil {
			return err
		}
		return d.cut()
	})
}

// cut takes the pile's next photo or the room's own, whichever is due.
func (d partyDraft) cut() error {
	if err := d.room().checkEnoughPlayers(); err != nil {
		return err
	}
	switch {
	case d.room().pileIsNext(), d.Photo.ID == "" && len(d.Pile.Photos) > 0:
		return d.cutFromPile()
	case d.Photo.ID == "":
		return Errorf(NoPhoto, "Choose a photo first.")
	}
	return d.cutPhoto()
}

func (r PartyRoom) checkEnoughPlayers() error {
	if len(r.Players) < minPlayers {
		return Errorf(TooFewPlayers, "It takes at least %d players to cut the photo.", minPlayers)
	}
	return nil
}

func (p Photo) board() Rect { return Rect{W: p.Width, H: p.Height} }

// canBeCutInto reports whether the photo has enough pixels, and is wide enough, for so many pieces.
func (p Photo) canBeCutInto(count int) bool {
	return p.board().area() >= count*minPieceArea && !isTooNarrow(p.board(), count)
}

func (d partyDraft) cutPhoto() error {
	pieces, err := cutBoard(d.Photo.board(), len(d.Players), d.Settings.PiecesPerPlayer, d.rng)
	if err != nil {
		return err
	}
	d.emit(&cutMade{Pieces: pieces})
	return nil
}

func cutBoard(board Rect, players, handSize int, rng *rand.Rand) ([]Rect, error) {
	count := players * handSize
	if board.area() < count*minPieceArea {
		return nil, Errorf(PhotoTooSmall, "A %d×%d photo is too small for %d pieces: each needs %d px².", board.W, board.H, count, minPieceArea)
	}
	for try := 0; try < cutTries && !isTooNarrow(board, count); try++ {
		c := cutter{rng: rng, splitsLeft: count * splitsPerPiece}
		var tiled bool
		if try >= triesBeforeStrips && try%2 == 0 {
			tiled = c.strips(board, count)
		} else {
			tiled = c.split(board, drawShares(count, rng))
		}
		if tiled && areasVaryEnough(c.pieces) && sureDeal(c.pieces, players) != nil {
			return c.pieces, nil
		}
	}
	return nil, Errorf(PhotoTooSmall, "A %d×%d photo is too narrow to cut into %d different pieces.", board.W, board.H, count)
}

// drawShares draws the pieces' relative areas. The skew varies because a narrow board only
// works when most pieces are near one end of the range.
func drawShares(count int, rng *rand.Rand) []float64 {
	spread := minAreaRatio + rng.Float64()*(3-minAreaRatio)
	skew := math.Pow(8, rng.Float64()*2-1)
	shares := []float64{1, spread}
	for len(shares) < count {
		shares = append(shares, math.Pow(spread, math.Pow(rng.Float64(), skew)))
	}
	shuffle(rng, shares)
	return shares
}

func areasVaryEnough(pieces []Rect) bool {
	byArea := func(a, b Rect) int { return a.area() - b.area() }
	ratio := float64(slices.MaxFunc(pieces, byArea).area()) / float64(slices.MinFunc(pieces, byArea).area())
	return ratio >= minAreaRatio && ratio <= maxAreaRatio
}

// cutter halves a rectangle again and again. A piece that is too long, or whose size is already
// taken, undoes only the nearest split, which is then tried a little to one side.
type cutter struct {
	rng        *rand.Rand
	pieces     []Rect
	splitsLeft int
}

func (c *cutter) split(r Rect, shares []float64) bool {
	size := r.size()
	if len(shares) == 1 {
		if size[1] > size[0]*maxElongation || slices.ContainsFunc(c.pieces, func(p Rect) bool { return p.size() == size }) {
			return false
		}
		c.pieces = append(c.pieces, r)
		return true
	}
	const attempts = 4
	made := len(c.pieces)
	for attempt := 0; attempt < attempts && c.splitsLeft > 0 && size[0] > 1; attempt++ {
		c.splitsLeft--
		n := len(shares)
		k := min(max(int(math.Round(float64(n)*(0.3+0.4*c.rng.Float64()))), 1), n-1)
		nudge := 1 + 0.03*float64(attempt)*(c.rng.Float64()*2-1)
		first, second := c.halve(r, sum(shares[:k])/sum(shares)*nudge)
		if c.split(first, shares[:k]) && c.split(second, shares[k:]) {
			return true
		}
		c.pieces = c.pieces[:made]
	}
	return false
}

// halve cuts across the longer side, or either side when they are near equal.
func (c *cutter) halve(r Rect, share float64) (first, second Rect) {
	at := func(length int) int { return min(max(int(math.Round(float64(length)*share)), 1), length-1) }
	if float64(r.W)*(0.8+0.45*c.rng.Float64()) > float64(r.H) {
		w := at(r.W)
		return Rect{r.X, r.Y, w, r.H}, Rect{r.X + w, r.Y, r.W - w, r.H}
	}
	h := at(r.H)
	return Rect{r.X, r.Y, r.W, h}, Rect{r.X, r.Y + h, r.W, r.H - h}
}

type cutMade struct {
	Pieces []Rect `json:"pieces"`
}

// apply admits the latecomers, since a cut has a hand for every seat.
func (e *cutMade) apply(room *Room) {
	r := room.AsParty()
	r.Cut, r.Phase, r.PhotoTakenBack = e.Pieces, PhaseCut, false
	r.admitLatecomers()
}
