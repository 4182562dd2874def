package storage

import (
	"context"
	"slices"

	"github.com/uptrace/bun"

	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/storage/engine"
)

// roomRow is what lists need of a room, without loading it.
type roomRow struct {
	bun.BaseModel `bun:"table:rooms"`
	ID            string `bun:",pk"`
	Game          model.Game
	Code          string
	Title         string
	HostNickname  string
	Phase         model.Phase
	PlayerCount   int
	PhotoID       string
	UploaderID    string
	GiverID       string
	Mystery       bool
	Concluded     bool
	Difficulty    model.Difficulty
	CreatedAt     model.Time
}

func roomRowOf(r *model.Room) roomRow {
	summary := r.Summary()
	return roomRow{
		ID: r.ID, Game: summary.Game, Code: r.Code, Title: r.Title, HostNickname: summary.HostNickname, Phase: r.Phase,
		PlayerCount: summary.PlayerCount, PhotoID: r.Photo.ID, UploaderID: r.KnownUploader(), Concluded: r.IsConcluded(),
		Difficulty: r.Standing().Difficulty, CreatedAt: r.CreatedAt, GiverID: summary.GiverID, Mystery: summary.Mystery,
	}
}

func sameSeats(before, after *model.Room) bool {
	return slices.EqualFunc(before.Players, after.Players, func(a, b model.Player) bool {
		return a.MemberID == b.MemberID && a.Hidden == b.Hidden
	})
}

func needsProjection(before, after *model.Room) bool {
	return after.Deleted || !sameSeats(before, after) || !samePile(before, after) || !slices.Equal(before.Removals, after.Removals) ||
		roomRowOf(before) != roomRowOf(after)
}

// project brings the tables that are derived from a room up to date with it.
func project(ctx context.Context, tx *engine.Tx, before, after *model.Room) error {
	hintLists(tx, before, after)
	if after.Deleted || before.Version > 0 && before.Summary() != after.Summary() {
		if err := hintInvitees(ctx, tx, after.ID); err != nil {
			return err
		}
	}
	if after.Deleted {
		tx.WantsSweep = true
		if _, err := tx.Run(ctx, "UPDATE rooms SET deleted = true WHERE id = ?", after.ID); err != nil {
			return err
		}
		return noteTakenBack(ctx, tx, before, after)
	}
	update := tx.NewUpdate().Model(new(roomRowOf(after))).WherePK()
	if after.Code == before.Code {
		update.ExcludeColumn("code")
	}
	if _, err := update.Exec(ctx); err != nil {
		return err
	}
	if err := saveDailyFinish(ctx, tx, before, after); err != nil {
		return err
	}
	if err := withholdKeepsakes(ctx, tx, before, after); err != nil {
		return err
	}
	if err := savePile(ctx, tx, before, after); err != nil || sameSeats(before, after) {
		return err
	}
	return saveSeats(ctx, tx, before, after)
}

// hintLists tells those who have a seat, or had one, to read their lists of rooms again.
func hintLists(tx *engine.Tx, before, after *model.Room) {
	for _, p := range slices.Concat(before.Players, after.Players) {
		if p.MemberID != "" {
			tx.Announce(RoomListTopic(p.MemberID))
		}
	}
}

func saveSeats(ctx context.Context, tx *engine.Tx, before, after *model.Room) error {
	if err := passMarks(ctx, tx, before, after); err != nil {
		return err
	}
	for _, p := range before.Players {
		if p.MemberID != "" && after.SeatOf(p.MemberID) == nil {
			if _, err := tx.Run(ctx, "DELETE FROM seats WHERE room_id = ? AND member_id = ?", after.ID, p.MemberID); err != nil {
				return err
			}
		}
	}
	for _, p := range after.Players {
		old := before.SeatOf(p.MemberID)
		if p.MemberID == "" || old != nil && old.ID == p.ID && old.Hidden == p.Hidden {
			continue
		}
		mark := after.FirstMark()
		_, err := tx.Run(ctx, `
			INSERT INTO seats (room_id, member_id, hidden, seen_pieces, seen_chat) VALUES (?, ?, ?, ?, ?)
			ON CONFLICT (room_id, member_id) DO UPDATE SET hidden = excluded.hidden`, after.ID, p.MemberID, p.Hidden, mark.Pieces, mark.Chat)
		if err == nil && old == nil {
			err = noteArrival(ctx, tx, after, p.MemberID)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func noteArrival(ctx context.Context, tx *engine.Tx, r *model.Room, memberID string) error {
	if _, err := tx.Run(ctx, "INSERT INTO visits (room_id, member_id) VALUES (?, ?) ON CONFLICT DO NOTHING", r.ID, memberID); err != nil {
		return err
	}
	return changeInvitation(ctx, tx, r.ID, memberID, model.SeatTaken, r.At)
}

// saveReplay keeps a round's replay for as long as the round could still become a keepsake.
func saveReplay(ctx context.Context, tx *engine.Tx, r *model.Room, replay *model.Replay) error {
	text, err := encode(replay)
	if err != nil {
		return err
	}
	if _, err := tx.Run(ctx, "DELETE FROM replays WHERE room_id = ? AND round < ?", r.ID, r.History[len(r.History)-1].Round); err != nil {
		return err
	}
	_, err = tx.Bound().ExecContext(ctx, "INSERT INTO replays (room_id, round, replay) VALUES ($1, $2, $3)", r.ID, r.History[0].Round, text)
	return err
}

// noteUnlogged tells the room's subscribers, on every node, of a change that is not in its log.
func noteUnlogged(ctx context.Context, tx *engine.Tx, roomID string) error {
	tx.Announce(UnloggedTopic(roomID))
	_, err := tx.Run(ctx, "UPDATE rooms SET asides = asides + 1 WHERE id = ?", roomID)
	return err
}
