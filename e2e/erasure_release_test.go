package e2e

import (
	"testing"

	"github.com/jogak-game/jogak/storage"
	"github.com/jogak-game/jogak/tools/testkit"
)

func TestDeletingAnAccountFindsWhatAnOldReleaseStoredOfIt(t *testing.T) {
	t.Parallel()
	testkit.OnBothEngines(t, func(t *testing.T, db storage.Config) {
		h := loadRelease(t, db, "0.1.0")
		h.t, h.url = t, testkit.Start(t, db).URL
		direct := testkit.SQL(t, db)
		count := func(rows string) (n int) {
			testkit.Must(t, direct.QueryRow("SELECT count(*) FROM "+rows).Scan(&n))
			return n
		}
		// Mina gave every photo, and wrote every message.
		for _, table := range []string{"photos", "messages", "keepsakes"} {
			if count(table) == 0 {
				t.Fatalf("there are no %s to begin with", table)
			}
		}
		h.member("Mina").OK(`mutation { deleteAccount { userErrors { code } } }`, nil)
		if left := count("messages") + count("keepsakes"); left > 0 {
			t.Errorf("%d messages and keepsakes are left", left)
		}
		// One room has the photo of a platform member, which is the same picture.
		testkit.Eventually(t, "one use of a photo", func() bool { return count("photo_uses") == 1 })
	})
}
