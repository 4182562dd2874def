package model

import (
	"slices"
	"strings"
)

// PieceState is where a piece is.
type PieceState string

// The states of a piece.
const (
	InHand   PieceState = "HAND"
	Revealed PieceState = "REVEALED"
	Stray    PieceState = "STRAY"
	Locked   PieceState = "LOCKED"
)

// Piece is one piece of the picture. Place and Twist are secret until it is locked.
type Piece struct {
	ID    string `json:"id"`
	Place Rect   `json:"place"`
	// Twist is the clockwise turn, in degrees, that is baked into the piece's image.
	Twist   int        `json:"twist,omitzero"`
	OwnerID string     `json:"ownerId"`
	State   PieceState `json:"state"`
	Version int        `json:"version"`

	Centre   Point `json:"centre,omitzero"`
	Rotation int   `json:"rotation,omitzero"`
	Layer    int   `json:"layer,omitzero"`
	Resting  bool  `json:"resting,omitzero"`

	LockedByID string `json:"lockedById,omitempty"`
	// LockedAt is set back by the pauses before it, so that it counts only play from the round's start.
	LockedAt Time `json:"lockedAt,omitzero"`
	WasStray bool `json:"wasStray,omitzero"`
}

// Piece returns the piece with this id, or nil.
func (g *Party) Piece(id string) *Piece {
	if i, found := g.pieceIndex(id); found {
		return g.Pieces[i]
	}
	return nil
}

func (g *Party) pieceIndex(id string) (int, bool) {
	return slices.BinarySearchFunc(g.Pieces, id, func(p *Piece, id string) int { return strings.Compare(p.ID, id) })
}

func (g *Party) firstPiece(match func(*Piece) bool) *Piece {
	if i := slices.IndexFunc(g.Pieces, match); i >= 0 {
		return g.Pieces[i]
	}
	return nil
}

// edit replaces a piece with a copy that an event may write to. Earlier rooms share the old one.
func (r PartyRoom) edit(id string) *Piece {
	i, _ := r.pieceIndex(id)
	p := *r.Pieces[i]
	p.Version = r.Version
	r.Pieces[i], r.Changed.Board = &p, r.Version
	return &p
}

func (g *Party) raise(p *Piece) {
	if p.Layer == 0 || p.Layer != g.TopLayer {
		g.TopLayer++
		p.Layer = g.TopLayer
	}
}

func (p *Piece) isHiddenBy(playerID string) bool { return p.State == InHand && p.OwnerID == playerID }
func (p *Piece) isRevealed() bool                { return p.State == Revealed }
func (p *Piece) isStray() bool                   { return p.State == Stray }
func (p *Piece) isMovableStray() bool            { return p.State == Stray && !p.Resting }
func (p *Piece) isLoose() bool                   { return p.State != Locked }
func (p *Piece) isUpright() bool                 { return (p.Twist+p.Rotation)%360 == 0 }

func (p *Piece) clock() ClockKind {
	if p.isStray() {
		return StrayClock
	}
	return HandClock
}

func (r PartyRoom) isNearPlace(p *Piece, centre Point) bool {
	edge := r.Photo.longEdge()
	snap := min(max(0.25*float64(min(p.Place.W, p.Place.H)), 0.02*edge), 0.05*edge)
	return centre.distanceTo(p.Place.centre()) <= snap
}

func (r PartyRoom) boardCentre() Point { return Rect{W: r.Photo.Width, H: r.Photo.Height}.centre() }

type moved struct {
	PieceID  string `json:"pieceId"`
	Centre   Point  `json:"centre"`
	Rotation int    `json:"rotation"`
}

func (*moved) isFrequent() {}

func (e *moved) apply(room *Room) {
	r := room.AsParty()
	p := r.edit(e.PieceID)
	if p.State == InHand {
		p.State, r.Turn.Revealed, r.Changed.Room = Revealed, true, r.Version
	}
	p.Centre, p.Rotation = e.Centre, e.Rotation
	r.raise(p)
	r.Turn.TouchedID, r.Turn.MovedAt = p.ID, r.At
}

type locked struct {
	PieceID  string `json:"pieceId"`
	PlayerID string `json:"playerId"`
}

func (e *locked) apply(room *Room) {
	r := room.AsParty()
	p := r.edit(e.PieceID)
	p.WasStray, p.LockedByID, p.LockedAt = p.isStray(), e.PlayerID, r.At-Time(r.PausedMs)
	p.State, p.Centre, p.Layer = Locked, p.Place.centre(), 0
	r.player(e.PlayerID).Score++
}

type strayed struct {
	PieceID string `json:"pieceId"`
	Centre  Point  `json:"centre"`
}

func (e *strayed) apply(room *Room) {
	r := room.AsParty()
	p := r.edit(e.PieceID)
	p.State, p.Centre, p.Resting = Stray, e.Centre, true
	r.raise(p)
}
