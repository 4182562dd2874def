package apitest

import (
	"database/sql"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/storage"
	"github.com/jogak-game/jogak/tools/testkit"
)

// rowsOf returns each row of a query as one string.
func (c *community) rowsOf(query string) (all []string) {
	c.t.Helper()
	rows, err := c.db.Query(query)
	testkit.Must(c.t, err)
	defer rows.Close()
	columns, err := rows.Columns()
	testkit.Must(c.t, err)
	for rows.Next() {
		cells, texts := make([]any, len(columns)), make([]string, len(columns))
		for i := range cells {
			cells[i] = new(sql.NullString)
		}
		testkit.Must(c.t, rows.Scan(cells...))
		for i, cell := range cells {
			texts[i] = cell.(*sql.NullString).String
		}
		all = append(all, strings.Join(texts, " "))
	}
	testkit.Must(c.t, rows.Err())
	return all
}

// tablesWith names the tables that have the text in any row. It asks the database for its tables,
// so that a new one can't be overlooked, and leaves out only the server's own bookkeeping.
func (c *community) tablesWith(text string) string {
	c.t.Helper()
	catalogue := "SELECT name FROM sqlite_schema WHERE type = 'table'"
	if c.config.Storage.DatabaseURL != "" {
		catalogue = "SELECT tablename FROM pg_tables WHERE schemaname = current_schema()"
	}
	tables := slices.DeleteFunc(c.rowsOf(catalogue), func(table string) bool {
		return table == "nodes" || table == "secrets" || table == "sweep_clock" || table == "jigsaw_lifetime" || strings.HasPrefix(table, "bun_") || strings.HasPrefix(table, "sqlite_") ||
			!slices.ContainsFunc(c.rowsOf("SELECT * FROM "+table), func(row string) bool { return strings.Contains(row, text) })
	})
	slices.Sort(tables)
	return strings.Join(tables, " ")
}

// sweepAfter restarts the node, and in between sweeps as it would after this long.
func (c *community) sweepAfter(d time.Duration) {
	c.t.Helper()
	c.Stop()
	store, err := storage.Open(c.t.Context(), c.config.Storage)
	testkit.Must(c.t, err)
	testkit.Must(c.t, store.Sweeper.Run(c.t.Context(), model.TimeOf(time.Now().Add(d))))
	testkit.Must(c.t, store.Close())
	c.start()
}

// fullRoom plays a room until it has rows in every table that a room can, and keeps its picture.
func (c *community) fullRoom() (*testkit.Table, testkit.JSON) {
	table := testkit.Seat(3, c.member("mina"), c.member("jun"))
	sendInvitation(table.Host(), c.member("sol"))
	table.Host().Dial().Send(testkit.RoomUpdated, vars{"room": table.ID}).Next()
	for range 25 { // Enough for a snapshot.
		table.Host().Must("postMessage", fmt.Sprintf("text: %q", strings.Repeat("가", 500)))
	}
	bring(table.Players[1], testkit.Picture(300, 200))
	kept := table.Start().Finish().Host().OK(keepPicture, vars{"room": table.ID}).At("keepsake")
	testkit.Eventually(c.t, "rows in every table", func() bool {
		return c.tablesWith("") == "deliveries invitations keepsake_holders keepsakes members messages photo_uses photos pile_photos presence replays result_standings results room_log rooms seats sessions snapshots visits"
	})
	return table, kept
}

func (c *community) onlyTheKeepsakeAndResultAreLeft(table *testkit.Table, kept testkit.JSON) {
	c.t.Helper()
	equal(c.t, "tables with any row", c.tablesWith(""), "keepsake_holders keepsakes members photo_uses photos result_standings results sessions")
	equal(c.t, "tables that name the room", c.tablesWith(table.ID), "keepsakes results")
	equal(c.t, "photos", c.number("SELECT count(*) FROM photos"), 1)
	host := table.Host().At(c.URL)
	equal(c.t, "keepsake", host.OK(readKeepsake, vars{"id": kept.Str("id")}).String(), kept.String())
	for _, image := range []string{"photo.url", "photo.thumbnailUrl"} {
		equal(c.t, image, host.Status(kept.Str(image)), http.StatusOK)
	}
}

