package model_test

import (
	"fmt"
	"testing"

	. "github.com/jogak-game/jogak/model"
)

func TestTheTimeLimitSuitsTheGrid(t *testing.T) {
	for grid, minutes := range map[[2]int]int{{3, 3}: 3, {4, 4}: 5, {5, 5}: 10, {2, 2}: 2, {2, 5}: 4, {3, 4}: 5, {12, 12}: 58} {
		got, err := Grid{Rows: grid[0], Columns: grid[1]}.LimitSeconds(nil)
		code(t, err, "")
		equal(t, got, minutes*60)
	}
	for _, own := range []int{5, 7200} {
		got, _ := Grid{Rows: 3, Columns: 3}.LimitSeconds(&own)
		equal(t, got, own)
	}
	for _, bad := range [][3]int{{1, 3, 60}, {13, 3, 60}, {3, 1, 60}, {3, 13, 60}, {3, 3, 4}, {3, 3, 7201}} {
		code(t, errOf(Grid{Rows: bad[0], Columns: bad[1]}.LimitSeconds(&bad[2])), InvalidInput)
	}
}

func TestTilesAreEqualAndGoRowByRow(t *testing.T) {
	grid := Grid{Rows: 2, Columns: 3}
	areas, err := grid.Areas(Photo{Width: 122, Height: 81})
	code(t, err, "")
	equal(t, fmt.Sprint(areas), "[{0 0 40 40} {40 0 40 40} {80 0 40 40} {0 40 40 40} {40 40 40 40} {80 40 40 40}]")
	code(t, errOf(grid.Areas(Photo{Width: 119, Height: 80})), PhotoTooSmall)
}
