package storage

import (
	"context"

	"github.com/jogak-game/jogak/model"
)

// blockedWith selects the members between whom and member ?0 there is a block, whoever made it.
const blockedWith = "SELECT blocked_id FROM blocks WHERE blocker_id = ?0 UNION ALL SELECT blocker_id FROM blocks WHERE blocked_id = ?0"

var blockQuota = quota{verdict: model.CheckBlockCount, count: "SELECT count(*) FROM blocks b WHERE b.blocker_id = m.id AND b.id <> ?1"}

// SaveBlock stores a block, or returns the one that there is, and answers the invitations that it refuses.
func (s *Store) SaveBlock(ctx context.Context, b model.Block) (model.Block, error) {
	return write(ctx, s, func(ctx context.Context, tx *txn) (saved model.Block, _ error) {
		// The rooms' rows first: see lockRoom.
		if err := refuseInvitations(ctx, tx, b); err != nil {
			return saved, err
		}
		err := tx.NewRaw(`
			INSERT INTO blocks (id, blocker_id, blocked_id, nickname, blocked_at) VALUES (?, ?, ?, ?, ?)
			ON CONFLICT (blocker_id, blocked_id) DO UPDATE SET nickname = blocks.nickname RETURNING *`,
			b.ID, b.BlockerID, b.BlockedID, b.Nickname, b.BlockedAt).Scan(ctx, &saved)
		if isViolation(err) {
			return saved, model.ErrNoMember
		} else if err != nil {
			return saved, err
		}
		return saved, blockQuota.check(ctx, tx, b.BlockerID, saved.ID, b.BlockedAt)
	})
}

func refuseInvitations(ctx context.Context, tx *txn, b model.Block) error {
	var rooms []string
	err := tx.NewRaw("SELECT room_id FROM invitations WHERE invitee_id = ? AND inviter_id = ? ORDER BY room_id", b.BlockerID, b.BlockedID).Scan(ctx, &rooms)
	if err != nil {
		return err
	}
	for _, roomID := range rooms {
		if err := changeInvitation(ctx, tx, roomID, b.BlockerID, b.Refusal, b.BlockedAt); err != nil {
			return err
		}
		if err := noteUnlogged(ctx, tx, roomID); err != nil {
			return err
		}
	}
	return nil
}

// DeleteBlock ends one of a member's blocks.
func (s *Store) DeleteBlock(ctx context.Context, memberID, id string) error {
	return s.change(ctx, func(ctx context.Context, tx *txn) error {
		found, err := tx.exec(ctx, "DELETE FROM blocks WHERE id = ? AND blocker_id = ?", id, memberID)
		if err == nil && !found {
			return model.ErrNoBlock
		}
		return err
	})
}

// Blocks pages the blocks that a member has made, newest first.
func (s *Store) Blocks(ctx context.Context, memberID string, page Page) ([]model.Block, PageInfo, error) {
	from, err := page.start()
	if err != nil {
		return nil, PageInfo{}, err
	}
	blocks, err := selectAll[model.Block](ctx, s, `
		SELECT * FROM blocks WHERE blocker_id = ? AND (blocked_at, id) < (?, ?) ORDER BY blocked_at DESC, id DESC LIMIT ?`,
		memberID, from.Number, from.ID, page.First+1)
	blocks, info := paged(page, blocks, func(b model.Block) cursor { return cursor{Number: int64(b.BlockedAt), ID: b.ID} })
	return blocks, info, err
}

// MemberSeenBy is Member, except that one with whom the viewer has a block is not there.
func (s *Store) MemberSeenBy(ctx context.Context, viewerID, id string) (model.Member, error) {
	return selectOne[model.Member](ctx, s, model.ErrNoMember, "SELECT "+memberColumns+" FROM members m WHERE id = ?1 AND id NOT IN ("+blockedWith+")", viewerID, id)
}
