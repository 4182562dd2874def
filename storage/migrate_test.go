package storage_test

import (
	"testing"

	"github.com/jogak-game/jogak/storage"
	"github.com/jogak-game/jogak/tools/testkit"
)

func TestMigrationThatCannotBeRecordedLeavesNothing(t *testing.T) {
	t.Parallel()
	testkit.OnBothEngines(t, func(t *testing.T, db storage.Config) {
		direct := testkit.SQL(t, db)
		_, err := direct.ExecContext(t.Context(),
			"CREATE TABLE bun_migrations (id BIGINT, name TEXT CHECK (name <> '0001'), group_id BIGINT, migrated_at TIMESTAMP)")
		testkit.Must(t, err)
		if store, err := storage.Open(t.Context(), db); err == nil {
			t.Fatal("it opened", store.Close())
		}
		if _, err := direct.ExecContext(t.Context(), "SELECT * FROM members"); err == nil {
			t.Error("the migration was committed without its record")
		}
	})
}

func TestAMigrationThatFailsUndoesThoseBeforeIt(t *testing.T) {
	t.Parallel()
	testkit.OnBothEngines(t, func(t *testing.T, db storage.Config) {
		alter(t, db, "CREATE TABLE certificate_locks (in_the_way TEXT)")
		_, err := storage.Open(t.Context(), db)
		wantError(t, "the start", err, "migration 0009")
		wantSame(t, "the tables", tableNames(t, db, testkit.SQL(t, db)), []string{"certificate_locks"})
	})
}
