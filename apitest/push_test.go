package apitest

import (
	"encoding/json"
	"fmt"
	"net/http"
	"os"
	"regexp"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/jogak-game/jogak/internal/push"
	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/server"
	"github.com/jogak-game/jogak/storage"
	"github.com/jogak-game/jogak/tools/testkit"
)

const (
	readPushSettings   = `{ pushSettings { endpoints kinds dailyHour timeZone language } }`
	updatePushSettings = `mutation($settings: PushSettingsInput!) { updatePushSettings(settings: $settings) { settings { kinds } userErrors { code field } } }`
)

// pushScene has a push service, and two nodes on PostgreSQL. On SQLite, here and there are the same.
type pushScene struct {
	*testkit.PushService
	t           *testing.T
	config      server.Config
	here, there *testkit.Node
	// ahead is how far the nodes' wall clock is ahead of the machine's.
	ahead atomic.Int64
}

func newPushScene(t *testing.T, db storage.Config) *pushScene {
	s := &pushScene{PushService: testkit.NewPushService(t), t: t}
	s.config = server.Config{Storage: db, NoRateLimit: true, Push: push.Config{Origins: model.PushOrigins{s.Origin}}, Wall: s.wall}
	s.start()
	return s
}

func withPush(t *testing.T, test func(t *testing.T, s *pushScene)) {
	t.Parallel()
	testkit.OnBothEngines(t, func(t *testing.T, db storage.Config) {
		t.Parallel()
		test(t, newPushScene(t, db))
	})
}

func (s *pushScene) wall() time.Time { return time.Now().Add(time.Duration(s.ahead.Load())) }

func (s *pushScene) start() {
	var second sync.WaitGroup
	if s.config.Storage.DatabaseURL != "" {
		second.Go(func() { s.there = testkit.Serve(s.t, s.config) })
	}
	s.here = testkit.Serve(s.t, s.config)
	if second.Wait(); s.config.Storage.DatabaseURL == "" {
		s.there = s.here
	}
}

// stop returns once the nodes have sent all that they were going to.
func (s *pushScene) stop() {
	s.here.Stop()
	s.there.Stop()
}

func (s *pushScene) member(nickname string) (*testkit.Client, *testkit.PushDevice) {
	c := testkit.SignUp(s.t, s.here.URL, nickname)
	return c, s.Subscribe(c)
}

// anotherSession signs a member in on another device.
func anotherSession(c *testkit.Client) *testkit.Client {
	other := &testkit.Client{T: c.T, URL: c.URL, MemberID: c.MemberID}
	other.Token = other.OK(redeemCode, vars{"code": c.OK(ownSignInLink, nil).Str("link.code")}).Str("token")
	return other
}

func say(c *testkit.Client, roomID, text string) {
	c.OK(`mutation($room: ID!, $text: String!) { postMessage(roomId: $room, text: $text) { userErrors { code } } }`, vars{"room": roomID, "text": text})
}

func choosePush(c *testkit.Client, settings vars) {
	c.OK(updatePushSettings, vars{"settings": settings})
}

func endpointsOf(c *testkit.Client) string {
	return c.OK(readPushSettings, nil).At("endpoints").String()
}

