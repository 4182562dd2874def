package storage

import (
	"context"
	"errors"

	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/storage/engine"
)

// Blocks keeps who has blocked whom.
type Blocks struct{ db *engine.DB }

// blockedWith selects the members between whom and member ?0 there is a block, whoever made it.
const blockedWith = "SELECT blocked_id FROM blocks WHERE blocker_id = ?0 UNION ALL SELECT blocker_id FROM blocks WHERE blocked_id = ?0"

var blockQuota = quota{verdict: model.CheckBlockCount, count: "SELECT count(*) FROM blocks b WHERE b.blocker_id = m.id AND b.id <> ?1"}

// errInvitedMeanwhile undoes a block's transaction, so that it can start again and lock that room first.
var errInvitedMeanwhile = errors.New("an invitation was made while the block was being saved")

// Save stores a block, or returns the one that there is, and ends the pending invitations between the two.
func (q Blocks) Save(ctx context.Context, b model.Block) (model.Block, error) {
	for {
		saved, err := engine.Write(ctx, q.db, func(ctx context.Context, tx *engine.Tx) (model.Block, error) { return saveBlock(ctx, tx, b) })
		if !errors.Is(err, errInvitedMeanwhile) {
			return saved, err
		}
	}
}

func saveBlock(ctx context.Context, tx *engine.Tx, b model.Block) (saved model.Block, _ error) {
	// This comes first because rooms are locked before members, to avoid a deadlock.
	if err := endInvitations(ctx, tx, b); err != nil {
		return saved, err
	}
	err := tx.NewRaw(`
		INSERT INTO blocks (id, blocker_id, blocked_id, nickname, blocked_at) VALUES (?, ?, ?, ?, ?)
		ON CONFLICT (blocker_id, blocked_id) DO UPDATE SET nickname = blocks.nickname RETURNING *`,
		b.ID, b.BlockerID, b.BlockedID, b.Nickname, b.BlockedAt).Scan(ctx, &saved)
	if engine.IsViolation(err) {
		return saved, model.ErrNoMember
	} else if err != nil {
		return saved, err
	}
	if err := blockQuota.check(ctx, tx, b.BlockerID, saved.ID, b.BlockedAt); err != nil {
		return saved, err
	}
	// Counting has locked the blocker, and checkNoBlock takes the same lock. So an invitation that is being
	// made now is either found below, or waits and finds this block.
	late, err := pendingBetween(ctx, tx, b)
	if len(late) > 0 {
		return saved, errInvitedMeanwhile
	}
	return saved, err
}

// pendingBetween returns the room and the invitee of each pending invitation from one of the two to the other.
func pendingBetween(ctx context.Context, tx *engine.Tx, b model.Block) (pending []Presence, err error) {
	err = tx.NewRaw(`
		SELECT room_id, invitee_id AS member_id FROM invitations
		WHERE status = ?0 AND (inviter_id = ?1 AND invitee_id = ?2 OR inviter_id = ?2 AND invitee_id = ?1) ORDER BY room_id`,
		model.Pending, b.BlockerID, b.BlockedID).Scan(ctx, &pending)
	return pending, err
}

func endInvitations(ctx context.Context, tx *engine.Tx, b model.Block) error {
	pending, err := pendingBetween(ctx, tx, b)
	if err != nil {
		return err
	}
	for _, invited := range pending {
		if err := changeInvitation(ctx, tx, invited.RoomID, invited.MemberID, b.End, b.BlockedAt); err != nil {
			return err
		}
		if err := noteUnlogged(ctx, tx, invited.RoomID); err != nil {
			return err
		}
	}
	return nil
}

// checkNoBlock refuses an invitation as Members.SeenBy would, but with both members locked until the transaction ends.
func checkNoBlock(ctx context.Context, tx *engine.Tx, i model.Invitation) error {
	const ofEither = "SELECT count(*) FROM blocks b WHERE b.blocker_id = m.id AND b.blocked_id IN (?2)"
	blocks, err := countLocked(ctx, tx, []string{i.Inviter.ID, i.Invitee.ID}, ofEither, i.UpdatedAt, i.ID)
	if err != nil {
		return err
	}
	return model.CheckNoBlocks(blocks[i.Inviter.ID] + blocks[i.Invitee.ID])
}

// Find returns one member's block of another.
func (q Blocks) Find(ctx context.Context, blockerID, blockedID string) (model.Block, error) {
	return engine.SelectOne[model.Block](ctx, q.db, model.ErrNoBlock, "SELECT * FROM blocks WHERE blocker_id = ? AND blocked_id = ?", blockerID, blockedID)
}

// Delete ends one of a member's blocks.
func (q Blocks) Delete(ctx context.Context, memberID, id string) error {
	return q.db.Change(ctx, func(ctx context.Context, tx *engine.Tx) error {
		found, err := tx.Run(ctx, "DELETE FROM blocks WHERE id = ? AND blocker_id = ?", id, memberID)
		if err == nil && !found {
			return model.ErrNoBlock
		}
		return err
	})
}

// List pages the blocks that a member has made, newest first.
func (q Blocks) List(ctx context.Context, memberID string, page Page) ([]model.Block, PageInfo, error) {
	from, err := page.start()
	if err != nil {
		return nil, PageInfo{}, err
	}
	blocks, err := engine.SelectAll[model.Block](ctx, q.db, `
		SELECT * FROM blocks WHERE blocker_id = ? AND (blocked_at, id) < (?, ?) ORDER BY blocked_at DESC, id DESC LIMIT ?`,
		memberID, from.Number, from.ID, page.First+1)
	blocks, info := paged(page, blocks, func(b model.Block) cursor { return cursor{Number: int64(b.BlockedAt), ID: b.ID} })
	return blocks, info, err
}
