package apitest

import (
	"bytes"
	"fmt"
	"net"
	"net/url"
	"slices"
	"sync/atomic"
	"testing"

	"github.com/jogak-game/jogak/tools/testkit"
)

const listLength = 5

// pagedList is a list of listLength nodes, and a query for all that a node leads to.
type pagedList struct {
	reader *testkit.Client
	query  string
}

func (c *community) fillLists() map[string]pagedList {
	mina, jun, sol := c.member("mina"), c.member("jun"), c.member("sol")
	for i := range listLength {
		c.key.OK(upsertMembers, vars{"members": []vars{{"externalId": fmt.Sprint(i), "nickname": "Namesake"}}})
		table := testkit.Seat(3, mina, jun)
		sendInvitation(table.Host(), sol)
		table.Host().Must("postMessage", `text: "hello"`)
		table.SetPhoto(testkit.Picture(320, 240)).Start().Finish().Host().OK(keepPicture, vars{"room": table.ID})
	}
	list := func(reader *testkit.Client, field, arguments, selection string) pagedList {
		return pagedList{reader, fmt.Sprintf(`query($first: Int!, $after: String) {
			%s(first: $first, after: $after %s) { nodes { %s } pageInfo { hasNextPage endCursor } } }`, field, arguments, selection)}
	}
	return map[string]pagedList{
		"members":             list(mina, "members", `search: "sake"`, "id nickname tag externalId"),
		"invitations":         list(sol, "invitations", "", invitationFields),
		"platformInvitations": list(c.key, "platformInvitations", "", invitationFields),
		"keepsakes":           list(jun, "keepsakes", "", keepsakeFields),
		"gameRooms":           list(mina, "gameRooms", "", `id messages { nodes { text } } keepsake { id } keepableRounds invitations { id } `+newsFields),
		"rooms": list(mina, "rooms", "", `id players { nickname online } messages { nodes { text } }
			keepsake { `+keepsakeFields+` } invitations { `+invitationFields+` }`),
	}
}

func TestListsArePagedByCursor(t *testing.T) {
	inCommunity(t, func(t *testing.T, c *community) {
		lists := c.fillLists()
		// Ties are what a cursor gets wrong.
		c.alter("UPDATE invitations SET invited_at = 1000")
		c.alter("UPDATE rooms SET created_at = 1000")
		c.alter("UPDATE room_log SET active_at = 1000")
		c.alter("UPDATE keepsakes SET kept_at = 1000, state = replace(state, CAST(kept_at AS TEXT), '1000')")
		for name, list := range lists {
			whole := list.reader.OK(list.query, vars{"first": listLength})
			equal(t, name+" in one page", fmt.Sprint(len(whole.List("nodes")), whole.Bool("pageInfo.hasNextPage")), "5 false")
			var nodes []testkit.JSON
			for page, more := (vars{"first": 2}), true; more && len(nodes) <= listLength; {
				got := list.reader.OK(list.query, page)
				nodes, more, page["after"] = append(nodes, got.List("nodes")...), got.Bool("pageInfo.hasNextPage"), got.Str("pageInfo.endCursor")
			}
			equal(t, name+" two at a time", joinedAt(nodes, "id"), joinedAt(whole.List("nodes"), "id"))
			for _, bad := range []vars{{"first": -1}, {"first": 101}, {"first": 2, "after": "nonsense"}} {
				list.reader.Refused("INVALID_INPUT", list.query, bad)
			}
		}

		rooms := lists["rooms"]
		all, page := rooms.reader.OK(rooms.query, vars{"first": listLength}).List("nodes"), rooms.reader.OK(rooms.query, vars{"first": 2})
		for _, room := range all {
			alone := rooms.reader.OK(`query($room: ID!) { room(id: $room) { keepsake { id } invitations { id } } }`, vars{"room": room.Str("id")})
			equal(t, "a room's own keepsake and invitations, loaded with the page's",
				room.Str("keepsake.id")+joinedAt(room.List("invitations"), "id"), alone.Str("keepsake.id")+alone.Str("invitations.0.id"))
		}
		(&testkit.Player{Client: rooms.reader, RoomID: all[1].Str("id")}).Must("deleteRoom", "")
		rest := rooms.reader.OK(rooms.query, vars{"first": listLength, "after": page.Str("pageInfo.endCursor")})
		equal(t, "after a row that is gone", joinedAt(rest.List("nodes"), "id"), joinedAt(all[2:], "id"))
	})
}

// selectCounter counts the queries sent on a connection. Each is one write, as the client waits for its answer.
type selectCounter struct {
	net.Conn
	count *atomic.Int64
}

func (s selectCounter) Write(b []byte) (int, error) {
	if bytes.Contains(b, []byte("SELECT")) {
		s.count.Add(1)
	}
	return s.Conn.Write(b)
}

// countSelects relays to PostgreSQL, and returns the URL to use instead.
func countSelects(t *testing.T, databaseURL string, count *atomic.Int64) string {
	location, err := url.Parse(databaseURL)
	testkit.Must(t, err)
	database := location.Host
	location.Host = testkit.Relay(t, func() (net.Conn, error) {
		conn, err := net.Dial("tcp", database)
		return selectCounter{conn, count}, err
	})
	return location.String()
}

// The engines share their queries, and only PostgreSQL's can be counted on a wire.
func TestAPageTakesAFixedNumberOfQueries(t *testing.T) {
	t.Parallel()
	var selects atomic.Int64
	db := testkit.NewPostgres(t)
	db.DatabaseURL = countSelects(t, db.DatabaseURL, &selects)
	c := newCommunity(t, db)
	for name, list := range c.fillLists() {
		// The least of a few tries leaves out most of the node's polling.
		fewest := func(first int, cold bool) int64 {
			var counts []int64
			for range 3 {
				if cold {
					c.Stop()
					c.start()
				}
				before := selects.Load()
				list.reader.At(c.URL).OK(list.query, vars{"first": first})
				counts = append(counts, selects.Load()-before)
			}
			return slices.Min(counts)
		}
		for _, cold := range slices.Compact([]bool{false, name == "rooms"}) {
			if one, all := fewest(1, cold), fewest(listLength, cold); one == 0 || all-one >= listLength-1 {
				t.Errorf("%s (just restarted: %v): %d queries for one node, %d for %d", name, cold, one, all, listLength)
			}
		}
	}
}
