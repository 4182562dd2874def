package model

import (
	"math/rand/v2"
	"slices"

	"github.com/jogak-game/jogak/model/shape"
)

// JigsawGame is the game of interlocking pieces, at which everybody works at once.
const JigsawGame Game = "JIGSAW"

// MaxJigsawPlayers is the number of seats at a jigsaw.
const MaxJigsawPlayers = 50

// tableBytesPerPiece is about the memory of a piece's record, and of its place in a move that can be undone.
const tableBytesPerPiece = 170

// Jigsaw is the state of a jigsaw's table. Its cut is not part of it: that is large and never
// changes, so it is stored apart and handed to the commands that need it.
type Jigsaw struct {
	JigsawSetup
	Table      Table `json:"table"`
	LooseCount int   `json:"looseCount"`
	TopLayer   int   `json:"topLayer"`

	Rack trayRack `json:"rack,omitzero"`
	// Moves has an entry for each seat that has made a move.
	Moves  []*playerMoves `json:"moves,omitempty"`
	Tidied Tidying        `json:"tidied,omitzero"`

	// Contributions are in the order of each member's first point.
	Contributions []Contribution `json:"contributions,omitempty"`
	PlayedMs      int            `json:"playedMs,omitzero"`
	// DroppedAt is the time of the last move, or of the start.
	DroppedAt Time `json:"droppedAt"`
}

// JigsawSetup is what never changes about a jigsaw.
type JigsawSetup struct {
	Shape        shape.Kind `json:"shape"`
	Rotation     bool       `json:"rotation,omitzero"`
	PieceCount   int        `json:"pieceCount"`
	SnapDistance float64    `json:"snapDistance"`
	Bounds       Bounds     `json:"bounds"`
	// Day is set for the puzzle of an album's day.
	Day Date `json:"day,omitzero"`
}

// JigsawRoom is a room with the state of its jigsaw.
type JigsawRoom struct {
	*Room
	*Jigsaw
}

// AsJigsaw returns the room with its game's state, which is nil in the room of another game.
func (r *Room) AsJigsaw() JigsawRoom {
	state, _ := r.state.(*Jigsaw)
	return JigsawRoom{Room: r, Jigsaw: state}
}

// NewJigsaw cuts the photo and spreads the pieces, with the room's creator as the host.
func NewJigsaw(opening Opening, options JigsawOptions, photo Photo, now Time, rng *rand.Rand) (Change, error) {
	cut, err := options.cutFor(photo, rng)
	if err != nil {
		return Change{}, err
	}
	setup := JigsawSetup{Shape: options.Shape, Rotation: options.Rotation, PieceCount: len(cut), SnapDistance: pieceSide(photo, cut) / 3, Day: options.Day}
	var places []GroupPlace
	setup.Bounds, places = spread(cut, photo, options.Rotation, rng)
	change, err := opening.open(now, rng, func(room opened) (event, error) {
		return &jigsawCreated{opened: room, Setup: setup, Photo: photo, Places: places}, nil
	}, options.bringCompany, options.wrap)
	change.Cut = cut
	return change, err
}

type jigsawCreated struct {
	opened
	Setup  JigsawSetup  `json:"setup"`
	Photo  Photo        `json:"photo"`
	Places []GroupPlace `json:"places"`
}

func (e *jigsawCreated) apply(r *Room) {
	e.start(r, JigsawGame, &Jigsaw{JigsawSetup: e.Setup, Table: newTable(e.Setup.PieceCount), LooseCount: e.Setup.PieceCount, DroppedAt: r.At})
	r.Phase, r.Photo = PhasePlaying, e.Photo
	(&groupsMoved{Places: e.Places}).apply(r)
}

// jigsawSeat returns a member's seat at a jigsaw.
func (r *Room) jigsawSeat(memberID string) (*Player, error) {
	p := r.SeatOf(memberID)
	if p == nil {
		return nil, ErrNoRoom
	}
	return p, r.game.OneOf(JigsawGame)
}

// jigsawRules answers a room's questions for the jigsaw. Each of its other methods stands beside
// the rule that it belongs to.
type jigsawRules struct{ plainRules }

func (jigsawRules) name() string { return "a jigsaw" }
func (jigsawRules) seats() int   { return MaxJigsawPlayers }
func (jigsawRules) footprint(r *Room) int64 {
	return tableBytesPerPiece * int64(r.AsJigsaw().PieceCount)
}

func (jigsawRules) copyState(r *Room) any {
	own := *r.AsJigsaw().Jigsaw
	own.Table.blocks = slices.Clone(own.Table.blocks)
	return &own
}
