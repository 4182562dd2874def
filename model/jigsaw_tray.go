package model

import (
	"slices"

	"github.com/jogak-game/jogak/model/shape"
)

const (
	// MaxTrays is how many trays a jigsaw can have.
	MaxTrays    = 12
	maxTrayName = 20
)

// trayLabel is a tray as it is stored. Which pieces are in it, their own records say.
type trayLabel struct {
	ID   int    `json:"id"`
	Name string `json:"name"`
}

// trayRack is a jigsaw's trays, oldest first.
type trayRack struct {
	Labels []trayLabel `json:"labels,omitempty"`
	LastID int         `json:"lastId"`
	// Version is that of the last change to Labels.
	Version int `json:"version"`
}

// Tray holds single pieces off the table, for everybody.
type Tray struct {
	ID   int
	Name string
	// Pieces are in the order in which they were put in.
	Pieces []int
}

// trays is never nil, since in a TableUpdate that means that they have not changed.
func (j *Jigsaw) trays() []Tray {
	trays := make([]Tray, len(j.Rack.Labels))
	if len(trays) == 0 {
		return trays
	}
	contents := map[int][]int{}
	for piece, record := range j.Table.looseGroups() {
		if record.Tray != 0 {
			contents[record.Tray] = append(contents[record.Tray], piece)
		}
	}
	for i, label := range j.Rack.Labels {
		trays[i] = Tray{ID: label.ID, Name: label.Name, Pieces: contents[label.ID]}
		slices.SortFunc(trays[i].Pieces, func(a, b int) int { return j.Table.record(a).Layer - j.Table.record(b).Layer })
	}
	return trays
}

func (j *Jigsaw) trayIndex(id int) int {
	return slices.IndexFunc(j.Rack.Labels, func(label trayLabel) bool { return label.ID == id })
}

// onTray makes the command for a move that needs a tray to exist.
func (by Mover) onTray(id int, run func(*jigsawMove) error) Command {
	return by.command(func(m *jigsawMove) error {
		if m.Jigsaw.trayIndex(id) < 0 {
			return Errorf(NotFound, "This jigsaw has no tray %d.", id).At("trayId")
		}
		return run(m)
	})
}

// labelFor refuses a name that is not fit for a tray, or that another has.
func (j *Jigsaw) labelFor(id int, typed string) (trayLabel, error) {
	name, err := cleanText(typed, "name", maxTrayName, "")
	if err != nil {
		return trayLabel{}, err
	}
	for _, other := range j.Rack.Labels {
		if other.ID != id && NicknameKey(other.Name) == NicknameKey(name) {
			return trayLabel{}, Errorf(InvalidInput, "Another tray has that name.").At("name")
		}
	}
	return trayLabel{ID: id, Name: name}, nil
}

// CreateTray makes a tray, and puts any pieces in it as PutInTray does.
func (by Mover) CreateTray(name string, pieces []int) Command {
	return by.command(func(m *jigsawMove) error {
		if err := m.Phase.oneOf(PhasePlaying); err != nil {
			return err
		}
		if len(m.Jigsaw.Rack.Labels) >= MaxTrays {
			return Errorf(LimitReached, "A jigsaw can have %d trays.", MaxTrays).Because("TOO_MANY_TRAYS")
		}
		label, err := m.Jigsaw.labelFor(m.Jigsaw.Rack.LastID+1, name)
		if err != nil {
			return err
		}
		if m.emit(&trayMade{label}); len(pieces) == 0 {
			return nil
		}
		return m.putInTray(label.ID, pieces)
	})
}

// RenameTray gives a tray another name.
func (by Mover) RenameTray(id int, name string) Command {
	return by.onTray(id, func(m *jigsawMove) error {
		label, err := m.Jigsaw.labelFor(id, name)
		if err == nil && !slices.Contains(m.Jigsaw.Rack.Labels, label) {
			m.emit(&trayRenamed{label})
		}
		return err
	})
}

// PutInTray moves single pieces into a tray, from the table or from another. It passes over any that can't go.
func (by Mover) PutInTray(id int, pieces []int) Command {
	return by.onTray(id, func(m *jigsawMove) error { return m.putInTray(id, pieces) })
}

func (m *jigsawMove) putInTray(id int, pieces []int) error {
	singles, err := takeAny(pieces, shape.MaxPieces, m.takeSingle)
	moved := groupsMoved{UndoFor: m.player.ID}
	for _, piece := range singles {
		if place := m.Jigsaw.Table.placeOf(piece); place.Tray != id {
			place.Tray = id
			moved.Places = append(moved.Places, place)
		}
	}
	m.rearrange(moved)
	return err
}

// TipTray lays a tray's pieces out as a block near a point, or with nil, near the frame. The tray stays.
func (by Mover) TipTray(id int, near *Point) Command {
	return by.onTray(id, func(m *jigsawMove) error { return m.tip(id, near, m.player.ID) })
}

// DeleteTray tips a tray out and takes it away. That can't be undone, but its pieces lie together.
func (by Mover) DeleteTray(id int, near *Point) Command {
	return by.onTray(id, func(m *jigsawMove) error {
		if err := m.tip(id, near, ""); err != nil {
			return err
		}
		m.emit(&trayDeleted{ID: id})
		return nil
	})
}

func (m *jigsawMove) tip(id int, near *Point, undoFor string) error {
	at := valueOr(near, m.Photo.frame().centre())
	if refusal := at.check(); refusal != nil {
		return refusal.At("near", refusal.Field[0])
	}
	if pieces := m.Jigsaw.trays()[m.Jigsaw.trayIndex(id)].Pieces; pieces != nil {
		m.rearrange(groupsMoved{Places: m.layBlock(pieces, m.Jigsaw.Bounds.nearest(at)), UndoFor: undoFor, Block: true})
	}
	return nil
}

func (r JigsawRoom) setLabels(labels ...[]trayLabel) {
	r.Rack.Labels, r.Rack.Version, r.Changed.Board = slices.Concat(labels...), r.Version, r.Version
}

type trayMade struct{ trayLabel }

func (e *trayMade) apply(room *Room) {
	r := room.AsJigsaw()
	r.setLabels(r.Rack.Labels, []trayLabel{e.trayLabel})
	r.Rack.LastID = e.ID
}

type trayRenamed struct{ trayLabel }

func (e *trayRenamed) apply(room *Room) {
	r := room.AsJigsaw()
	i := r.trayIndex(e.ID)
	r.setLabels(r.Rack.Labels[:i], []trayLabel{e.trayLabel}, r.Rack.Labels[i+1:])
}

type trayDeleted struct {
	ID int `json:"id"`
}

func (e *trayDeleted) apply(room *Room) {
	r := room.AsJigsaw()
	i := r.trayIndex(e.ID)
	r.setLabels(r.Rack.Labels[:i], r.Rack.Labels[i+1:])
}
