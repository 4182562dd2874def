package apitest

import (
	"bytes"
	"fmt"
	"maps"
	"net/http"
	"path"
	"slices"
	"strings"
	"testing"

	"github.com/vektah/gqlparser/v2/ast"

	"github.com/jogak-game/jogak/graph"
	"github.com/jogak-game/jogak/internal/webhook"
	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/tools/testkit"
)

const (
	platformUpsertAlbum = `mutation($id: String! = "club", $title: String! = "Club", $members: [String!]! = [], $zone: String! = "UTC") {
		platformUpsertAlbum(externalId: $id, title: $title, memberExternalIds: $members, timeZone: $zone) { userErrors { code field message } } }`
	platformUpsertPhoto = `mutation($album: String! = "club", $id: String! = "p1", $photo: Upload!, $caption: String, $takenOn: Date) {
		platformUpsertAlbumPhoto(albumExternalId: $album, externalId: $id, photo: $photo, caption: $caption, takenOn: $takenOn) { userErrors { code field } } }`
	platformDeletePhoto = `mutation($id: String!, $everywhere: Boolean! = false) {
		platformDeleteAlbumPhoto(albumExternalId: "club", externalId: $id, everywhere: $everywhere) { userErrors { code field } } }`
	platformDeleteAlbum = `mutation($keepGames: Boolean! = false) { platformDeleteAlbum(externalId: "club", keepGames: $keepGames) { userErrors { code field } } }`
)

// club gives the platform's album these members, and returns it as the first of them finds it.
func (c *community) club(first *testkit.Client, members ...string) *testkit.Album {
	c.t.Helper()
	c.key.OK(platformUpsertAlbum, vars{"members": members})
	found := first.OK(`{ albums { id code } }`, nil)
	return &testkit.Album{ID: found.Str("0.id"), Code: found.Str("0.code")}
}

func (c *community) putPhoto(file []byte, described vars) {
	c.t.Helper()
	testkit.Succeeded(c.t, c.key.Upload(platformUpsertPhoto, described, file))
}

func albumsOf(c *testkit.Client) string {
	c.T.Helper()
	var each []string
	for _, a := range c.OK(`{ albums { title timeZone members { nickname } keepers { nickname } } }`, nil).List("") {
		each = append(each, fmt.Sprintf("%s in %s: %s, kept by %d", a.Str("title"), a.Str("timeZone"), joinedAt(a.List("members"), "nickname"), len(a.List("keepers"))))
	}
	return strings.Join(each, "; ")
}

func refusalOf(result testkit.Result) string {
	return result.Code() + " " + result.At("userErrors.0.field").String()
}

