package storage

import (
	"context"
	"fmt"

	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/storage/engine"
)

// noteSuccessor records that a seat or a place has passed from one account to another.
func noteSuccessor(ctx context.Context, tx *engine.Tx, from, to string, now model.Time) error {
	if both, err := keepMembers(ctx, tx, from, to); err != nil || len(both) < 2 {
		return err
	}
	// The new account is in use. So when a seat is passed back, the two do not hide each other.
	if _, err := tx.Run(ctx, "DELETE FROM successors WHERE member_id = ?", to); err != nil {
		return err
	}
	_, err := tx.Run(ctx, `
		INSERT INTO successors (member_id, successor_id, passed_at) SELECT id, ?1, ?2 FROM members WHERE id = ?0 AND external_id IS NULL
		ON CONFLICT (member_id) DO UPDATE SET successor_id = ?1, passed_at = ?2`, from, to, now)
	return err
}

// superseded selects the guests whose successor has their nickname, and who have neither begun nor renewed a
// session since. Such an account is most likely on a lost phone, where no invitation would reach its owner.
var superseded = fmt.Sprintf(`
	SELECT s.member_id FROM successors s
	WHERE (SELECT nickname_key FROM members WHERE id = s.member_id) = (SELECT nickname_key FROM members WHERE id = s.successor_id)
		AND NOT EXISTS (SELECT 1 FROM sessions WHERE member_id = s.member_id AND expires_at > s.passed_at + %d)`,
	model.SessionLifetime.Milliseconds())
