package model_test

import (
	"fmt"
	"strings"
	"testing"

	. "github.com/jogak-game/jogak/model"
)

func (g *table) watch(token string) *WatchView {
	g.t.Helper()
	v, err := g.WatchView(token, g.context())
	code(g.t, err, "")
	return v.(*WatchView)
}

func TestARoomHasOneWatchLink(t *testing.T) {
	g := lobby(t, 2)
	code(t, g.Admit(Viewer{}, g.now), NotFound)
	g.do(CreateWatchLink("ann", false))
	link := g.view("ann").WatchLink
	equal(t, []string{link.URL, WatchedRoomID(link.Token), WatchedRoomID("x")}, []string{"https://jogak.example/watch/" + link.Token, g.ID, "x"})
	equal(t, []bool{g.view("bob").Watchable, g.view("bob").WatchLink == nil}, []bool{true, true})
	equal(t, g.watch(link.Token).Code, nil)

	g.do(CreateWatchLink("ann", true))
	equal(t, *g.watch(link.Token).Code, g.Code)
	equal(t, g.start().watch(link.Token).JoinURL, nil)

	code(t, g.Admit(Viewer{WatchToken: g.ID}, g.now), NotFound)
	code(t, g.Admit(Viewer{WatchToken: link.Token}, g.ExpiresAt()), NotFound)
	code(t, g.Admit(Viewer{MemberID: "stranger"}, g.now), NotFound)
	code(t, g.Admit(Viewer{MemberID: "bob"}, g.now), "")
}

func TestAWatcherSeesTheOriginalFromTheFinishUntilRevoked(t *testing.T) {
	g := playing(t, 2)
	g.do(CreateWatchLink("ann", false))
	token := g.Watch.Token
	equal(t, shown(g.watch(token).Photo), "nothing")
	grant := grantIn(t, g.finish().watch(token).Photo.URL)
	equal(t, g.Honours(grant, g.now), true)
	equal(t, strings.Contains(fmt.Sprint(grant), token), false)

	rematch := fork(g)
	rematch.do(Rematch("ann", nil))
	equal(t, rematch.Honours(grant, g.now), false)

	g.refuse(RevokeWatchLink("bob"), NotHost)
	g.do(RevokeWatchLink("ann"))
	g.ignore(RevokeWatchLink("ann"))
	g.do(CreateWatchLink("ann", false))
	code(t, errOf(g.WatchView(token, g.context())), NotFound)
	equal(t, g.Honours(grant, g.now), false)
}