func TestAPlatformReplacesAnAlbumsTitleAndMembers(t *testing.T) {
	inCommunity(t, func(t *testing.T, c *community) {
		mina, jun, sol := c.member("mina"), c.member("jun"), c.member("sol")
		album := c.club(mina, "mina", "jun", "mina")
		equal(t, "made", albumsOf(jun), "Club in UTC: Mina, Jun, kept by 0")
		sol.Refused("NOT_FOUND", testkit.JoinAlbum, vars{"code": album.Code})
		c.putPhoto(testkit.Picture(400, 300), nil)
		seen, played := album.Read(jun).At("photos.nodes.0.photo"), jun.OK(testkit.PlayToday, album.Vars(nil)).At("jigsaw.photo")
		images := []string{seen.Str("url"), seen.Str("thumbnailUrl"), played.Str("url"), played.Str("thumbnailUrl")}
		for _, image := range images {
			equal(t, "a member's image", jun.Status(image), http.StatusOK)
		}

		var crowd []string
		for i := range model.MaxAlbumMembers + 1 {
			crowd = append(crowd, fmt.Sprint(i))
		}
		for _, id := range []string{"club", "new"} {
			for want, described := range map[string]vars{
				`NOT_FOUND ["memberExternalIds","1"]`: {"members": []string{"sol", "nobody"}},
				`NOT_FOUND ["memberExternalIds","0"]`: {"members": []string{"a\x00b"}},
				`LIMIT_REACHED ["memberExternalIds"]`: {"members": crowd},
				`INVALID_INPUT ["title"]`:             {"title": " "},
				`INVALID_INPUT ["timeZone"]`:          {"zone": "Asia/Atlantis"},
				`INVALID_INPUT ["externalId"]`:        {"id": " "},
			} {
				given := vars{"id": id, "members": []string{"sol"}}
				maps.Copy(given, described)
				equal(t, id, refusalOf(c.key.Do(platformUpsertAlbum, given)), want)
			}
		}
		equal(t, "after the refusals", albumsOf(jun)+albumsOf(sol), "Club in UTC: Mina, Jun, kept by 0")
		equal(t, "a game after the refusals", jun.Status(played.Str("url")), http.StatusOK)

		c.key.OK(platformUpsertAlbum, vars{"title": "등산 모임", "zone": "Asia/Seoul", "members": []string{"sol", "mina"}})
		equal(t, "replaced", albumsOf(sol), "등산 모임 in Asia/Seoul: Mina, Sol, kept by 0")
		equal(t, "its photos", album.Read(sol).Int("photoCount"), 1)
		equal(t, "a dropped member's albums", albumsOf(jun)+album.Read(jun).String(), "null")
		for _, image := range images {
			equal(t, "a dropped member's image", jun.Status(image), http.StatusNotFound)
		}

		c.key.OK(platformUpsertAlbum, nil)
		c.club(jun, "jun", "sol")
		c.key.OK(platformRemoveMember, vars{"id": "sol"})
		equal(t, "after being empty", fmt.Sprint(albumsOf(jun), ", ", album.Read(jun).Int("photoCount")), "Club in UTC: Jun, kept by 0, 1")
	})
}

func TestAPlatformIsToldWhichMemberIsInTooManyAlbums(t *testing.T) {
	t.Parallel()
	c := newCommunity(t, testkit.NewSQLite(t))
	mina, jun := c.member("mina"), c.member("jun")
	for i := range model.MaxAlbumsPerMember {
		c.key.OK(platformUpsertAlbum, vars{"id": fmt.Sprint(i), "members": []string{"jun"}})
	}
	refused := c.key.Refused("LIMIT_REACHED", platformUpsertAlbum, vars{"members": []string{"mina", "jun"}})
	mustContain(t, "the refusal", refused.Str("userErrors.0.message"), `"jun"`)
	equal(t, "the other's albums", albumsOf(mina), "")
	jun.Refused("LIMIT_REACHED", `mutation { createAlbum { userErrors { code } } }`, nil)
}

