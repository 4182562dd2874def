package storage

import (
	"context"
	"slices"

	"github.com/uptrace/bun"

	"github.com/jogak-game/jogak/model"
)

// roomRow is what lists need of a room, without loading it.
type roomRow struct {
	bun.BaseModel `bun:"table:rooms"`
	ID            string `bun:",pk"`
	Code          string
	Title         string
	HostNickname  string
	Phase         model.Phase
	PlayerCount   int
	PhotoID       string
	Difficulty    model.Difficulty
	CreatedAt     model.Time
}

func roomRowOf(r *model.Room) roomRow {
	summary := r.Summary()
	return roomRow{
		ID: r.ID, Code: r.Code, Title: r.Title, HostNickname: summary.HostNickname, Phase: r.Phase,
		PlayerCount: summary.PlayerCount, PhotoID: r.Photo.ID, Difficulty: r.Settings.Difficulty, CreatedAt: r.CreatedAt,
	}
}

func sameSeats(before, after *model.Room) bool {
	return slices.EqualFunc(before.Players, after.Players, func(a, b model.Player) bool {
		return a.MemberID == b.MemberID && a.Hidden == b.Hidden
	})
}

func needsProjection(before, after *model.Room) bool {
	return after.Deleted || !sameSeats(before, after) || roomRowOf(before) != roomRowOf(after)
}

// project brings the tables that are derived from a room up to date with it.
func project(ctx context.Context, tx *txn, before, after *model.Room) error {
	if after.Deleted || before.Version > 0 && before.Summary() != after.Summary() {
		if err := hintInvitees(ctx, tx, after.ID); err != nil {
			return err
		}
	}
	if after.Deleted {
		_, err := tx.exec(ctx, "DELETE FROM rooms WHERE id = ?", after.ID)
		return err
	}
	if _, err := tx.NewUpdate().Model(new(roomRowOf(after))).ExcludeColumn("code").WherePK().Exec(ctx); err != nil {
		return err
	}
	if after.Phase == model.PhaseFinished && before.Phase != model.PhaseFinished {
		if err := saveReplay(ctx, tx, after); err != nil {
			return err
		}
	}
	if sameSeats(before, after) {
		return nil
	}
	return saveSeats(ctx, tx, before, after)
}

func saveSeats(ctx context.Context, tx *txn, before, after *model.Room) error {
	for _, p := range before.Players {
		if p.MemberID != "" && after.SeatOf(p.MemberID) == nil {
			if _, err := tx.exec(ctx, "DELETE FROM seats WHERE room_id = ? AND member_id = ?", after.ID, p.MemberID); err != nil {
				return err
			}
		}
	}
	for _, p := range after.Players {
		old := before.SeatOf(p.MemberID)
		if p.MemberID == "" || old != nil && old.Hidden == p.Hidden {
			continue
		}
		_, err := tx.exec(ctx, `
			INSERT INTO seats (room_id, member_id, hidden) VALUES (?, ?, ?)
			ON CONFLICT (room_id, member_id) DO UPDATE SET hidden = excluded.hidden`, after.ID, p.MemberID, p.Hidden)
		if err == nil && old == nil {
			_, err = answerInvitation(ctx, tx, after.ID, p.MemberID, model.Accepted, after.At)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// saveReplay holds a round's replay for as long as the round could still become a keepsake.
func saveReplay(ctx context.Context, tx *txn, r *model.Room) error {
	replay, err := encode(r.Replay())
	if err != nil {
		return err
	}
	if _, err := tx.exec(ctx, "DELETE FROM replays WHERE room_id = ? AND round < ?", r.ID, r.History[len(r.History)-1].Round); err != nil {
		return err
	}
	_, err = tx.exec(ctx, "INSERT INTO replays (room_id, round, replay) VALUES (?, ?, ?)", r.ID, r.Round, replay)
	return err
}

// noteAside tells the room's subscribers, on every node, of a change that is not in its log.
func noteAside(ctx context.Context, tx *txn, roomID string) error {
	tx.announce(AsideTopic(roomID))
	_, err := tx.exec(ctx, "UPDATE rooms SET asides = asides + 1 WHERE id = ?", roomID)
	return err
}
