package model

import (
	"math/rand/v2"
	"slices"
	"time"

	"github.com/jogak-game/jogak/model/shape"
)

const (
	// MaxJigsawPlayers is the number of seats at a jigsaw.
	MaxJigsawPlayers = 50

	// JigsawHostPatience outlasts a holiday.
	JigsawHostPatience = 30 * 24 * time.Hour
)

// Jigsaw is the state of a jigsaw's table. Its cut is not part of it: that is large and Never
// changes, so it is stored apart and handed to the commands that need it.
type Jigsaw struct {
	JigsawSetup
	Table      Table `json:"table"`
	LooseCount int   `json:"looseCount"`
	TopLayer   int   `json:"topLayer"`

	// Contributions are in the order of each member's first point.
	Contributions []Contribution `json:"contributions,omitempty"`
	PlayedMs      int            `json:"playedMs,omitzero"`
	// DroppedAt is the time of the last drop, or of the start.
	DroppedAt Time `json:"droppedAt"`
}

// JigsawSetup is what never changes about a jigsaw.
type JigsawSetup struct {
	Shape        shape.Kind `json:"shape"`
	Rotation     bool       `json:"rotation,omitzero"`
	PieceCount   int        `json:"pieceCount"`
	SnapDistance float64    `json:"snapDistance"`
	Bounds       Bounds     `json:"bounds"`
}

// NewJigsaw cuts the photo and spreads the pieces, with the room's creator as the host.
func NewJigsaw(opening Opening, options JigsawOptions, photo Photo, now Time, rng *rand.Rand) (Change, error) {
	cut, err := options.cut(photo.Width, photo.Height, rng)
	if err != nil {
		return Change{}, err
	}
	setup := JigsawSetup{Shape: options.Shape, Rotation: options.Rotation, PieceCount: len(cut), SnapDistance: pieceSide(photo, cut) / 3}
	var places []GroupPlace
	setup.Bounds, places = spread(cut, photo, options.Rotation, rng)
	change, err := opening.open(now, rng, func(room opened) (event, error) {
		return &jigsawCreated{opened: room, Setup: setup, Photo: photo, Places: places}, nil
	})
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
	e.opened.apply(r)
	r.Phase, r.Photo = PhasePlaying, e.Photo
	r.Jigsaw = &Jigsaw{JigsawSetup: e.Setup, Table: newTable(e.Setup.PieceCount), LooseCount: e.Setup.PieceCount, DroppedAt: r.At}
	(&groupsMoved{Places: e.Places}).apply(r)
}

// jigsawSeat returns a member's seat at a jigsaw.
func (r *Room) jigsawSeat(memberID string) (*Player, error) {
	p := r.SeatOf(memberID)
	if p == nil {
		return nil, ErrNoRoom
	}
	return p, r.mustBe(JigsawGame, WrongGame)
}

// jigsawRules answers a room's questions for the jigsaw, which has no clock and no secret, and
// goes on as it is whoever comes and goes.
type jigsawRules struct{}

func (jigsawRules) seats() int            { return MaxJigsawPlayers }
func (jigsawRules) seatsOpen(Phase) error { return nil }

func (jigsawRules) expiresAt(*Room) Time        { return Never }
func (jigsawRules) endsAtFinish() bool          { return true }
func (jigsawRules) hostPatience() time.Duration { return JigsawHostPatience }
func (jigsawRules) owner(r *Room) string        { return r.MakerID }

func (jigsawRules) footprint(r *Room) int64 { return 100 * int64(r.Jigsaw.PieceCount) }

func (jigsawRules) detach(r *Room) {
	own := *r.Jigsaw
	own.Table.blocks = slices.Clone(own.Table.blocks)
	r.Jigsaw = &own
}

func (jigsawRules) deadline(*Room) Time              { return Never }
func (jigsawRules) advance(*draft)                   {}
func (jigsawRules) ownMove(*Room) (Command, Time)    { return nil, Never }
func (jigsawRules) entered(*draft, *Player)          {}
func (jigsawRules) hostChanging(*draft)              {}
func (jigsawRules) removeMember(d *draft, p *Player) { d.unseat(p.ID) }
func (jigsawRules) sight(*Room, *Player) sight       { return seesAll }
