package storage

import (
	"context"
	"slices"

	"github.com/uptrace/bun"

	"github.com/jogak-game/jogak/model"
)

// RoomOutline is a room as whoever runs the server may know it: with no photo, no chat and no code.
type RoomOutline struct {
	model.RoomSummary
	CreatedAt model.Time
	Members   []*model.Member `bun:"-"`
}

// RoomOutlines pages every room, or with a member's id theirs, newest first.
func (s *Store) RoomOutlines(ctx context.Context, memberID *string, page Page, now model.Time) ([]*RoomOutline, PageInfo, error) {
	from, err := page.start()
	if err != nil {
		return nil, PageInfo{}, err
	}
	condition := roomLasts + " AND (created_at, id) < (?1, ?2)"
	if memberID != nil {
		condition += " AND id IN (SELECT room_id FROM seats WHERE member_id = ?4)"
	}
	rooms, err := selectAll[*RoomOutline](ctx, s, `
		SELECT id, game, title, host_nickname, phase, player_count, created_at FROM rooms r
		WHERE `+condition+` ORDER BY created_at DESC, id DESC LIMIT ?3`, now, from.Number, from.ID, page.First+1, memberID)
	rooms, info := paged(page, rooms, func(r *RoomOutline) cursor { return cursor{Number: int64(r.CreatedAt), ID: r.ID} })
	if err != nil || len(rooms) == 0 {
		return rooms, info, err
	}
	return rooms, info, s.addMembers(ctx, rooms)
}

func (s *Store) addMembers(ctx context.Context, rooms []*RoomOutline) error {
	type seatRow struct {
		RoomID string
		model.Member
	}
	ids := make([]string, len(rooms))
	for i, room := range rooms {
		ids[i] = room.ID
	}
	seats, err := selectAll[seatRow](ctx, s, `
		SELECT room_id, `+memberColumns+` FROM seats JOIN members m ON m.id = member_id
		WHERE room_id IN (?) ORDER BY m.nickname_key, m.id`, bun.List(ids))
	for _, seat := range seats {
		room := rooms[slices.Index(ids, seat.RoomID)]
		room.Members = append(room.Members, &seat.Member)
	}
	return err
}