func TestAPlatformsPhotoIsKnownByItsID(t *testing.T) {
	inCommunity(t, func(t *testing.T, c *community) {
		mina := c.member("mina")
		album, first, second := c.club(mina, "mina"), testkit.Picture(400, 300), testkit.Picture(300, 400)
		photos := func() (told string, all []testkit.JSON) {
			all = album.Read(mina).List("photos.nodes")
			for _, p := range all {
				told += fmt.Sprintf("%d %s %s;", p.Int("photo.width"), p.At("caption"), p.At("takenOn"))
			}
			return told, all
		}
		c.putPhoto(first, vars{"caption": "Summit", "takenOn": "2019-05-04"})
		told, added := photos()
		equal(t, "added", told, `400 "Summit" "2019-05-04";`)

		c.putPhoto(first, vars{"caption": "The top"})
		told, again := photos()
		equal(t, "the same file again", told, `400 "The top" null;`)
		equal(t, "its URLs", again[0].At("photo").String(), added[0].At("photo").String())

		for _, bad := range []struct {
			want      string
			file      []byte
			described vars
		}{
			{`UNSUPPORTED_PHOTO null`, []byte("<html>404</html>"), nil},
			{`UNSUPPORTED_PHOTO null`, nil, vars{"id": "p2"}},
			{`UNSUPPORTED_PHOTO null`, second[:200], nil},
			{`INVALID_INPUT ["caption"]`, second, vars{"caption": strings.Repeat("가", 501)}},
			{`INVALID_INPUT ["takenOn"]`, second, vars{"takenOn": "2999-01-01"}},
			{`INVALID_INPUT ["externalId"]`, second, vars{"id": ""}},
			{`NOT_FOUND ["albumExternalId"]`, second, vars{"album": "nowhere"}},
		} {
			equal(t, fmt.Sprintf("%.20q with %.30v", bad.file, bad.described), refusalOf(c.key.Upload(platformUpsertPhoto, bad.described, bad.file)), bad.want)
		}
		told, _ = photos()
		equal(t, "after the refusals", told, `400 "The top" null;`)

		_, oldBytes := mina.Get(added[0].Str("photo.url"))
		c.putPhoto(second, nil)
		told, replaced := photos()
		equal(t, "another file under the id", told+replaced[0].Str("id"), `300 null null;`+added[0].Str("id"))
		equal(t, "the old URL", mina.Status(added[0].Str("photo.url")), http.StatusNotFound)
		status, newBytes := mina.Get(replaced[0].Str("photo.url"))
		equal(t, "the new URL", status == http.StatusOK && !bytes.Equal(newBytes, oldBytes), true)
		testkit.Eventually(t, "the old copy to go", func() bool { return c.number("SELECT count(*) FROM photos") == 1 })

		// Each id of the platform's is a photo, so that deleting one never takes another.
		c.putPhoto(second, vars{"id": "p2"})
		equal(t, "one file under two ids", fmt.Sprint(album.Read(mina).Int("photoCount"), c.number("SELECT count(*) FROM photos")), "2 1")
		c.key.OK(platformDeletePhoto, vars{"id": "p1"})
		_, left := photos()
		equal(t, "the one that is left", fmt.Sprint(len(left), mina.Status(left[0].Str("photo.url"))), "1 200")
		equal(t, "deleting again", refusalOf(c.key.Do(platformDeletePhoto, vars{"id": "p1"})), `NOT_FOUND ["externalId"]`)
	})
}

func TestWhatAPlatformDeletesTakesGamesWithItOnlyAsAsked(t *testing.T) {
	inCommunity(t, func(t *testing.T, c *community) {
		mina := c.member("mina")
		var games []string
		for i, test := range []struct {
			deletion string
			asked    vars
			want     int
		}{
			{platformDeletePhoto, vars{"id": "p1", "everywhere": true}, http.StatusNotFound},
			{platformDeleteAlbum, nil, http.StatusNotFound},
			{platformDeleteAlbum, vars{"keepGames": true}, http.StatusOK},
			{platformDeletePhoto, vars{"id": "p1"}, http.StatusOK},
		} {
			album := c.club(mina, "mina")
			equal(t, "photos to begin with", album.Read(mina).Int("photoCount"), 0)
			c.putPhoto(testkit.Picture(400+i, 300), nil)
			shown := album.Read(mina).Str("photos.nodes.0.photo.thumbnailUrl")
			games = append(games, mina.OK(testkit.PlayToday, album.Vars(nil)).Str("jigsaw.photo.url"))
			c.key.OK(test.deletion, test.asked)
			equal(t, fmt.Sprint("the album's and the game's images in case ", i), fmt.Sprint(mina.Status(shown), mina.Status(games[i])), fmt.Sprint(http.StatusNotFound, test.want))
		}
		testkit.Eventually(t, "only the spared games' copies to be left", func() bool { return c.number("SELECT count(*) FROM photos") == 2 })
		c.key.OK(platformDeleteAlbum, nil)
		equal(t, "albums", albumsOf(mina), "")
		equal(t, "deleting again", refusalOf(c.key.Do(platformDeleteAlbum, nil)), `NOT_FOUND ["externalId"]`)
	})
}

