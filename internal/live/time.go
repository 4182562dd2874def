package live

import "time"

// leastStep is the smallest difference from the wall clock that is worth moving the node's clock for.
const leastStep = time.Second

// followWallClock takes up a step of the wall clock once no game is in progress at this node.
func (h *Hub) followWallClock() {
	if !h.clock.IsPinned() && h.clock.Wall().Sub(h.clock.Now()).Abs() >= leastStep {
		h.setClock()
	}
}

// setClock moves to the wall clock's time, but not to before the last move of a round in play. A
// room's time never runs back, so that round's clocks would stand still until the node caught up.
func (h *Hub) setClock() {
	lastMove, err := h.store.Log.LastMoveInPlay(h.life, h.clock.Wall())
	switch wall := h.clock.Wall(); {
	case err != nil:
		LogUnexpected("setting the clock", err)
	case lastMove > wall:
		h.clock.Set(max(lastMove, h.clock.Now()))
	case wall.Sub(h.clock.Now()).Abs() >= leastStep:
		h.clock.Set(wall)
	}
}
