package model

import "slices"

// undoDepth is how many of a player's moves can be undone.
const undoDepth = 20

// undoStep is how some groups lay before one move.
type undoStep struct {
	Groups []undoGroup `json:"groups"`
	// Layer is the one that the move gave to the first group, and the others followed it. No layer is given
	// out twice, and an undo puts the old one back, so a group that has its layer lies as the move left it.
	Layer int `json:"layer"`
}

type undoGroup struct {
	GroupPlace
	Size int `json:"s"`
}

// mostUndoGroups bounds the groups in all the players' steps of several groups. A move of every piece fits.
func (j *Jigsaw) mostUndoGroups() int { return j.PieceCount + 2*MaxGroupsAtOnce }

// rememberForUndo notes how some groups lie, just before a player moves them.
func (r JigsawRoom) rememberForUndo(playerID string, places []GroupPlace) {
	step := &undoStep{Groups: make([]undoGroup, len(places)), Layer: r.TopLayer + 1}
	for i, place := range places {
		group := r.Table.record(place.Leader)
		step.Groups[i] = undoGroup{GroupPlace: r.Table.placeOf(place.Leader), Size: group.Size}
		step.Groups[i].Layer = group.Layer
	}
	moves := r.movesOf(playerID)
	moves.Steps = withLast(moves.Steps, step, undoDepth)
	r.setMoves(moves)
	if len(places) > 1 {
		for r.forgetIfTooMany() {
		}
	}
}

// forgetIfTooMany forgets the oldest step of several groups if such steps are over their bound, and reports
// whether it did. Its player's earlier steps go with it, since steps are undone in order.
func (r JigsawRoom) forgetIfTooMany() bool {
	var owner playerMoves
	groups, oldest := 0, -1
	for _, moves := range r.Moves {
		for i, step := range moves.Steps {
			if len(step.Groups) == 1 {
				continue
			}
			if groups += len(step.Groups); oldest < 0 || step.Layer < owner.Steps[oldest].Layer {
				owner, oldest = *moves, i
			}
		}
	}
	if groups <= r.mostUndoGroups() {
		return false
	}
	owner.Steps = append([]*undoStep(nil), owner.Steps[oldest+1:]...)
	r.setMoves(owner)
	return true
}

// Undo takes back the member's last move that joined and placed nothing. It passes over moves whose groups
// have all been fitted since. A group stays if it is held, has been moved or fitted since, or came from a
// tray that is gone. The move is used up even if all its groups stay.
func (by Mover) Undo() Command {
	return by.command(func(m *jigsawMove) error {
		steps := m.Jigsaw.movesOf(m.player.ID).Steps
		for left, step := range slices.Backward(steps) {
			if slices.ContainsFunc(step.Groups, m.isUnfitted) {
				m.emit(&stepsUndone{PlayerID: m.player.ID, Left: left})
				m.rearrange(groupsMoved{Places: m.placesBefore(step)})
				return nil
			}
		}
		return Errorf(NothingToUndo, "You have no move of loose pieces to undo. Joins stay.")
	})
}

func (m *jigsawMove) isUnfitted(before undoGroup) bool {
	group := m.Jigsaw.Table.record(before.Leader)
	return group.Size == before.Size && !group.Placed
}

func (m *jigsawMove) placesBefore(step *undoStep) (places []GroupPlace) {
	for i, before := range step.Groups {
		unmoved := m.Jigsaw.Table.record(before.Leader).Layer == step.Layer+i
		if unmoved && !m.held[before.Leader] && (before.Tray == 0 || m.Jigsaw.trayIndex(before.Tray) >= 0) {
			places = append(places, before.GroupPlace)
		}
	}
	return places
}

// stepsUndone leaves a player with only their oldest steps.
type stepsUndone struct {
	PlayerID string `json:"playerId"`
	Left     int    `json:"left"`
}

func (*stepsUndone) isFrequent() {}

func (e *stepsUndone) apply(room *Room) {
	r := room.AsJigsaw()
	moves := r.movesOf(e.PlayerID)
	moves.Steps = append([]*undoStep(nil), moves.Steps[:e.Left]...)
	r.setMoves(moves)
}
