package main

import (
	"bytes"
	"fmt"
	"strconv"
)

// A move's number travels in its x, so the generator needs nothing from a server but the board.
// The fraction is exact in binary, and leaves a board room for 100,000 moves.
const movesPerPixel = 64

func positionOf(n int) (x, y float64) { return float64(n) / movesPerPixel, float64(n%1000) + 0.5 }

// moveAfter returns the number of the move whose x follows a marker in a message.
func moveAfter(message []byte, marker string) (int, error) {
	_, rest, _ := bytes.Cut(message, []byte(marker))
	x, err := strconv.ParseFloat(string(rest[:max(bytes.IndexAny(rest, ",}"), 0)]), 64)
	if err != nil {
		return 0, unexpected(message)
	}
	return int(x * movesPerPixel), nil
}

func unexpected(message []byte) error { return fmt.Errorf("unexpected message: %.500s", message) }
