package outbox

import (
	"context"
	"testing"
	"testing/synctest"
	"time"

	"github.com/jogak-game/jogak/storage"
)

func TestAnAttemptGetsTheTimeThatStandardWebhooksAsksForAndEndsWithinItsClaim(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		hang := func(ctx context.Context, _ storage.Claim) error {
			<-ctx.Done()
			return ctx.Err()
		}
		started := time.Now()
		err := (&worker{send: hang}).attempt(t.Context(), storage.Claim{})
		if waited := time.Since(started); err == nil || waited != 20*time.Second || waited+2*storage.CallTimeout >= claimLease {
			t.Errorf("gave up after %v, with %v", waited, err)
		}
	})
}
