package storage

import (
	"context"
	"slices"

	"github.com/uptrace/bun"

	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/storage/engine"
)

// RoomOutline is a room as somebody with no seat in it may know it: with no photo, no chat and no code.
type RoomOutline struct {
	model.RoomSummary
	CreatedAt model.Time
	Members   []*model.Member `bun:"-"`
}

// Outlines pages every room, or with a member's id theirs, newest first.
func (q Rooms) Outlines(ctx context.Context, memberID *string, page Page, now model.Time) ([]*RoomOutline, PageInfo, error) {
	rooms, info, err := q.outlinesWhere(ctx, "(?4 IS NULL OR id IN (SELECT room_id FROM seats WHERE member_id = ?4))", memberID, page, now)
	if err != nil || len(rooms) == 0 {
		return rooms, info, err
	}
	return rooms, info, q.addMembers(ctx, rooms)
}

// WithPhotoOf pages the rooms whose photo a member gave, newest first.
func (q Rooms) WithPhotoOf(ctx context.Context, memberID string, page Page, now model.Time) (rooms []*model.RoomSummary, _ PageInfo, _ error) {
	outlines, info, err := q.outlinesWhere(ctx, "uploader_id = ?4", &memberID, page, now)
	for _, outline := range outlines {
		rooms = append(rooms, &outline.RoomSummary)
	}
	return rooms, info, err
}

// outlinesWhere leaves out the members. In the condition, ?4 is memberID.
func (q Rooms) outlinesWhere(ctx context.Context, condition string, memberID *string, page Page, now model.Time) ([]*RoomOutline, PageInfo, error) {
	from, err := page.start()
	if err != nil {
		return nil, PageInfo{}, err
	}
	rooms, err := engine.SelectAll[*RoomOutline](ctx, q.db, `
		SELECT id, game, title, host_nickname, phase, player_count, giver_id, mystery, created_at FROM rooms r
		WHERE `+condition+" AND "+roomLasts+` AND (created_at, id) < (?1, ?2)
		ORDER BY created_at DESC, id DESC LIMIT ?3`, now, from.Number, from.ID, page.First+1, memberID)
	rooms, info := paged(page, rooms, func(r *RoomOutline) cursor { return cursor{Number: int64(r.CreatedAt), ID: r.ID} })
	return rooms, info, err
}

func (q Rooms) addMembers(ctx context.Context, rooms []*RoomOutline) error {
	type seatRow struct {
		RoomID string
		model.Member
	}
	ids := make([]string, len(rooms))
	for i, room := range rooms {
		ids[i] = room.ID
	}
	seats, err := engine.SelectAll[seatRow](ctx, q.db, `
		SELECT room_id, `+memberColumns+` FROM seats JOIN members m ON m.id = member_id
		WHERE room_id IN (?) ORDER BY m.nickname_key, m.id`, bun.List(ids))
	for _, seat := range seats {
		room := rooms[slices.Index(ids, seat.RoomID)]
		room.Members = append(room.Members, &seat.Member)
	}
	return err
}