func TestADeletedRoomLeavesNoRowButItsKeepsakeAndResult(t *testing.T) {
	inCommunity(t, func(t *testing.T, c *community) {
		table, kept := c.fullRoom()
		table.Host().Must("deleteRoom", "")
		testkit.Eventually(t, "the sweep", func() bool {
			return c.number("SELECT count(*) FROM rooms") == 0 && c.number("SELECT count(*) FROM photos") == 1
		})
		c.onlyTheKeepsakeAndResultAreLeft(table, kept)

		// With no room to ask in, a keepsake that its last owner deletes can't come back.
		c.key.OK(platformRemoveMember, vars{"id": "mina"})
		table.Players[1].OK(deleteKeepsake, vars{"id": kept.Str("id")})
		c.sweepAfter(0)
		equal(t, "tables with any row", c.tablesWith(""), "members result_standings results sessions")
	})
}

func TestAnExpiredRoomLeavesNoRowButItsKeepsakeAndResultUntilTheyExpire(t *testing.T) {
	inCommunity(t, func(t *testing.T, c *community) {
		table, kept := c.fullRoom()
		// The room's own row contains only a lower bound, and the log says that it has been in use since.
		c.alter("UPDATE rooms SET expires_at = 1")
		c.sweepAfter(oneDay - time.Hour)
		equal(t, "rooms within their day", c.number("SELECT count(*) FROM rooms"), 1)
		c.sweepAfter(oneDay + time.Minute)
		c.onlyTheKeepsakeAndResultAreLeft(table, kept)
		c.sweepAfter(30*oneDay - time.Hour)
		c.onlyTheKeepsakeAndResultAreLeft(table, kept)

		c.alter("UPDATE keepsakes SET expires_at = expires_at - $1", (30 * oneDay).Milliseconds())
		c.alter("UPDATE results SET finished_at = finished_at - $1", (30 * oneDay).Milliseconds())
		host := table.Host().At(c.URL)
		equal(t, "expired keepsakes, before any sweep", keepsakesOf(host), "")
		equal(t, "their image", host.Status(kept.Str("photo.url")), http.StatusNotFound)
		c.sweepAfter(0)
		equal(t, "tables with any row", c.tablesWith(""), "members sessions")
	})
}

func TestGuestsAreSweptWhenNothingOfTheirsIsLeft(t *testing.T) {
	inCommunity(t, func(t *testing.T, c *community) {
		const signOut = `mutation { signOut { userErrors { code } } }`
		left := func(want string) {
			t.Helper()
			equal(t, "members", strings.Join(c.rowsOf("SELECT nickname FROM members ORDER BY nickname"), " "), want)
		}
		guests := map[string]*testkit.Client{}
		for _, name := range []string{"Gone", "Keeper", "Linked", "Seated", "Token"} {
			guests[name] = testkit.SignUp(t, c.URL, name)
		}
		table := testkit.Seat(3, c.member("mina"), guests["Keeper"]).Start().Finish()
		table.Host().OK(keepPicture, vars{"room": table.ID})
		table.Host().Must("deleteRoom", "")
		guests["Linked"].OK(ownSignInLink, nil)
		guests["Token"].OK(`mutation { startSolo { userErrors { code } } }`, nil)
		openRoom(guests["Seated"], "Beach day")
		for _, name := range []string{"Gone", "Keeper", "Linked", "Seated"} {
			guests[name].OK(signOut, nil)
		}

		c.sweepAfter(0)
		left("Keeper Linked Mina Seated Token")
		c.sweepAfter(11 * time.Minute)
		left("Keeper Mina Seated Token")
		c.sweepAfter(2 * oneDay)
		left("Keeper Mina Token")
		equal(t, "tables with any row", c.tablesWith(""), "keepsake_holders keepsakes members photo_uses photos result_standings results sessions")
		c.sweepAfter(399 * oneDay)
		left("Mina Token")
		c.sweepAfter(401 * oneDay)
		left("Mina")
		equal(t, "tables with any row", c.tablesWith(""), "members")
	})
}

func TestANodeSweepsByItselfAndMoreThanOneBatch(t *testing.T) {
	t.Parallel()
	var all []*community
	for _, db := range []storage.Config{testkit.NewSQLite(t), testkit.NewPostgres(t)} {
		c := newCommunity(t, db)
		guest := testkit.SignUp(t, c.URL, "Guest")
		for i := range 25 {
			openRoom(guest, fmt.Sprint("Room ", i))
		}
		c.Stop()
		for _, table := range []string{"rooms", "room_log", "sessions"} {
			c.alter("UPDATE " + table + " SET expires_at = 1")
		}
		c.start()
		all = append(all, c)
	}
	for _, c := range all {
		testkit.Eventually(t, "the sweep", func() bool { return c.number("SELECT count(*) FROM members") == 0 })
		equal(t, "tables with any row", c.tablesWith(""), "")
	}
}
