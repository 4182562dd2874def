package storage_test

import (
	"net/url"
	"strings"
	"testing"

	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/storage"
	"github.com/jogak-game/jogak/tools/testkit"
)

func withParameters(t *testing.T, db storage.Config, parameters string) storage.Config {
	location, err := url.Parse(db.DatabaseURL)
	testkit.Must(t, err)
	location.RawQuery += "&" + parameters
	return storage.Config{DatabaseURL: location.String()}
}

func wantSetting(t *testing.T, store *storage.Store, name, want string) {
	t.Helper()
	got, err := store.Setting(name)
	testkit.Must(t, err)
	wantSame(t, name, got, want)
}

// wantHints checks that LISTEN works: one store hears of a change that another makes.
func wantHints(t *testing.T, db storage.Config) {
	t.Helper()
	speaker, hearer := open(t, db), open(t, db)
	hinted, unwatch := hearer.Hints.Signal(storage.SessionsTopic("ann"))
	defer unwatch()
	testkit.Eventually(t, "a hint from the other node", func() bool {
		testkit.Must(t, speaker.Sessions.Delete(t.Context(), storage.Credential{MemberID: "ann"}))
		return len(hinted) > 0
	})
}

func TestAURLAsAHostingProviderPrintsItConnects(t *testing.T) {
	wantHints(t, withParameters(t, testkit.NewPostgres(t),
		"channel_binding=prefer&gssencmode=disable&keepalives=1&keepalives_idle=30&keepalives_interval=10&keepalives_count=5"+
			"&tcp_user_timeout=9000&sslcompression=0&sslcertmode=allow&connect_timeout=10&target_session_attrs=read-write"))
}

func TestNodesWorkThroughPgBouncerInSessionMode(t *testing.T) {
	db := testkit.BehindPgBouncer(t, testkit.NewPostgres(t))
	store := open(t, db)
	room := newRound(t, store)
	wantSame(t, "the room", load(t, store, room.ID), room)
	wantSetting(t, store, "idle_in_transaction_session_timeout", "3s")
	wantHints(t, db)
}

func TestTheURLMaySetHowLongATransactionCanIdle(t *testing.T) {
	store := open(t, withParameters(t, testkit.NewPostgres(t), "idle_in_transaction_session_timeout=9s"))
	wantSetting(t, store, "idle_in_transaction_session_timeout", "9s")
}

func TestTextStaysTextWhateverTheDatabasesDefaults(t *testing.T) {
	db := testkit.NewPostgres(t)
	_, err := testkit.SQL(t, db).Exec(`DO $$ BEGIN
		EXECUTE format('ALTER DATABASE %I SET standard_conforming_strings = off', current_database());
		EXECUTE format('ALTER DATABASE %I SET default_transaction_isolation = serializable', current_database());
	END $$`)
	testkit.Must(t, err)
	store := open(t, db)
	guest := model.Member{ID: "ann", Nickname: `a\nb\'c\`}
	testkit.Must(t, store.Sessions.CreateGuest(t.Context(), guest, storage.Credential{Hash: "hash", MemberID: guest.ID}))
	stored, err := store.Members.ByID(t.Context(), guest.ID)
	testkit.Must(t, err)
	wantSame(t, "the guest", stored, guest)
	wantSetting(t, store, "transaction_isolation", "read committed")
}

func TestADatabaseThatIsNotUTF8IsRefusedUnlessItIsInUse(t *testing.T) {
	admin := testkit.NewPostgres(t)
	for _, encoding := range []string{"LATIN1", "SQL_ASCII"} {
		databaseURL, drop, err := testkit.CreateDatabase(admin.DatabaseURL, "ENCODING '"+encoding+"' LOCALE 'C' TEMPLATE template0")
		testkit.Must(t, err)
		t.Cleanup(func() { testkit.Must(t, drop()) })
		db := storage.Config{DatabaseURL: databaseURL}
		if _, err := storage.Open(t.Context(), db); err == nil || !strings.Contains(err.Error(), "its encoding is "+encoding+" and must be UTF8") {
			t.Fatalf("got %v", err)
		}
		wantSame(t, "tables made", count(t, db, "SELECT count(*) FROM pg_tables WHERE schemaname = 'public'"), 0)

		// Release 0.1.0 would set itself up in any encoding.
		testkit.Must(t, storage.MigratePostgres(t.Context(), testkit.SQL(t, db)))
		newRoom(t, open(t, db), "Beach day")
	}
}
