package e2e

import (
	"bytes"
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/jogak-game/jogak/storage"
	"github.com/jogak-game/jogak/tools/testkit"
)

func TestAnAlbumsPhotoThatWasAnsweredSurvivesAKill(t *testing.T) {
	t.Parallel()
	testkit.OnBothEngines(t, func(t *testing.T, db storage.Config) {
		server := testkit.Start(t, db)
		mina := testkit.SignUp(t, server.URL, "Mina")
		album := testkit.NewAlbum(mina)
		added := album.Add(mina, testkit.Picture(640, 480), testkit.Vars{"caption": "Just in time"})
		server.Kill()

		mina = mina.At(testkit.Start(t, db).URL)
		if found := album.Read(mina); found.Int("photoCount") != 1 || found.At("photos.nodes.0").String() != added.String() {
			t.Fatalf("added %s, and found %s", added, found)
		}
		if seen := mina.See(added.Str("photo.url")); seen.Width != 640 {
			t.Errorf("its copy is %d pixels wide", seen.Width)
		}
		mina.See(added.Str("photo.thumbnailUrl"))
	})
}

func TestAFinishIsPostedAfterAKillAsTheSameMessage(t *testing.T) {
	t.Parallel()
	testkit.OnBothEngines(t, func(t *testing.T, db storage.Config) {
		receiver := testkit.NewWebhookReceiver(t)
		receiver.Behave(testkit.Hanging)
		flags := append(receiver.Flags(), "--webhook-events", "invitation.created, game.finished")
		server := testkit.Start(t, db, flags...)
		jigsaw := testkit.NewJigsaw(smallPicture(), testkit.Vars{"pieces": 6}, testkit.SignUp(t, server.URL, "Mina")).Finish()
		cutShort := receiver.AwaitAttempts(1)[0].Message
		server.Kill()

		_, err := testkit.SQL(t, db).Exec("UPDATE deliveries SET due_at = 1") // As if the dead node's claim had run out.
		testkit.Must(t, err)
		receiver.Behave(testkit.Working)
		testkit.Start(t, db, flags...)
		again := receiver.AwaitAttempts(2)[1].Message
		if again.ID != cutShort.ID || !bytes.Equal(again.Body, cutShort.Body) || again.Str("data.roomId") != jigsaw.ID {
			t.Errorf("first came %s %s, and then %s %s", cutShort.ID, cutShort, again.ID, again)
		}
	})
}

func TestAlbumsCountTowardsTheCap(t *testing.T) {
	t.Parallel()
	testkit.OnBothEngines(t, func(t *testing.T, db storage.Config) {
		flags := []string{"--metrics-addr", "127.0.0.1:0", "--no-rate-limit"}
		server := testkit.Start(t, db, flags...)
		mina := testkit.SignUp(t, server.URL, "Mina")
		album := testkit.NewAlbum(mina)
		album.Add(mina, smallPicture(), nil) // PostgreSQL's tables take their first pages now.
		limit := storedBytes(t, server) + 1_500_000
		stop(t, server)

		server = testkit.Start(t, db, append(flags, "--max-storage", fmt.Sprint(limit, " B"))...)
		mina = mina.At(server.URL)
		add := func(i int) testkit.Result {
			return mina.Upload(testkit.AddAlbumPhoto, album.Vars(nil), testkit.Picture(1200+i, 900))
		}
		var added []testkit.JSON
		last := add(0)
		for ; !last.Failed() && len(added) < 20; last = add(len(added)) {
			added = append(added, last.At("albumPhoto"))
		}
		if size := storedBytes(t, server); last.Code() != "STORAGE_FULL" || len(added) < 2 || size > limit+100_000 {
			t.Fatalf("after %d photos came %q, with %d bytes under a cap of %d", len(added), last.Code(), size, limit)
		}
		if count, status := album.Read(mina).Int("photoCount"), mina.Status(added[0].Str("photo.url")); count != len(added)+1 || status != http.StatusOK {
			t.Errorf("at the cap the album has %d photos, and one of them has status %d", count, status)
		}

		for _, photo := range added {
			mina.OK(deleteAlbumPhoto, testkit.Vars{"id": photo.Str("id")})
		}
		testkit.Eventually(t, "space for the photo that was refused", func() bool {
			return storedBytes(t, server) < limit-1_000_000 && !add(len(added)).Failed()
		})
	})
}

const deleteAlbumPhoto = `mutation($id: ID!, $everywhere: Boolean! = false) { deleteAlbumPhoto(albumPhotoId: $id, everywhere: $everywhere) { userErrors { code } } }`

