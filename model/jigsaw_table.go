package model

import (
	"cmp"
	"encoding/json"
	"iter"
	"slices"
)

// piecesPerBlock balances the two things that a drop copies: a block, and the list of blocks.
const piecesPerBlock = 32

// Table is where a jigsaw's pieces lie.
//
// Joined pieces make a group, which one of them leads. Only the leader's record says where the
// group is, so a move of 500 pieces writes one record. The records are in blocks, and a room shares
// with the one before it every block that did not change.
type Table struct{ blocks []*tableBlock }

type tableBlock struct {
	// version is that of the last change to any of the records.
	version int
	records []pieceRecord
}

// pieceRecord has short names in JSON, since a snapshot has thousands.
type pieceRecord struct {
	// Version is that of the record's last move or join.
	Version int `json:"v"`
	// Leader is the piece itself, or else leads towards the leader of its group.
	Leader int `json:"l"`
	// Next runs through the group's pieces in a circle.
	Next int `json:"n"`

	// These are set for a leader alone. X and Y are its centre.
	Size     int     `json:"s,omitzero"`
	X        float64 `json:"x,omitzero"`
	Y        float64 `json:"y,omitzero"`
	Rotation int     `json:"r,omitzero"`
	Layer    int     `json:"z,omitzero"`
	Placed   bool    `json:"p,omitzero"`
	Sorted   bool    `json:"k,omitzero"`
	Tray     int     `json:"c,omitzero"`
	// Sender is the ID of the sender of the group's last move, or 0 if that had no stamp.
	Sender int `json:"f,omitzero"`

	// FittedMs is the time played when the piece first joined another or the frame, and FittedBy
	// the index of the Contribution that it counted for.
	FittedMs int `json:"t,omitzero"`
	FittedBy int `json:"b,omitzero"`
	// ScorerOffset stores scoredBy as its distance from FittedBy, which is nearly always 0 and so takes no space.
	ScorerOffset int `json:"o,omitzero"`
}

func (p *pieceRecord) centre() Point       { return Point{X: p.X, Y: p.Y} }
func (p *pieceRecord) isLooseSingle() bool { return p.Size == 1 && !p.Placed }

func newTable(pieces int) Table {
	records := make([]pieceRecord, pieces)
	for i := range records {
		records[i] = pieceRecord{Leader: i, Next: i, Size: 1}
	}
	return tableOf(records)
}

func tableOf(records []pieceRecord) (t Table) {
	for some := range slices.Chunk(records, piecesPerBlock) {
		block := &tableBlock{records: slices.Clone(some)}
		for _, record := range some {
			block.version = max(block.version, record.Version)
		}
		t.blocks = append(t.blocks, block)
	}
	return t
}

// record is for reading only.
func (t Table) record(piece int) *pieceRecord {
	return &t.blocks[piece/piecesPerBlock].records[piece%piecesPerBlock]
}

// edit returns a record that an event of this version may write to. Earlier rooms keep the old block.
func (t Table) edit(piece, version int) *pieceRecord {
	if block := &t.blocks[piece/piecesPerBlock]; (*block).version != version {
		*block = &tableBlock{version: version, records: slices.Clone((*block).records)}
	}
	record := t.record(piece)
	record.Version = version
	return record
}

// leaderOf takes at most 13 steps, because the larger of two groups leads when they join.
func (t Table) leaderOf(piece int) int {
	for t.record(piece).Leader != piece {
		piece = t.record(piece).Leader
	}
	return piece
}

// members yields the pieces of a piece's group.
func (t Table) members(first int) iter.Seq[int] {
	return func(yield func(int) bool) {
		for piece := first; yield(piece); {
			if piece = t.record(piece).Next; piece == first {
				return
			}
		}
	}
}

// changedSince yields the records that changed after a version: all of them, after 0.
func (t Table) changedSince(version int) iter.Seq2[int, *pieceRecord] {
	return func(yield func(int, *pieceRecord) bool) {
		for b, block := range t.blocks {
			if block.version <= version {
				continue
			}
			for i := range block.records {
				if record := &block.records[i]; record.Version > version && !yield(b*piecesPerBlock+i, record) {
					return
				}
			}
		}
	}
}