func TestResultsNameThePlatformsPhoto(t *testing.T) {
	inCommunity(t, func(t *testing.T, c *community) {
		mina, guest := c.member("mina"), testkit.SignUp(t, c.URL, "Guest")
		album := c.club(mina, "mina")
		c.putPhoto(testkit.Picture(400, 300), nil)
		daily := album.Play(mina, 6)
		daily.Join(guest)
		daily.Finish()

		// This round is ended by the very change that takes its photo out of the room.
		party := testkit.Seat(3, mina, guest)
		party.Host().Must("setPhoto", fmt.Sprintf("albumPhotoId: %q", album.Read(mina).Str("photos.nodes.0.id")))
		party.Host().Must("startRound", "")
		c.key.OK(platformDeleteAlbum, nil)
		equal(t, "the room's photo", party.Host().Room().IsNull("photo"), true)

		posted := map[string]testkit.JSON{}
		for _, hook := range c.chat.AwaitTaken(2) {
			posted[hook.Str("data.roomId")] = hook.At("data")
		}
		results := c.results()
		equal(t, "rooms", joinedAt(results, "roomId"), party.ID+", "+daily.ID)
		for i, r := range results {
			equal(t, "photo", r.Str("albumExternalId")+" "+r.Str("photoExternalId"), "club p1")
			equal(t, "complete", r.Bool("complete"), i == 1)
			equal(t, "players", playersOf(r), `Guest=null Mina="mina"`)
			equal(t, "event", posted[r.Str("roomId")].String(), r.String())
		}
	}, posting(webhook.GameFinished))
}

// TestTheKeyReadsNoPhoto covers the fields that are for the key. The tables of access show that it opens no other.
func TestTheKeyReadsNoPhoto(t *testing.T) {
	t.Parallel()
	schema, reached := graph.NewExecutableSchema(graph.Config{}).Schema(), map[string]bool{}
	var addresses []string
	var walk func(field *ast.FieldDefinition)
	walk = func(field *ast.FieldDefinition) {
		if name := field.Type.Name(); !reached[name] {
			reached[name] = true
			for _, inner := range schema.Types[name].Fields {
				if lower := strings.ToLower(inner.Name); strings.HasSuffix(lower, "url") || strings.Contains(lower, "photo") || strings.HasSuffix(lower, "code") {
					addresses = append(addresses, name+"."+inner.Name)
				}
				walk(inner)
			}
		}
	}
	for _, field := range slices.Concat(schema.Query.Fields, schema.Mutation.Fields, schema.Subscription.Fields) {
		if strings.HasPrefix(field.Name, "platform") {
			walk(field)
		}
	}
	slices.Sort(addresses)
	// An invitation's thumbnailUrl is null for all but its invitee.
	equal(t, "fields that could lead anywhere", strings.Join(addresses, " "), "GameResult.photoExternalId Invitation.thumbnailUrl Invitation.url SignInLink.code SignInLink.url UserError.code")

	c := newCommunity(t, testkit.NewSQLite(t))
	mina := c.member("mina")
	album := c.club(mina, "mina")
	c.putPhoto(testkit.Picture(400, 300), nil)
	shown := album.Read(mina).At("photos.nodes.0")
	c.key.Refused("FORBIDDEN", testkit.ReadAlbum, album.Vars(nil))
	c.key.Refused("FORBIDDEN", `query($id: ID!) { albumPhoto(id: $id) { id } }`, vars{"id": shown.Str("id")})
	equal(t, "by its code", c.key.OK(`query($code: String!) { albumByCode(code: $code) { title } }`, vars{"code": album.Code}).String(), "null")
	// The key does not stand in for the grant in an image's URL.
	folder := path.Dir(shown.Str("photo.url"))
	for _, id := range []string{shown.Str("id"), "p1", c.rowsOf("SELECT id FROM photos")[0]} {
		request, err := http.NewRequest(http.MethodGet, c.URL+folder+"/"+id, nil)
		testkit.Must(t, err)
		request.Header.Set("Authorization", "Bearer "+communityKey)
		response, err := http.DefaultClient.Do(request)
		testkit.Must(t, err)
		response.Body.Close()
		equal(t, request.URL.Path, response.StatusCode, http.StatusNotFound)
	}
}
