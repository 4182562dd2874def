package model

import "slices"

// SoloPicture is a photo, and what is needed to tell whether a board of its tiles looks right.
type SoloPicture struct {
	Photo Photo `json:"photo"`
	// Alike has a bit for each pair of cells, set when their tiles look the same by themselves.
	Alike []byte `json:"alike"`
	// Edges has, by home, the edges of each tile that looks like another. A game stored by 0.2.0 or earlier has
	// none, and is judged by Alike alone.
	Edges map[int][]byte `json:"edges,omitempty"`
}

// NewSoloPicture compares the tiles. pixels has each of the grid's Areas, reduced to its SwatchSize, as RGB.
func NewSoloPicture(photo Photo, grid Grid, pixels [][]byte) SoloPicture {
	n := grid.cells()
	picture := SoloPicture{Photo: photo, Alike: make([]byte, (n*n+7)/8), Edges: map[int][]byte{}}
	mark := func(pair int) { picture.Alike[pair/8] |= 1 << (pair % 8) }
	swatches, edges := make([]*swatch, n), make([][]byte, n)
	for a := range n {
		swatches[a] = newSwatch(pixels[a], grid.SwatchSize(photo))
		edges[a] = swatches[a].edges()
		mark(a*n + a)
		for b := range a {
			if swatches[a].looksLike(swatches[b]) {
				mark(a*n + b)
				mark(b*n + a)
				picture.Edges[a], picture.Edges[b] = edges[a], edges[b]
			}
		}
	}
	return picture
}

func (s *Solo) alike(home, cell int) bool {
	pair := home*s.cells() + cell
	return s.Picture.Alike[pair/8]&(1<<(pair%8)) != 0
}

// soloBoard is a full board: for each cell, the home of the tile that lies in it.
type soloBoard []int

// fullBoard is nil while any tile is in the tray.
func (s *Solo) fullBoard() soloBoard {
	board := make(soloBoard, s.cells())
	for _, t := range s.Tiles {
		if t.Cell == inTray {
			return nil
		}
		board[t.Cell] = t.Home
	}
	return board
}

// visiblyWrong returns the cells in which a person can see that the tile is another's.
func (s *Solo) visiblyWrong(board soloBoard) (cells []int) {
	besideSeams := s.besideVisibleSeams(board)
	for cell, home := range board {
		if home != cell && (!s.alike(home, cell) || slices.Contains(besideSeams, cell)) {
			cells = append(cells, cell)
		}
	}
	return cells
}

func (s *Solo) solved() bool {
	board := s.fullBoard()
	return board != nil && len(s.visiblyWrong(board)) == 0
}

// misplaced returns the cells whose tiles look wrong, and the homes of those tiles, so that there is always a swap
// among them that brings a tile home. While any tile is in the tray it returns none, so that a tile's home cannot
// be found by trying each cell.
func (s *Solo) misplaced() (cells []int) {
	board := s.fullBoard()
	for _, cell := range s.visiblyWrong(board) {
		cells = append(cells, cell, board[cell])
	}
	return cells
}

// interchangeable counts the tiles that can change places with another on a board that is otherwise right.
func (s *Solo) interchangeable() (count int) {
	board := make(soloBoard, s.cells())
	for cell := range board {
		board[cell] = cell
	}
	for a := range board {
		for b := range board {
			board[a], board[b] = b, a
			unseen := a != b && s.alike(a, b) && len(s.visiblyWrong(board)) == 0
			board[a], board[b] = a, b
			if unseen {
				count++
				break
			}
		}
	}
	return count
}