func TestPushRefusesWhatNoBrowserGivesAndKeepsEachDevicesChoices(t *testing.T) {
	withPush(t, func(t *testing.T, s *pushScene) {
		mina := testkit.SignUp(t, s.here.URL, "Mina")
		const key = `{ server { pushKey } }`
		equal(t, "the key's length", len(mina.OK(key, nil).Str("pushKey")), 87)
		equal(t, "the other node's key", mina.At(s.there.URL).OK(key, nil).String(), mina.OK(key, nil).String())

		unnamed := testkit.NewPushService(t).NewDevice()
		for _, bad := range [][2]string{
			{"endpoint", unnamed.Endpoint}, {"endpoint", s.Origin + "@" + strings.TrimPrefix(unnamed.Endpoint, "http://")}, {"endpoint", s.Origin + "/\x00"},
			{"p256dh", "B" + strings.Repeat("A", 86)}, {"p256dh", "?"}, {"auth", "c2hvcnQ"},
		} {
			given := s.NewDevice().Vars()
			given[bad[0]] = bad[1]
			equal(t, "the field at fault", mina.Refused("INVALID_INPUT", testkit.SubscribeToPush, given).Str("userErrors.0.field.0"), bad[0])
		}
		for field, bad := range (vars{"dailyHour": 24, "timeZone": "Seoul", "language": "?"}) {
			refusal := mina.Refused("INVALID_INPUT", updatePushSettings, vars{"settings": vars{"kinds": []string{}, field: bad}})
			equal(t, "the field at fault", refusal.Str("userErrors.0.field.0"), field)
		}
		const defaults = `{"dailyHour":9,"endpoints":[],"kinds":["INVITATION","MESSAGE","FINISH","TURN"],"language":"en","timeZone":"UTC"}`
		equal(t, "after the refusals", mina.OK(readPushSettings, nil).String(), defaults)

		tablet := anotherSession(mina)
		choosePush(tablet, vars{"kinds": []string{"DAILY", "TURN", "DAILY"}, "dailyHour": 0, "timeZone": "asia/seoul"})
		device := s.Subscribe(tablet)
		choosePush(tablet, vars{"language": "ko-KR"})
		equal(t, "the tablet's", tablet.At(s.there.URL).OK(readPushSettings, nil).String(),
			fmt.Sprintf(`{"dailyHour":0,"endpoints":[%q],"kinds":["TURN","DAILY"],"language":"ko","timeZone":"Asia/Seoul"}`, device.Endpoint))
		equal(t, "the phone's", mina.OK(readPushSettings, nil).String(), defaults)

		const unsubscribe = `mutation($endpoint: String) { unsubscribeFromPush(endpoint: $endpoint) { userErrors { code } } }`
		mina.OK(unsubscribe, vars{"endpoint": device.Endpoint})
		equal(t, "after another device's unsubscribing", endpointsOf(tablet), fmt.Sprintf("[%q]", device.Endpoint))
		for range model.MaxPushSubscriptions + 1 {
			s.Subscribe(mina)
		}
		equal(t, "subscriptions", len(mina.OK(readPushSettings, nil).List("endpoints")), model.MaxPushSubscriptions)
		equal(t, "the oldest", endpointsOf(tablet), "[]")
		mina.OK(unsubscribe, nil)
		equal(t, "after unsubscribing", endpointsOf(mina), "[]")
	})
}

func TestThePushExamplesInTheDocsWork(t *testing.T) {
	t.Parallel()
	page, err := os.ReadFile("../docs/push.md")
	testkit.Must(t, err)
	examples := regexp.MustCompile("(?s)```\\w+\r?\n(.*?)```").FindAllStringSubmatch(string(page), -1)
	s := newPushScene(t, testkit.NewSQLite(t))
	mina, jun, device := testkit.SignUp(t, s.here.URL, "Mina"), testkit.SignUp(t, s.here.URL, "Jun"), s.NewDevice()
	jun.Do(examples[1][1], device.Vars())
	equal(t, "the hour", jun.Do(examples[0][1], nil).Whole.Int("data.pushSettings.dailyHour"), 19)

	choosePush(jun, vars{"kinds": []string{"MESSAGE"}, "language": "en"})
	j := testkit.NewJigsaw(accessPicture, nil, mina, jun)
	var shown testkit.JSON
	testkit.Must(t, json.Unmarshal([]byte(strings.ReplaceAll(examples[2][1], "ROOM_ID", j.ID)), &shown.Value))
	say(mina, j.ID, shown.Str("body"))
	equal(t, "the notification", device.AwaitTaken(1)[0].String(), shown.String())
}

func TestAMessageIsPushedOnceABurstToThoseWhoAreAwayAndWantIt(t *testing.T) {
	withPush(t, func(t *testing.T, s *pushScene) {
		mina, minas := s.member("Mina")
		away, aways := s.member("Away")
		looker, lookers := s.member("Looker")
		blocker, blockers := s.member("Blocker")
		hider, hiders := s.member("Hider")
		quiet, quiets := s.member("Quiet")
		choosePush(quiet, vars{"kinds": []string{"FINISH"}})
		blocker.OK(`mutation($id: ID!) { blockMember(memberId: $id) { userErrors { code } } }`, vars{"id": mina.MemberID})
		j := testkit.NewJigsaw(accessPicture, vars{"pieces": 6}, mina, away, looker, blocker, quiet)
		j.Join(hider).Must("hideRoom", "")
		db := testkit.SQL(t, s.config.Storage)
		awaitPresence := func(condition string) {
			testkit.Eventually(t, condition, func() bool { return db.QueryRow("SELECT 1 FROM presence WHERE "+condition).Scan(new(int)) == nil })
		}
		look := func(c *testkit.Client) *testkit.Socket {
			socket := c.At(s.there.URL).Dial()
			socket.Send(testkit.TableUpdated, vars{"room": j.ID}).Next()
			awaitPresence("left_at IS NULL AND member_id = '" + c.MemberID + "'")
			return socket
		}
		look(looker)

		say(mina, j.ID, "<b>{name}</b>")
		first := aways.AwaitTaken(1)[0]
		equal(t, "its page", first.Str("path"), "/jigsaw/"+j.ID)
		equal(t, "its topic", len(first.Header.Get("Topic")), 32)
		for _, node := range []*testkit.Node{s.there, s.here} {
			say(mina.At(node.URL), j.ID, "more")
		}
		// A node sends in order, so this one has dealt with its message once it has told of the finish.
		j.Host().Client = mina.At(s.there.URL)
		j.Finish()
		quiets.AwaitTaken(1)
		aways.AwaitTaken(2)
		s.stop()
		const finished = "The puzzle is finished: Mina placed the last piece."
		equal(t, "the one who is away", aways.Told(), "Mina: <b>{name}</b>\n"+finished)
		equal(t, "the one who chose finishes", quiets.Told(), finished)
		equal(t, "the others", minas.Told()+lookers.Told()+blockers.Told()+hiders.Told(), "")

		// A burst ends with a visit to the room, or with time.
		s.start()
		mina = mina.At(s.here.URL)
		look(away).Close()
		awaitPresence("left_at IS NOT NULL AND member_id = '" + away.MemberID + "'")
		say(mina.At(s.there.URL), j.ID, "after a visit")
		equal(t, "the next", aways.AwaitTaken(3)[2].Str("body"), "after a visit")
		s.ahead.Add(int64(model.BurstLength))
		say(mina.At(s.there.URL), j.ID, "later")
		last := aways.AwaitTaken(4)[3]
		equal(t, "the last", fmt.Sprint(last.Str("body"), last.Str("tag"), last.Header.Get("Topic")), fmt.Sprint("later", first.Str("tag"), first.Header.Get("Topic")))
	})
}

