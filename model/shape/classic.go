package shape

import (
	"math"
	"math/rand/v2"
)

// classicMesh divides the picture into gently waving rows and columns.
func classicMesh(size point, count int, rng *rand.Rand) (mesh, error) {
	columns, rows, err := chooseGrid(size, count)
	if err != nil {
		return mesh{}, err
	}
	cell := point{size.x / float64(columns), size.y / float64(rows)}
	across, down := waves(rows, columns, rng), waves(columns, rows, rng)
	m := mesh{size: size, headRadius: 0.135}
	for row := range rows + 1 {
		for column := range columns + 1 {
			m.corners = append(m.corners, point{
				cell.x * (float64(column) + down[column][row]),
				cell.y * (float64(row) + across[row][column]),
			})
			if row < rows && column < columns {
				top := len(m.corners) - 1
				bottom := top + columns + 1
				m.cells = append(m.cells, []int{top, top + 1, bottom + 1, bottom})
			}
		}
	}
	return m, nil
}

// waves returns how far each of the lines around some strips of cells strays from straight, at each
// of its corners, as a share of a cell. The first and last lines are the picture's border.
func waves(strips, cells int, rng *rand.Rand) [][]float64 {
	lines := make([][]float64, strips+1)
	for i := range lines {
		lines[i] = make([]float64, cells+1)
		if i == 0 || i == strips {
			continue
		}
		phase := between(rng, 0, 2*math.Pi)
		for j := range lines[i] {
			lines[i][j] = 0.055 * math.Sin(phase)
			phase += between(rng, 0.7, 1.9)
		}
	}
	return lines
}

// chooseGrid finds the grid nearest to count among those with well-proportioned cells, and accepts
// longer cells only if there is none. Under 50 pieces there are few grids to choose from, so it
// starts out less particular about the cells, and may miss the count by more.
func chooseGrid(size point, count int) (columns, rows int, err error) {
	limits, maxMiss := []float64{1.35, 1.6, maxStretch}, count/10
	if count < 50 {
		limits, maxMiss = limits[1:], max(2, count/8)
	}
	fewest, most := max(count-maxMiss, MinPieces), min(count+maxMiss, MaxPieces)
	for _, limit := range limits {
		best := math.Inf(1)
		for r := 1; r <= most; r++ {
			for c := (fewest + r - 1) / r; c*r <= most; c++ {
				wide, tall := size.x*float64(r), size.y*float64(c)
				stretch := max(wide/tall, tall/wide)
				// Stretch weighs less than one piece, so it only settles ties.
				cost := math.Abs(float64(c*r-count)) + stretch/(2*maxStretch)
				if stretch <= limit && cost < best {
					best, columns, rows = cost, c, r
				}
			}
		}
		if rows > 0 {
			return columns, rows, nil
		}
	}
	return 0, 0, ErrTooThin
}
