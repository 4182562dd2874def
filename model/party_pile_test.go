package model_test

import (
	"fmt"
	"strings"
	"testing"

	. "github.com/jogak-game/jogak/model"
)

// brought is a member's photo, told from others by its width.
func brought(by string, width int) Photo {
	return Photo{ID: PhotoID(fmt.Append(nil, width)), Width: width, Height: width * 3 / 4, UploaderID: by}
}

// pile compares the pile with a line such as "bob 800, cy 900".
func (g *table) pile(want string) {
	g.t.Helper()
	var each []string
	for _, one := range g.Pile.Photos {
		each = append(each, fmt.Sprint(one.Photo.UploaderID, " ", one.Photo.Width))
	}
	equal(g.t, strings.Join(each, ", "), want)
}

func TestThePileIsPlayedByTurnsAndTheFinishSaysWhoseItWas(t *testing.T) {
	g := playing(t, 3)
	g.do(AddToPile(brought("bob", 800)), AddToPile(brought("bob", 900)), AddToPile(brought("cy", 1000)))
	g.refuse(PlayNextPhoto("ann", nil), WrongPhase)
	equal(t, g.finish().History[0].BroughtBy, nil)
	g.refuse(PlayNextPhoto("bob", nil), NotHost)
	g.do(Rematch("ann", nil))
	equal(t, g.finish().Photo, landscape)

	for _, want := range []Photo{brought("bob", 800), brought("cy", 1000), brought("bob", 900)} {
		g.do(PlayNextPhoto("ann", new(Hard)))
		equal(t, []any{g.Phase, g.Photo, g.Settings.Difficulty}, []any{PhasePlaying, want, Hard})
		equal(t, *g.finish().History[0].BroughtBy, want.UploaderID)
		g.do(KeepPicture("ann", nil))
		equal(t, g.last.Keepsake.IsUploader(want.UploaderID), true)
	}
	g.refuse(PlayNextPhoto("ann", nil), NoPhoto)

	g.do(Rematch("ann", nil))
	equal(t, *g.finish().History[0].BroughtBy, "bob")
	g.do(ReturnToLobby("ann"), SetPhoto("ann", landscape), StartRound("ann"))
	equal(t, g.finish().History[0].BroughtBy, nil)
}

func TestTheHostsOwnChoiceGoesBeforeThePileOnce(t *testing.T) {
	cuts := func(g *table, want Photo) {
		t.Helper()
		equal(t, g.view("bob").PileIsNext(), want.UploaderID == "bob")
		other := fork(g)
		other.do(CutPuzzle("ann"))
		equal(t, other.Photo, want)
	}
	g, bobs := lobby(t, 2), brought("bob", 800)
	g.do(AddToPile(bobs))
	cuts(g, landscape)
	g.refuse(PreferPile("bob", true), NotHost)
	g.do(PreferPile("ann", true))
	cuts(g, bobs)
	g.do(SetPhoto("ann", portrait))
	cuts(g, portrait)
	g.start().finish().do(ReturnToLobby("ann"))
	cuts(g, bobs)
	g.do(PreferPile("ann", false))
	cuts(g, portrait)
}

func TestNothingTellsOfAnothersPhotoBeforeItsTime(t *testing.T) {
	// Two rooms that differ only in the photo and in who brought it look the same to all the rest.
	var rooms [2]*table
	for i, photo := range []Photo{brought("bob", 800), {ID: landscape.ID, Width: 800, Height: 600, UploaderID: "cy"}} {
		rooms[i] = lobby(t, 4)
		rooms[i].do(CreateWatchLink("ann", false), AddToPile(photo), PreferPile("ann", true))
	}
	alike := func() {
		t.Helper()
		var seen [2]string
		for i, g := range rooms {
			host, tv := g.view("ann"), g.watch(g.Watch.Token)
			seen[i] = toJSON(t, []any{host, host.MyPile(), host.PileSpace(), host.PileCount(), host.PhotoTooSmall(), g.view("dee"), tv})
		}
		equal(t, seen[0], seen[1])
	}
	alike()
	g := rooms[0]
	own := Grant{Capacity: PileGrant, OwnerID: g.ID, Viewer: "bob", PhotoID: brought("bob", 800).ID}
	works := func(grant Grant) bool { _, works := GrantedPilePhoto(g.Room, grant, g.now); return works }
	hosts := own
	hosts.Viewer = "ann"
	equal(t, []bool{works(own), works(hosts)}, []bool{true, false})
	g.refuse(WithdrawFromPile("ann", g.Pile.Photos[0].ID), NotFound)

	hosts.Capacity = PlayerGrant
	for _, step := range []Command{CutPuzzle("ann"), DealPieces("ann"), ReturnToLobby("ann")} {
		for _, room := range rooms {
			room.do(step)
		}
		alike()
		equal(t, []any{g.Honours(hosts, g.now), works(own)}, []any{false, g.Phase == PhaseLobby})
	}
	g.pile("bob 800")
}