func TestAnInvitationAGiftAndATurnArePushedInTheDevicesLanguage(t *testing.T) {
	withPush(t, func(t *testing.T, s *pushScene) {
		mina, minas := s.member("Mina")
		jun, juns := s.member("Jun")
		choosePush(jun, vars{"language": "ko"})
		table := testkit.Seat(3, mina)
		id := mina.OK(inviteMember, vars{"room": table.ID, "member": jun.MemberID}).Str("invitation.id")
		equal(t, "the invitation's page", juns.AwaitTaken(1)[0].Str("path"), "/invitation/"+id)

		table = testkit.Seat(3, mina, jun).SetPhoto(accessPicture)
		if table.Start().Mover() == table.Host() {
			table.Host().Must("endTurn", "")
		}
		turn := juns.AwaitTaken(2)[1]
		equal(t, "the turn", turn.Str("path")+" "+turn.Header.Get("Urgency"), "/room/"+table.ID+" high")

		for i, note := range []string{"", "Happy birthday"} {
			next := testkit.Succeeded(t, mina.Upload(`mutation($photo: Upload, $room: ID, $note: String) {
				createJigsaw(photo: $photo, pieces: 6, samePeopleAs: $room, note: $note) { jigsaw { id } userErrors { code } } }`,
				vars{"room": table.ID, "note": note}, accessPicture)).Str("jigsaw.id")
			pushed := juns.AwaitTaken(3 + i)[2+i]
			equal(t, "the jigsaw's page", pushed.Str("path"), "/jigsaw/"+next)
			equal(t, "has the note", strings.Contains(pushed.String(), "birthday"), false)
		}
		s.stop()
		equal(t, "Jun", juns.Told(), "Mina 님이 퍼즐에 초대했어요\nMina 님이 퍼즐을 선물했어요\nMina 님이 함께할 새 퍼즐을 만들었어요\n내 차례예요!")
		equal(t, "Mina", minas.Told(), "")
	})
}

