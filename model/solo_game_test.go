package model_test

import (
	"bytes"
	"slices"
	"testing"
	"time"

	. "github.com/jogak-game/jogak/model"
)

// puzzle is a 2×2 solo game of 60 seconds, on fake time. Its tiles are named by their homes.
type puzzle struct {
	*Solo
	t   *testing.T
	now Time
}

var twoByTwo = Grid{Rows: 2, Columns: 2}

// plain is the colour of a tile that has only one.
func plain(red, green, blue byte) []byte { return []byte{red, green, blue} }

// soloOf starts a game whose first two tiles have these colours.
func soloOf(t *testing.T, setup SoloSetup, first, second []byte) *puzzle {
	return soloOfPlainTiles(t, setup, first, second, plain(200, 0, 0), plain(0, 200, 0))
}

func soloOfPlainTiles(t *testing.T, setup SoloSetup, colours ...[]byte) *puzzle {
	size := setup.SwatchSize(landscape)
	var swatches [][]byte
	for _, colour := range colours {
		swatches = append(swatches, bytes.Repeat(colour, size.X*size.Y))
	}
	picture := NewSoloPicture(landscape, setup.Grid, swatches)
	return &puzzle{t: t, now: noon, Solo: NewSolo("ann", picture, setup, noon, seeded(1))}
}

func soloWith(t *testing.T, setup SoloSetup) *puzzle {
	return soloOf(t, setup, plain(0, 0, 0), plain(80, 80, 80))
}

func solo(t *testing.T) *puzzle { return soloWith(t, SoloSetup{Grid: twoByTwo, OwnLimit: new(60)}) }

// expect also checks that the earlier game is untouched, and stores the new one as JSON.
func (s *puzzle) expect(command SoloCommand, want Code) {
	s.t.Helper()
	before := toJSON(s.t, s.Solo)
	next, err := s.Decide(command, s.now)
	code(s.t, err, want)
	equal(s.t, toJSON(s.t, s.Solo), before)
	s.Solo = throughJSON(s.t, next)
}

func (s *puzzle) tile(home int) Tile {
	return s.Tiles[slices.IndexFunc(s.Tiles, func(t Tile) bool { return t.Home == home })]
}

// put takes pairs of a tile and a cell.
func (s *puzzle) put(pairs ...int) {
	s.t.Helper()
	for pair := range slices.Chunk(pairs, 2) {
		s.expect(PlaceTile(s.tile(pair[0]).ID, &pair[1]), "")
	}
}

func (s *puzzle) board(want string) {
	s.t.Helper()
	cells := []byte("....")
	for i, tile := range s.View(s.now, links).Tiles {
		if tile.Cell != nil {
			cells[*tile.Cell] = byte('0' + s.Tiles[i].Home)
		}
	}
	equal(s.t, string(cells), want)
}

func (s *puzzle) stands(status SoloStatus, remainingMs int) {
	s.t.Helper()
	s.expect(nil, "")
	v := s.View(s.now, links)
	equal(s.t, []any{v.Status, v.RemainingMs}, []any{status, remainingMs})
}

func TestTilesSitWhereTheyAreDroppedAndSwap(t *testing.T) {
	s := solo(t)
	s.board("....")
	s.put(3, 0, 1, 1)
	s.board("31..")
	s.put(3, 1)
	s.board("13..")
	s.put(2, 0, 2, 0)
	s.board("23..")
	s.expect(PlaceTile(s.tile(3).ID, nil), "")
	s.board("2...")
	s.expect(PlaceTile("none", new(0)), NotFound)
	s.expect(PlaceTile(s.tile(0).ID, new(4)), InvalidInput)
	s.expect(PlaceTile(s.tile(0).ID, new(-1)), InvalidInput)
	equal(t, s.Version, 7)
}

func TestAWinStopsTheClock(t *testing.T) {
	s := solo(t)
	s.put(0, 0, 1, 1, 2, 3, 3, 2)
	s.now += 59_999
	s.put(2, 2)
	s.now += 5000
	s.stands(SoloWon, 1)
	s.expect(PlaceTile(s.tile(0).ID, nil), WrongPhase)
	s.expect(PauseSolo(true), WrongPhase)
}

func TestAtTheLimitTheGameIsLost(t *testing.T) {
	s := solo(t)
	s.put(0, 0, 1, 1, 2, 2)
	s.now = s.Deadline()
	equal(t, s.now, noon+60_000)
	s.expect(PlaceTile(s.tile(3).ID, new(3)), TimeUp)
	equal(t, []any{s.Status, s.Version, s.ActiveAt}, []any{SoloLost, 5, noon})
	s.board("012.")
	s.expect(PauseSolo(false), TimeUp)
}

