package apitest

import (
	"fmt"
	"net/http"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/vektah/gqlparser/v2/ast"

	"github.com/jogak-game/jogak/graph"
	"github.com/jogak-game/jogak/internal/account"
	"github.com/jogak-game/jogak/server"
	"github.com/jogak-game/jogak/tools/testkit"
)

// The columns of the table in docs/albums.md.
const (
	asStranger = iota
	asMember
	asAdder
	asKeeper
	asRemoved
	asTV
	asKey
	albumRoles
)

// albumArguments has those of each field in that table. albumScene.fill says what each {name} is.
var albumArguments = map[string]string{
	"createAlbum": ``, "albums": ``, "albumsUpdated": ``, "album": `id: {album}`, "albumPhoto": `id: {photo}`, "albumUpdated": `albumId: {album}`,
	"albumByCode": `code: {code}`, "joinAlbum": `code: {code}`, "placeByCode": `code: {place}`, "claimPlace": `code: {place}`,
	"addAlbumPhoto": `albumId: {album}, photo: $photo`, "leaveAlbum": `albumId: {album}`, "skipToday": `albumId: {albumOfTwo}`,
	"playToday": `albumId: {album}, pieces: 6`, "playDay": `albumId: {album}, date: {today}, pieces: 6`, "setMyPieces": `albumId: {album}, pieces: 6`,
	"createJigsaw": `albumPhotoId: {photo}, pieces: 6`, "startSolo": `albumPhotoId: {photo}`, "resetSolo": `gameId: {solo}, albumPhotoId: {photo}`,
	"setPhoto": `roomId: {lobby}, albumPhotoId: {photo}`, "addToPile": `roomId: {lobby}, albumPhotoId: {photo}`,
	"updateAlbumPhoto": `albumPhotoId: {photo}, caption: "Jeju"`, "setNeverDaily": `albumPhotoId: {photo}`,
	"deleteAlbumPhoto": `albumPhotoId: {photo}`, "deleteAlbumPhoto(everywhere)": `albumPhotoId: {photo}, everywhere: true`,
	"updateAlbum": `albumId: {album}, title: "Ours"`, "changeAlbumCode": `albumId: {album}`, "deleteAlbum": `albumId: {album}`,
	"setAlbumKeeper": `albumId: {album}, memberId: {other}`, "removeFromAlbum": `albumId: {album}, memberId: {other}`,
	"createPlaceLink":     `albumId: {album}, memberId: {other}`,
	"platformUpsertAlbum": `externalId: {external}, title: "Club", memberExternalIds: []`, "platformDeleteAlbum": `externalId: {external}`,
	"platformUpsertAlbumPhoto": `albumExternalId: {external}, externalId: "2", photo: $photo`,
	"platformDeleteAlbumPhoto": `albumExternalId: {external}, externalId: "1"`,
}

// accessRow is a row of the table: its first cell, and "Yes", "Code" or "No" for each role.
type accessRow struct {
	subject string
	cells   []string
}

func albumAccessRows(t *testing.T) (rows []accessRow) {
	page, err := os.ReadFile("../docs/albums.md")
	testkit.Must(t, err)
	for _, match := range regexp.MustCompile(`(?m)^\| (.*?) \|((?: (?:Yes|No|Code) \|){7})\r?$`).FindAllStringSubmatch(string(page), -1) {
		rows = append(rows, accessRow{match[1], strings.Fields(strings.ReplaceAll(match[2], "|", ""))})
	}
	return rows
}

// isAlbumField says which root fields are this test's, and not in accessTable.
func isAlbumField(field *ast.FieldDefinition) bool {
	return field.Position != nil && strings.Contains(field.Position.Src.Name, "album")
}

func TestTheDocsSayWhoMayDoWhatInAnAlbum(t *testing.T) {
	t.Parallel()
	url := testkit.Serve(t, server.Config{Storage: testkit.NewSQLite(t), Accounts: account.Config{APIKey: communityKey}, NoRateLimit: true}).URL
	schema := graph.NewExecutableSchema(graph.Config{}).Schema()
	var walked []string
	images := map[string]func(*albumScene, int) []string{
		"An album photo's": (*albumScene).photoURLs, "The picture, pieces": (*albumScene).gameURLs, "The picture of a jigsaw": (*albumScene).watchedURLs,
	}
	for _, row := range albumAccessRows(t) {
		for start, urls := range images {
			if strings.HasPrefix(row.subject, start) {
				delete(images, start)
				t.Run(start, func(t *testing.T) { walkImages(t, url, row.cells, urls) })
			}
		}
		for _, match := range regexp.MustCompile("`(.*?)`").FindAllStringSubmatch(row.subject, -1) {
			if _, isField := albumArguments[match[1]]; isField {
				walked = append(walked, match[1])
				t.Run(match[1], func(t *testing.T) { walkField(t, url, schema, match[1], row.cells) })
			}
		}
	}
	equal(t, "rows of images that the docs lack", len(images), 0)
	equal(t, "fields in the docs", len(walked), len(albumArguments))
	for _, root := range []*ast.Definition{schema.Query, schema.Mutation, schema.Subscription} {
		for _, field := range root.Fields {
			isAbout := isAlbumField(field) || field.Arguments.ForName("albumPhotoId") != nil || leadsToAlbum(schema, field.Type.Name(), map[string]bool{})
			equal(t, field.Name+" is in the table", slices.Contains(walked, field.Name), isAbout)
		}
	}
}