func TestASurpriseThatIsVotedOutGoesToTheBottomUntold(t *testing.T) {
	g := lobby(t, 2)
	g.do(AddToPile(brought("bob", 800)), AddToPile(brought("ann", 900)), AddToPile(brought("bob", 1000)), PreferPile("ann", true), StartRound("ann"))
	equal(t, []any{g.view("ann").Surprise(), g.view("ann").PileCount(), len(g.view("bob").MyPile())}, []any{true, 2, 1})
	g.refuse(WithdrawFromPile("bob", g.Pile.Drawn.ID), WrongPhase)
	g.restart(ToLobby)
	g.pile("ann 900, bob 1000, bob 800")
	equal(t, []any{g.Photo, g.History[0].BroughtBy == nil}, []any{landscape, true})
}

func TestAPictureThatIsVotedAwayWaitsForACompletedRoundOrTheHostsWord(t *testing.T) {
	inAlbum := Photo{ID: landscape.ID, Width: 1600, Height: 1200, UploaderID: "gran", Origin: PhotoOrigin{AlbumID: "album", AlbumPhotoID: "photo"}}
	g := openRoom(t, 1)
	g.do(Join("bob", "bob"), AddToPile(inAlbum.BroughtBy("bob")), AddToPile(inAlbum.BroughtBy("ann")), AddToPile(brought("ann", 800)))
	for _, want := range []int{1600, 800} {
		g.do(StartRound("ann"))
		equal(t, g.Photo.Width, want)
		g.restart(ToLobby)
	}
	equal(t, []any{g.view("ann").PileIsNext(), g.view("ann").PileCount(), g.view("ann").PileVotedAway()}, []any{false, 3, 3})
	g.refuse(StartRound("ann"), NoPhoto)

	asked := fork(g)
	asked.do(PreferPile("ann", true), StartRound("ann"))
	asked.restart(ToLobby)
	asked.refuse(StartRound("ann"), NoPhoto)

	g.do(SetPhoto("ann", portrait), StartRound("ann"))
	g.finish().do(PlayNextPhoto("ann", nil))
}

func TestAPhotoTooSmallForTheCutWaitsForASmallerGame(t *testing.T) {
	g := openRoom(t, 1)
	g.do(Join("bob", "bob"))
	g.refuse(AddToPile(brought("bob", 100)), PhotoTooSmall)
	g.do(AddToPile(brought("bob", 120)))
	equal(t, []bool{g.view("bob").MyPile()[0].TooSmall, g.view("ann").PileIsNext()}, []bool{true, false})
	refusal := g.try(StartRound("ann"))
	code(t, refusal, PhotoTooSmall)
	equal(t, strings.Contains(refusal.Error(), "120"), false)

	g.do(AddToPile(brought("ann", 800)), StartRound("ann"))
	g.finish().pile("bob 120")
	g.refuse(PlayNextPhoto("ann", nil), PhotoTooSmall)
	g.do(ReturnToLobby("ann"), UpdateSettings("ann", SettingsChange{PiecesPerPlayer: new(3)}), StartRound("ann"))
	equal(t, g.Photo.Width, 120)
}

func TestThePileIsBoundedAndTakesAPhotoOnceFromEach(t *testing.T) {
	g := lobby(t, 6)
	g.refuse(AddToPile(brought("stranger", 800)), NotFound)
	for _, name := range people[:5] {
		for i := range 6 {
			equal(t, g.view(name).PileSpace(), 6-i)
			g.do(AddToPile(brought(name, 800+i)))
			if i < 5 {
				g.ignore(AddToPile(brought(name, 800+i)))
			}
		}
		g.refuse(AddToPile(brought(name, 900)), LimitReached)
	}
	g.refuse(AddToPile(brought("fay", 900)), LimitReached)
	g.do(WithdrawFromPile("ann", g.Pile.Photos[0].ID), AddToPile(brought("fay", 900)))
}

func TestAPhotoGoesWithWhoeverBroughtIt(t *testing.T) {
	for name, goes := range map[string]func(g *table) Command{
		"leaving":        func(*table) Command { return Leave("bob") },
		"removal":        func(g *table) Command { return RemovePlayer("ann", g.id("bob"), false) },
		"a lost account": func(*table) Command { return RemoveMember("bob") },
	} {
		t.Run(name, func(t *testing.T) {
			g := lobby(t, 3)
			g.do(AddToPile(brought("bob", 800)), AddToPile(brought("cy", 900)), AddToPile(brought("bob", 1000)), TakeBackPhoto("ann"), StartRound("ann"))
			g.finish().do(ReturnToLobby("ann"))
			equal(t, g.Photo.Width, 800)
			g.do(goes(g))
			g.pile("cy 900")
			equal(t, g.Photo, Photo{})
		})
	}

	g := lobby(t, 3)
	g.do(AddToPile(brought("bob", 800)), AddToPile(brought("bob", 900)), TakeBackPhoto("ann"), StartRound("ann"), RemoveMember("bob"))
	g.pile("")
	g.finish().do(ReturnToLobby("ann"))
	equal(t, g.Photo, Photo{})
}