func TestAPauseStopsTheClockAndTheTiles(t *testing.T) {
	s := solo(t)
	s.now += 10_000
	s.expect(PauseSolo(true), "")
	s.now += 3600_000
	s.stands(SoloPaused, 50_000)
	s.expect(PlaceTile(s.tile(0).ID, new(0)), Paused)
	s.expect(PauseSolo(false), "")
	s.now += 1000
	s.stands(SoloPlaying, 49_000)
}

func TestAWaitingClockStartsWithTheFirstMoveOrAResume(t *testing.T) {
	s := soloWith(t, SoloSetup{Grid: twoByTwo, OwnLimit: new(60), Wait: true})
	for _, start := range []func(){func() { s.put(0, 1) }, func() { s.expect(PauseSolo(false), "") }} {
		s.now += 3600_000
		s.expect(PlaceTile("none", new(0)), NotFound)
		s.expect(PauseSolo(true), "")
		s.stands(SoloPaused, 60_000)
		equal(t, s.View(s.now, links).Waiting, true)

		start()
		s.now += 1000
		s.stands(SoloPlaying, 59_000)
		s.expect(PauseSolo(true), "")
		equal(t, s.View(s.now, links).Waiting, false)
		s.expect(PlaceTile(s.tile(0).ID, new(0)), Paused)
		s.expect(ResetSolo(nil, true, seeded(2)), "")
	}
	s.expect(ResetSolo(nil, false, seeded(2)), "")
	s.stands(SoloPlaying, 60_000)
	equal(t, s.View(s.now, links).Waiting, false)
}

func TestAGameRemembersThatItsLimitWasChosen(t *testing.T) {
	equal(t, soloWith(t, SoloSetup{Grid: twoByTwo}).View(noon, links).OwnLimit, false)
	equal(t, soloWith(t, SoloSetup{Grid: twoByTwo, OwnLimit: new(120)}).View(noon, links).OwnLimit, true)
	released := solo(t)
	released.OwnLimit = false
	equal(t, released.View(noon, links).OwnLimit, true)
}

func TestAResetStartsAgainFromAnyState(t *testing.T) {
	for _, reach := range []func(*puzzle){
		func(s *puzzle) { s.put(0, 1) },
		func(s *puzzle) { s.put(0, 0, 1, 1, 2, 2, 3, 3) },
		func(s *puzzle) { s.expect(PauseSolo(true), "") },
		func(s *puzzle) { s.now += 60_000 },
	} {
		s := solo(t)
		s.now += 5000
		reach(s)
		old := s.tile(0).ID
		s.expect(ResetSolo(&SoloPicture{Photo: portrait, Alike: s.Picture.Alike}, false, seeded(2)), "")
		s.stands(SoloPlaying, 60_000)
		s.board("....")
		_, ok := s.TileArea(old)
		equal(t, ok, false)
		area, _ := s.TileArea(s.tile(3).ID)
		equal(t, area, Rect{X: 450, Y: 800, W: 450, H: 800})
	}
}

func TestTheTrayIsInAnyOrderButTheRightOne(t *testing.T) {
	s, orders := solo(t), map[[4]int]bool{}
	for seed := range 300 {
		s.expect(ResetSolo(nil, false, seeded(seed)), "")
		orders[[4]int{s.Tiles[0].Home, s.Tiles[1].Home, s.Tiles[2].Home, s.Tiles[3].Home}] = true
	}
	equal(t, []any{len(orders), orders[[4]int{0, 1, 2, 3}]}, []any{23, false})
}

func TestASoloViewDoesNotDependOnTheTilesHomes(t *testing.T) {
	s := solo(t)
	s.put(0, 0, 1, 2)
	other := throughJSON(t, s.Solo)
	for i := range other.Tiles {
		other.Tiles[i].Home = (other.Tiles[i].Home + 1) % 4
	}
	equal(t, other.View(noon, links), s.View(noon, links))
	equal(t, shown(s.View(noon, links).Photo), "all")
}

func TestASoloGameExpiresAsARoomDoes(t *testing.T) {
	s := solo(t)
	equal(t, s.ExpiresAt(), noon.Add(24*time.Hour))
	for range 3 {
		s.now = s.now.Add(23 * time.Hour)
		s.expect(ResetSolo(nil, false, seeded(2)), "")
	}
	s.now = noon.Add(72 * time.Hour)
	s.expect(ResetSolo(nil, false, seeded(2)), NotFound)
}