// leadsToAlbum reports whether anything of an album can be selected below a type. It leaves out a jigsaw's
// own albumPhoto, which TestAGiftKeepsItsSecretsUntilTheFinish checks for a player who is not in the album.
func leadsToAlbum(schema *ast.Schema, name string, seen map[string]bool) bool {
	if seen[name] || slices.Contains([]string{"Album", "AlbumPhoto", "DailyPuzzle"}, name) {
		return !seen[name]
	}
	seen[name] = true
	return slices.ContainsFunc(schema.Types[name].Fields, func(f *ast.FieldDefinition) bool {
		return name+"."+f.Name != "Jigsaw.albumPhoto" && leadsToAlbum(schema, f.Type.Name(), seen)
	}) ||
		slices.ContainsFunc(schema.GetPossibleTypes(schema.Types[name]), func(d *ast.Definition) bool { return leadsToAlbum(schema, d.Name, seen) })
}

func walkField(t *testing.T, url string, schema *ast.Schema, call string, cells []string) {
	name, _, _ := strings.Cut(call, "(")
	roots := []*ast.Definition{schema.Query, schema.Mutation, schema.Subscription}
	root := roots[slices.IndexFunc(roots, func(d *ast.Definition) bool { return d.Fields.ForName(name) != nil })]
	outcome := func(s *albumScene, role int) string {
		return accessOutcome(s.people[role], strings.ToLower(root.Name), name, s.fill(albumArguments[call], role), schema.Types[root.Fields.ForName(name).Type.Name()])
	}
	scene := newAlbumScene(t, url).removing()
	scene.fill(albumArguments[call], asKeeper)
	version := func() string {
		return scene.people[asKeeper].OK(`query($album: ID!) { album(id: $album) { version } }`, scene.Vars(nil)).String()
	}
	before := version()
	for role, cell := range cells {
		if cell != "No" {
			continue
		}
		refusals := map[int][]string{asTV: {"UNAUTHENTICATED"}, asKey: {"FORBIDDEN"}, asStranger: {"nothing", "NOT_FOUND"}, asRemoved: {"nothing", "NOT_FOUND"}}[role]
		if strings.HasPrefix(name, "platform") && role != asTV {
			refusals = []string{"FORBIDDEN"}
		} else if refusals == nil {
			refusals = []string{"NOT_ALLOWED"}
		}
		if got := outcome(scene, role); !slices.Contains(refusals, got) {
			t.Errorf("column %d: got %s, want one of %v", role+1, got, refusals)
		}
	}
	equal(t, "the album's version after the refusals", version(), before)
	for role, cell := range cells {
		if cell == "No" {
			continue
		}
		equal(t, fmt.Sprint("column ", role+1), outcome(scene, role), "ok")
		// Some calls use up what the next role needs.
		if slices.Contains([]string{"claimPlace", "deleteAlbumPhoto"}, call) {
			scene = newAlbumScene(t, url).removing()
		}
	}
}

// walkImages gathers each role's URLs while the member who will be removed is still in the album.
func walkImages(t *testing.T, url string, cells []string, urlsOf func(*albumScene, int) []string) {
	scene := newAlbumScene(t, url)
	var urls [albumRoles][]string
	for role := range albumRoles {
		urls[role] = urlsOf(scene, role)
	}
	working := func(role int) (count int) {
		for _, image := range urls[role] {
			if scene.people[role].Status(image) == http.StatusOK {
				count++
			}
		}
		return count
	}
	all := len(urls[asMember])
	equal(t, "the URLs that work before the removal", working(asRemoved), max(all, 1))
	scene.removing()
	for role, cell := range cells {
		equal(t, fmt.Sprint("the URLs that work in column ", role+1), working(role), map[string]int{"Yes": all}[cell])
	}
}

// albumScene is an album of one photo, with somebody in each role, and one more member.
type albumScene struct {
	*testkit.Album
	t       *testing.T
	people  [albumRoles]*testkit.Client
	other   *testkit.Client
	photoID string
	// oldCode is the one that the removed member knows.
	oldCode string
	known   map[string]string
}

func newAlbumScene(t *testing.T, url string) *albumScene {
	s := &albumScene{t: t, other: testkit.SignUp(t, url, "Other"), known: map[string]string{}}
	for role := range asTV {
		s.people[role] = testkit.SignUp(t, url, fmt.Sprint("Role ", role))
	}
	s.people[asTV], s.people[asKey] = &testkit.Client{T: t, URL: url}, &testkit.Client{T: t, URL: url, Token: communityKey}
	s.Album = testkit.NewAlbum(s.people[asKeeper], s.people[asMember], s.people[asAdder], s.people[asRemoved], s.other)
	s.photoID, s.oldCode = s.Add(s.people[asAdder], accessPicture, nil).Str("id"), s.Code
	return s
}