// databaseHas reports whether the bytes are anywhere in SQLite's data folder, or in any row of PostgreSQL.
func databaseHas(t *testing.T, db storage.Config) func(wanted []byte) bool {
	if db.DatabaseURL == "" {
		return func(wanted []byte) bool { return folderHas(t, db.DataDir, wanted) }
	}
	direct := testkit.SQL(t, db)
	var everyRow string
	testkit.Must(t, direct.QueryRow(`
		SELECT string_agg(format('SELECT t::text AS text FROM %I t', tablename), ' UNION ALL ') FROM pg_tables WHERE schemaname = current_schema()`).Scan(&everyRow))
	return func(wanted []byte) (found bool) {
		// As text, a row has its bytes in hexadecimal.
		testkit.Must(t, direct.QueryRow(`SELECT EXISTS (SELECT 1 FROM (`+everyRow+`) AS every_row
			WHERE strpos(text, encode($1, 'hex')) > 0 OR strpos(text, encode($1, 'escape')) > 0)`, wanted).Scan(&found))
		return found
	}
}

func TestWhatIsDeletedFromAlbumsLeavesNoBytes(t *testing.T) {
	t.Parallel()
	testkit.OnBothEngines(t, func(t *testing.T, db storage.Config) {
		server := testkit.Start(t, db, "--no-rate-limit")
		has, player := databaseHas(t, db), testkit.SignUp(t, server.URL, "Player")
		type scene struct {
			album   *testkit.Album
			adder   *testkit.Client
			photoID string
			traces  map[string][]byte
		}
		// Each photo is in an album of its own, and another member has made every kind of game of it.
		scenes := map[string]scene{}
		for i, name := range []string{"taken back", "album deleted", "account deleted", "kept"} {
			s := scene{adder: testkit.SignUp(t, server.URL, fmt.Sprint("Adder ", i)), traces: map[string][]byte{"caption": []byte("caption of " + name)}}
			s.album = testkit.NewAlbum(s.adder, player)
			photo := s.album.Add(s.adder, testkit.Picture(700+i, 500), testkit.Vars{"caption": string(s.traces["caption"])})
			s.photoID = photo.Str("id")
			makeGamesOf(s.album, s.photoID, player)
			for _, image := range []string{"url", "thumbnailUrl"} {
				// SQLite cuts an image into pages, and a sample that lies across a cut is not found.
				_, whole := player.Get(photo.Str("photo." + image))
				if s.traces[image] = whole[len(whole)/2:][:32]; !has(s.traces[image]) {
					s.traces[image] = whole[len(whole)/2+32:][:32]
				}
			}
			scenes[name] = s
		}
		stored := func(name string) (found []string) {
			for what, trace := range scenes[name].traces {
				if has(trace) {
					found = append(found, what)
				}
			}
			return found
		}
		for name := range scenes {
			if found := stored(name); len(found) != 3 {
				t.Fatalf("%s: before the deletion only %s can be found", name, found)
			}
		}

		scenes["taken back"].adder.OK(deleteAlbumPhoto, testkit.Vars{"id": scenes["taken back"].photoID, "everywhere": true})
		scenes["album deleted"].adder.OK(`mutation($album: ID!) { deleteAlbum(albumId: $album) { userErrors { code } } }`, scenes["album deleted"].album.Vars(nil))
		scenes["account deleted"].adder.OK(`mutation { deleteAccount { userErrors { code } } }`, nil)
		stop(t, server) // It sweeps once more.
		for name := range scenes {
			if found := stored(name); len(found) != map[string]int{"kept": 3}[name] {
				t.Errorf("%s: the database has [%s]", name, strings.Join(found, ", "))
			}
		}
	})
}

// makeGamesOf makes a kept jigsaw of the day, another jigsaw, a solo game, a party game and a pile of an album's only photo.
func makeGamesOf(album *testkit.Album, photoID string, c *testkit.Client) {
	album.Play(c, 6).Finish().Host().Must("keepPicture", "")
	chosen := fmt.Sprintf("albumPhotoId: %q", photoID)
	for _, game := range []string{"createJigsaw(pieces: 6, ", "startSolo("} {
		c.OK(`mutation { `+game+chosen+`) { userErrors { code } } }`, nil)
	}
	testkit.Seat(3, c).Host().Must("setPhoto", chosen)
	testkit.Seat(3, c).Host().Must("addToPile", chosen)
}
