package apitest

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/jogak-game/jogak/internal/account"
	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/server"
	"github.com/jogak-game/jogak/storage"
	"github.com/jogak-game/jogak/tools/testkit"
)

const directorySize = 100_000

// madeUpNickname is a Korean name or a Latin handle, half of each.
func madeUpNickname(rng *rand.Rand) string {
	pick := func(from string, n int) (picked string) {
		letters := []rune(from)
		for range n {
			picked += string(letters[rng.IntN(len(letters))])
		}
		return picked
	}
	if rng.IntN(2) == 0 {
		return pick("김이박최정강조윤장임", 1) + pick("민서준지현우수영은하도예진성호연아윤재희", 2)
	}
	return pick("ABCDEFGHJKLMNPRSTW", 1) + pick("aaeeiioouhlmnrst", 3+rng.IntN(9)) + pick("0123456789", rng.IntN(3))
}

// BenchmarkDirectory times one `members` query for 20, over HTTP, among 100,000 members.
func BenchmarkDirectory(b *testing.B) {
	b.Run("sqlite", func(b *testing.B) { benchmarkDirectory(b, testkit.NewSQLite(b)) })
	b.Run("postgres", func(b *testing.B) { benchmarkDirectory(b, testkit.NewPostgres(b)) })
}

func benchmarkDirectory(b *testing.B, db storage.Config) {
	url := testkit.Serve(b, server.Config{Storage: db, Accounts: account.Config{APIKey: communityKey}, NoRateLimit: true}).URL
	key, rng := &testkit.Client{T: b, URL: url, Token: communityKey}, rand.New(rand.NewPCG(1, 2))
	profiles := make([]vars, directorySize)
	for i := range profiles {
		profiles[i] = vars{"externalId": fmt.Sprint(i), "nickname": madeUpNickname(rng), "email": fmt.Sprintf("member%d@example.org", i)}
	}
	profiles[0]["nickname"] = "힣 맨끝"
	for batch := range slices.Chunk(profiles, 1000) {
		key.OK(`mutation($m: [PlatformMemberInput!]!) { platformUpsertMembers(members: $m) { userErrors { code } } }`, vars{"m": batch})
	}
	member := key.OK(redeemCode, vars{"code": key.OK(platformSignInLink, vars{"id": "0"}).Str("link.code")}).Str("token")
	guest := testkit.SignUp(b, url, "Guest").Token

	search := func(name, token, text string, want int) {
		b.Run(name, func(b *testing.B) {
			client := &testkit.Client{T: b, URL: url, Token: token}
			var times []time.Duration
			for b.Loop() {
				started := time.Now()
				if found := len(client.OK(searchMembers, vars{"search": text}).List("nodes")); found != want {
					b.Fatalf("found %d, want %d", found, want)
				}
				times = append(times, time.Since(started))
			}
			slices.Sort(times)
			b.ReportMetric(times[len(times)/2].Seconds()*1000, "median-ms")
		})
	}
	search("no_match_just_synced", member, "없는사람", 0)
	if db.DatabaseURL != "" {
		// Autovacuum does this within a minute or so.
		_, err := testkit.SQL(b, db).Exec("VACUUM ANALYZE members")
		testkit.Must(b, err)
	}
	search("no_search", member, "", 20)
	search("latin_part", member, "ann", 20)
	search("korean_part", member, "민수", 20)
	search("last_member", member, "맨끝", 1)
	search("no_match", member, "없는사람", 0)
	search("no_match_common_letters", member, "aeiouaeiouaeiou", 0)
	search("as_a_guest", guest, "민수", 0)

	inAlbum := make([]string, model.MaxAlbumMembers)
	for i := range inAlbum {
		inAlbum[i] = fmt.Sprint(i)
	}
	key.OK(platformUpsertAlbum, vars{"members": inAlbum})
	search("no_search_in_a_full_album", member, "", 20)
	search("no_match_in_a_full_album", member, "없는사람", 0)
}