func TestWhatEndsAPushSubscription(t *testing.T) {
	withPush(t, func(t *testing.T, s *pushScene) {
		mina, bo := testkit.SignUp(t, s.here.URL, "Mina"), testkit.SignUp(t, s.here.URL, "Bo")
		jun, kept := s.member("Jun")
		leaver, leavers := s.member("Leaver")
		j := testkit.NewJigsaw(accessPicture, nil, mina, jun, leaver)
		ended := map[string]*testkit.PushDevice{"deleting the account": leavers, "signing the others out": s.Subscribe(anotherSession(jun))}
		leaver.OK(`mutation { deleteAccount { userErrors { code } } }`, nil)
		jun.OK(signOutOthers, nil)
		for how, end := range map[string]func(*testkit.Client, *testkit.PushDevice){
			"signing out": func(c *testkit.Client, _ *testkit.PushDevice) {
				c.OK(`mutation { signOut { userErrors { code } } }`, nil)
			},
			"signing in as another": func(c *testkit.Client, _ *testkit.PushDevice) {
				c.OK(redeemCode, vars{"code": bo.OK(ownSignInLink, nil).Str("link.code")})
			},
			"another's subscribing": func(_ *testkit.Client, d *testkit.PushDevice) { bo.OK(testkit.SubscribeToPush, d.Vars()) },
		} {
			session := anotherSession(jun)
			ended[how] = s.Subscribe(session)
			end(session, ended[how])
		}
		// The same member keeps it, under their new token.
		jun.Token = jun.OK(redeemCode, vars{"code": jun.OK(ownSignInLink, nil).Str("link.code")}).Str("token")

		answering := map[int]*testkit.PushDevice{}
		for _, status := range []int{http.StatusNotFound, http.StatusGone, http.StatusTemporaryRedirect, http.StatusTooManyRequests} {
			answering[status] = s.Subscribe(jun)
			answering[status].Status.Store(int32(status))
		}
		say(mina, j.ID, "hello")
		kept.AwaitTaken(1)
		testkit.Eventually(t, "two to end", func() bool { return len(jun.OK(readPushSettings, nil).List("endpoints")) == 3 })
		left := endpointsOf(jun)
		for _, device := range answering {
			device.AwaitAttempts(1)
		}
		s.stop()
		for status, device := range answering {
			equal(t, fmt.Sprint("posts answered with ", status), len(device.Attempts()), 1)
			equal(t, fmt.Sprint("kept after ", status), strings.Contains(left, device.Endpoint), status != http.StatusNotFound && status != http.StatusGone)
		}
		for how, device := range ended {
			equal(t, "after "+how, device.Told(), "")
		}

		// The rule on origins also holds for what is stored.
		other := testkit.NewPushService(t)
		s.config.Push.Origins = model.PushOrigins{other.Origin}
		s.ahead.Add(int64(model.BurstLength))
		s.start()
		witness := other.Subscribe(jun.At(s.here.URL))
		say(mina.At(s.here.URL), j.ID, "again")
		witness.AwaitTaken(1)
		s.stop()
		equal(t, "at an origin that is no longer named", kept.Told(), "Mina: hello")
	})
}

func TestAPushServiceThatHangsDelaysNobodyAndIsTriedAgain(t *testing.T) {
	withPush(t, func(t *testing.T, s *pushScene) {
		mina := testkit.SignUp(t, s.here.URL, "Mina")
		jun, stuck := s.member("Jun")
		bo, working := s.member("Bo")
		choosePush(jun, vars{"kinds": []string{"MESSAGE"}})
		j := testkit.NewJigsaw(accessPicture, vars{"pieces": 6}, mina, jun, bo)
		stuck.Behave(testkit.Hanging)
		stuck.Status.Store(http.StatusServiceUnavailable)
		say(mina, j.ID, "hello")
		stuck.AwaitAttempts(1)
		j.Finish()
		working.AwaitTaken(2)
		stuck.Status.Store(0)
		stuck.Behave(testkit.Working)
		equal(t, "the second attempt", stuck.AwaitAttempts(2)[1].Message.Str("body"), "hello")
	})
}

func TestTodaysPuzzleIsPushedOnceADayToThoseWhoHaveNotDoneIt(t *testing.T) {
	withPush(t, func(t *testing.T, s *pushScene) {
		// The albums' days are UTC's, and 10 in Seoul is 1 there.
		tomorrow := time.Now().UTC().Truncate(oneDay).Add(oneDay)
		setClock := func(after time.Duration) { s.ahead.Store(int64(time.Until(tomorrow.Add(after)))) }
		s.stop()
		setClock(time.Minute)
		s.start()
		child, childs := s.member("Child")
		aunt, aunts := s.member("Aunt")
		alone, alones := s.member("Alone")
		for _, c := range []*testkit.Client{child, aunt, alone} {
			choosePush(c, vars{"kinds": []string{"DAILY", "FINISH"}, "dailyHour": 10, "timeZone": "Asia/Seoul"})
		}
		auntsTablet := s.Subscribe(anotherSession(aunt))
		testkit.NewAlbum(alone)
		album := testkit.NewAlbum(child, aunt)
		album.Add(child, accessPicture, nil)
		album.Play(child, 6).Finish()
		aunts.AwaitTaken(1)
		auntsTablet.AwaitTaken(1)

		setClock(time.Hour)
		equal(t, "its page", aunts.AwaitTaken(2)[1].Str("path"), "/today/"+album.ID)
		s.stop()
		s.start()
		s.stop()
		const finished, daily = "Child finished today's puzzle: Family", "Today's puzzle is here: Family"
		equal(t, "the aunt", aunts.Told(), finished+"\n"+daily)
		equal(t, "the child", childs.Told(), "")

		// The server is off at the hour.
		setClock(oneDay + 2*time.Hour)
		s.start()
		childs.AwaitTaken(1)
		aunts.AwaitTaken(3)
		s.stop()
		equal(t, "the aunt on the next day", aunts.Told(), finished+"\n"+daily+"\n"+daily)
		equal(t, "the child on the next day", childs.Told(), daily)
		equal(t, "a device that has not asked", auntsTablet.Told(), finished)
		equal(t, "with no photo", alones.Told(), "")
	})
}
