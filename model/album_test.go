package model_test

import (
	"fmt"
	"testing"
	"time"

	. "github.com/jogak-game/jogak/model"
)

// albumOf makes an album that some members join in order.
func albumOf(t *testing.T, members ...string) *Album {
	a, err := NewAlbum("Family", "", "UTC", 1, seeded(1))
	code(t, err, "")
	for _, id := range members {
		a = decided(t, a, JoinAlbum(Member{ID: id, Nickname: id}, a.Code, 1), "")
	}
	return a
}

func decided(t *testing.T, a *Album, command AlbumCommand, want Code) *Album {
	t.Helper()
	next, err := a.Decide(command)
	code(t, err, want)
	return next
}

// roles lists the members in order, with a star on each keeper.
func roles(a *Album) (listed string) {
	for _, p := range a.Places {
		listed += p.Member.ID + map[bool]string{true: "* ", false: " "}[p.Keeper]
	}
	return listed
}

func TestAnAlbumAlwaysHasAKeeper(t *testing.T) {
	a := albumOf(t, "ann", "bob", "cy")
	equal(t, roles(a), "ann* bob cy ")
	decided(t, a, SetKeeper("ann", "ann", false), NotAllowed)
	decided(t, a, SetKeeper("ann", "stranger", true), NotFound)
	equal(t, roles(decided(t, a, LeaveAlbum("ann"), "")), "bob* cy ")
	equal(t, roles(decided(t, a, EraseFromAlbum("ann"), "")), "bob* cy ")
	a = decided(t, a, SetKeeper("ann", "cy", true), "")
	equal(t, roles(decided(t, a, RemoveFromAlbum("cy", "ann", seeded(2)), "")), "bob cy* ")
}

func TestTheLastMemberGoesOnlyFromAnAlbumThatSomebodyCanStillOpen(t *testing.T) {
	a := albumOf(t, "ann")
	decided(t, a, LeaveAlbum("ann"), NotAllowed)
	equal(t, decided(t, a, EraseFromAlbum("ann"), "").Deleted, true)

	a.IsFolder = true
	equal(t, decided(t, a, EraseFromAlbum("ann"), "").Deleted, false)
	a = decided(t, a, LeaveAlbum("ann"), "")
	equal(t, roles(decided(t, a, JoinAlbum(Member{ID: "bob"}, a.Code, 2), "")), "bob* ")
}

func TestAnAlbumTakes500MembersAnd100000Photos(t *testing.T) {
	var members []string
	for i := range 500 {
		members = append(members, fmt.Sprint(i))
	}
	a := albumOf(t, members...)
	decided(t, a, JoinAlbum(Member{ID: "late"}, a.Code, 2), LimitReached)
	decided(t, a, JoinAlbum(Member{ID: "7"}, a.Code, 2), "")
	code(t, CheckPhotoCount(99_999), "")
	code(t, CheckPhotoCount(100_000), LimitReached)
}

func TestAPlaceOfferLapsesWithItsTimeItsMemberOrItsKeeper(t *testing.T) {
	a := decided(t, albumOf(t, "ann", "bob", "cy"), SetKeeper("ann", "cy", true), "")
	offer, _, err := a.OfferPlace("ann", "bob", links, 0, seeded(2))
	code(t, err, "")
	claim := func(by string, hours time.Duration) AlbumCommand {
		return ClaimPlace(Member{ID: by}, offer, Time(0).Add(hours*time.Hour), seeded(3))
	}
	equal(t, roles(decided(t, a, claim("new", 23), "")), "ann* new cy* ")
	equal(t, roles(decided(t, a, claim("cy", 0), "")), "ann* cy* ")
	decided(t, a, claim("new", 24), NotFound)
	decided(t, decided(t, a, LeaveAlbum("bob"), ""), claim("new", 0), NotFound)
	decided(t, decided(t, a, SetKeeper("cy", "ann", false), ""), claim("new", 0), NotFound)
}

func TestATimeZoneIsTheSameAtEveryNode(t *testing.T) {
	for typed, want := range map[string]string{
		"Asia/Seoul": "Asia/Seoul", " america/new york ": "America/New_York", "utc": "UTC", "Etc/GMT+9": "Etc/GMT+9", "America/Port-au-Prince": "America/Port-au-Prince",
	} {
		zone, err := CleanTimeZone(typed)
		code(t, err, "")
		equal(t, zone, want)
	}
	for _, typed := range []string{"", "Local", "local", "localtime", "posix/Asia/Seoul", "Asia", "Asia//Seoul", "Asia/./Seoul", "../etc/passwd", "KST", "서울", "Asia/Seoul\x00"} {
		code(t, errOf(CleanTimeZone(typed)), InvalidInput)
	}
}

func TestADayIsTheZonesOwnHoweverLong(t *testing.T) {
	a, hours := &Album{TimeZone: "America/New_York"}, map[Date]int{}
	for at := time.Date(2027, 1, 1, 0, 30, 0, 0, time.UTC); at.Year() < 2029; at = at.Add(time.Hour) {
		hours[a.DayAt(TimeOf(at))]++
	}
	equal(t, []int{hours[20270314], hours[20271107], hours[20280229], hours[20270229]}, []int{23, 25, 24, 0})
}

func TestTheSearchesGoFromTheDayToItsWeeksToAnyPhoto(t *testing.T) {
	for day, want := range map[Date]string{
		20270504: "504-504 504-420 504-518 0-0 ",
		20270102: "102-102 102-101 1231-1219 102-116 0-0 ",
		20271230: "1230-1230 1230-1216 1230-1231 101-113 0-0 ",
		20270228: "228-229 228-214 228-314 0-0 ",
		20280228: "228-228 228-214 228-313 0-0 ",
	} {
		var seasons string
		for _, s := range Searches(day, GoodPuzzle) {
			seasons += fmt.Sprintf("%d-%d ", s.From, s.To)
		}
		equal(t, seasons, want)
	}
}