func (s *albumScene) removing() *albumScene {
	s.Code = removeFromAlbum(s.Album, s.people[asKeeper], s.people[asRemoved]).Str("album.code")
	return s
}

func (s *albumScene) fill(text string, role int) string {
	return regexp.MustCompile(`\{\w+\}`).ReplaceAllStringFunc(text, func(braced string) string {
		name := strings.Trim(braced, "{}")
		switch {
		case role == asRemoved && (name == "code" || name == "place"):
			return `"` + s.oldCode + `"`
		case role >= asTV && (name == "lobby" || name == "solo"):
			return `"none"`
		case name == "lobby":
			return `"` + testkit.Seat(3, s.people[role]).ID + `"`
		case name == "solo":
			return `"` + s.people[role].Upload(`mutation($photo: Upload) { startSolo(photo: $photo) { game { id } } }`, nil, accessPicture).Str("game.id") + `"`
		case s.known[name] == "":
			s.known[name] = s.value(name)
		}
		return `"` + s.known[name] + `"`
	})
}

func (s *albumScene) value(name string) string {
	switch name {
	case "albumOfTwo":
		s.Add(s.other, testkit.Picture(240, 320), nil)
		return s.ID
	case "today":
		return s.Today(s.other).Str("date")
	case "token":
		return s.other.OK(`mutation($room: ID!) { createWatchLink(roomId: $room) { jigsaw { watchLink { token } } } }`, vars{"room": s.Play(s.other, 6).ID}).Str("jigsaw.watchLink.token")
	case "place":
		return placeLink(s.Album, s.people[asKeeper], s.other).Str("code")
	case "external":
		key, ids := s.people[asKey], vars{"id": s.ID}
		key.OK(`mutation($id: String!) { platformUpsertAlbum(externalId: $id, title: "Club", memberExternalIds: []) { userErrors { code } } }`, ids)
		testkit.Succeeded(s.t, key.Upload(`mutation($id: String!, $photo: Upload!) {
			platformUpsertAlbumPhoto(albumExternalId: $id, externalId: "1", photo: $photo) { userErrors { code } } }`, ids, accessPicture))
		return s.ID
	}
	return map[string]string{"album": s.ID, "photo": s.photoID, "code": s.Code, "other": s.other.MemberID}[name]
}

// imageURLs finds every one in some answers.
func imageURLs(answers ...testkit.Result) (urls []string) {
	for _, answer := range answers {
		urls = append(urls, regexp.MustCompile(`/images/[^"]+`).FindAllString(answer.Whole.String(), -1)...)
	}
	return urls
}

func (s *albumScene) photoURLs(role int) []string {
	c := s.people[role]
	return imageURLs(c.Do(testkit.ReadAlbum, s.Vars(nil)), c.Do(testkit.ReadToday, s.Vars(nil)),
		c.Do(s.fill(`{ albumPhoto(id: {photo}) { photo { url thumbnailUrl } } }`, role), nil))
}

func (s *albumScene) gameURLs(role int) []string {
	c, picture := s.people[role], `photo { url thumbnailUrl }`
	mutate := func(text string) testkit.Result { return c.Do("mutation { "+s.fill(text, role)+" }", nil) }
	daily := c.Do(testkit.PlayToday, s.Vars(vars{"pieces": 6}))
	answers := []testkit.Result{
		daily,
		mutate(`createJigsaw(albumPhotoId: {photo}, pieces: 6) { jigsaw { ` + picture + ` } }`),
		mutate(`startSolo(albumPhotoId: {photo}, rows: 2, columns: 2) { game { tiles { imageUrl } ` + picture + ` } }`),
		mutate(`setPhoto(roomId: {lobby}, albumPhotoId: {photo}) { room { ` + picture + ` } }`),
		mutate(`addToPile(roomId: {lobby}, albumPhotoId: {photo}) { room { myPile { ` + picture + ` } } }`),
	}
	if !daily.Failed() {
		finished := testkit.OpenJigsaw(daily.Str("jigsaw.id"), c).Finish()
		round := testkit.Seat(3, c)
		round.Host().Must("addComputerPlayer", "")
		round.Host().Must("setPhoto", fmt.Sprintf("albumPhotoId: %q", s.photoID))
		answers = append(answers,
			mutate(fmt.Sprintf(`keepPicture(roomId: %q) { keepsake { %s } }`, finished.ID, picture)),
			mutate(fmt.Sprintf(`startRound(roomId: %q) { room { hand { imageUrl } } }`, round.ID)))
	}
	return imageURLs(answers...)
}

func (s *albumScene) watchedURLs(role int) []string {
	return imageURLs(s.people[role].Do(s.fill(`{ watchJigsaw(token: {token}) { photo { url thumbnailUrl } } }`, role), nil))
}
