package live

import (
	"context"
	"slices"

	"github.com/jogak-game/jogak/lib/memory"
	"github.com/jogak-game/jogak/model"
)

// roomLoadBytes is about the most memory that reading a room takes while it is being done.
const roomLoadBytes = 640 << 10

// Reserve takes bytes from a share of the budget until release is called, or refuses. Release is never nil.
func Reserve(ctx context.Context, share *memory.Share, owner string, bytes int64) (release func(), _ error) {
	if bytes = min(bytes, share.OwnerBytes); !share.Take(ctx, owner, bytes) {
		return func() {}, model.ErrNoMemory
	}
	return func() { share.Give(owner, bytes) }, nil
}

// sizeClass is the owner under which a room is counted. No owner gets the whole share, so large jigsaws
// can't keep a small game out.
func sizeClass(bytes int64) string {
	if bytes > 128<<10 {
		return "large"
	}
	return "small"
}

// admit counts a room against the budget until it is dropped. To make space it drops rooms that
// nobody is using, the longest unused first.
func (h *Hub) admit(r *room, content *model.Room) error {
	h.mu.Lock()
	defer h.mu.Unlock()
	if r.bytes > 0 || h.rooms[r.id] != r {
		return nil
	}
	bytes := content.Footprint()
	var unused []*room
	for !h.memory.Rooms.TakeNow(sizeClass(bytes), bytes) {
		if len(unused) == 0 {
			if unused = h.unusedRooms(r); len(unused) == 0 {
				return model.ErrNoMemory
			}
		}
		h.drop(unused[0])
		unused = unused[1:]
	}
	r.bytes = bytes
	return nil
}

func (h *Hub) unusedRooms(except *room) (unused []*room) {
	for _, r := range h.rooms {
		if r.users == 0 && r != except {
			unused = append(unused, r)
		}
	}
	slices.SortFunc(unused, func(a, b *room) int { return a.usedAt.Compare(b.usedAt) })
	return unused
}