// looseGroups yields the leaders of the groups that are not placed.
func (t Table) looseGroups() iter.Seq2[int, *pieceRecord] {
	return func(yield func(int, *pieceRecord) bool) {
		for piece, record := range t.changedSince(0) {
			if record.Leader == piece && !record.Placed && !yield(piece, record) {
				return
			}
		}
	}
}

// MarshalJSON implements json.Marshaler. A table is stored as the plain list of its records.
func (t Table) MarshalJSON() ([]byte, error) {
	records := make([]pieceRecord, 0, len(t.blocks)*piecesPerBlock)
	for _, block := range t.blocks {
		records = append(records, block.records...)
	}
	return json.Marshal(records)
}

// UnmarshalJSON implements json.Unmarshaler.
func (t *Table) UnmarshalJSON(data []byte) error {
	var records []pieceRecord
	err := json.Unmarshal(data, &records)
	*t = tableOf(records)
	return err
}

// GroupPlace says where a group lies: the centre of its leader, and its clockwise turn about that point.
type GroupPlace struct {
	Leader   int     `json:"l"`
	X        float64 `json:"x"`
	Y        float64 `json:"y"`
	Rotation int     `json:"r,omitzero"`
	// Sorted says that somebody chose this place, so that tidying leaves the group there.
	Sorted bool `json:"k,omitzero"`
	// Tray is the id of the tray that the piece is in, or 0. X and Y then stay where it last lay on the table.
	Tray int `json:"c,omitzero"`
	// Layer is 0 for a group that goes on top.
	Layer int `json:"z,omitzero"`
}

// placeOf is the place that leaves a group where it is, but for its layer.
func (t Table) placeOf(leader int) GroupPlace {
	group := t.record(leader)
	return GroupPlace{Leader: leader, X: group.X, Y: group.Y, Rotation: group.Rotation, Sorted: group.Sorted, Tray: group.Tray}
}

// groupsMoved lays each group on top of those before it.
type groupsMoved struct {
	Places []GroupPlace `json:"places"`
	Sender int          `json:"sender,omitzero"`
	// UndoFor is the id of the player who can undo the move, if anybody can.
	UndoFor string `json:"undoFor,omitempty"`
	// Block says that the move is about its sorted groups, and that the others only made way for them.
	Block bool `json:"block,omitzero"`
}

func (*groupsMoved) isFrequent() {}

func (e *groupsMoved) apply(room *Room) {
	r := room.AsJigsaw()
	if e.UndoFor != "" {
		r.rememberForUndo(e.UndoFor, e.Places)
	}
	for _, place := range e.Places {
		r.TopLayer++
		group := r.Table.edit(place.Leader, r.Version)
		group.X, group.Y, group.Rotation, group.Layer = place.X, place.Y, place.Rotation, cmp.Or(place.Layer, r.TopLayer)
		group.Sorted, group.Tray, group.Sender = place.Sorted, place.Tray, e.Sender
	}
	r.Changed.Board = r.Version
}

// groupsJoined makes the group that Follower led part of Leader's.
type groupsJoined struct {
	Leader   int `json:"leader"`
	Follower int `json:"follower"`
	// By is the index of the Contribution that scores.
	By int `json:"by"`
}

func (*groupsJoined) isFrequent() {}

func (e *groupsJoined) apply(room *Room) {
	r := room.AsJigsaw()
	leader, follower := r.Table.edit(e.Leader, r.Version), r.Table.edit(e.Follower, r.Version)
	r.score(e.By, leader, follower)
	leader.Size += follower.Size
	// Swapping one link of each makes the two circles one.
	*follower, leader.Next = pieceRecord{
		Version: r.Version, Leader: e.Leader, Next: leader.Next, FittedMs: follower.FittedMs, FittedBy: follower.FittedBy,
	}, follower.Next
	follower.setScoredBy(e.By)
}

// groupPlaced fixes a group, which lies at home, in the frame.
type groupPlaced struct {
	Leader int `json:"leader"`
	By     int `json:"by"`
}

func (*groupPlaced) isFrequent() {}

func (e *groupPlaced) apply(room *Room) {
	r := room.AsJigsaw()
	group := r.Table.edit(e.Leader, r.Version)
	r.score(e.By, group)
	group.Placed, group.Layer = true, 0
	group.setScoredBy(e.By)
}
