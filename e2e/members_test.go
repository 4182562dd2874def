package e2e

import (
	"fmt"
	"net"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/jogak-game/jogak/storage"
	"github.com/jogak-game/jogak/tools/testkit"
	"github.com/jogak-game/jogak/tools/testkit/need"
)

// labelled returns the value on a line of the program's output.
func labelled(t *testing.T, label, output string) string {
	t.Helper()
	match := regexp.MustCompile(label + `: +(.+)\n`).FindStringSubmatch(output)
	if match == nil {
		t.Fatalf("no %s in:\n%s", label, output)
	}
	return match[1]
}

func TestTheOperatorListsMembersAndSignsOneIn(t *testing.T) {
	t.Parallel()
	testkit.OnBothEngines(t, func(t *testing.T, db storage.Config) {
		const site = "http://192.168.0.23:8080"
		server := testkit.Start(t, db, "--public-url", site, "--open-to-all")
		nana, first, second := testkit.SignUp(t, server.URL, "우리 할머니"), testkit.SignUp(t, server.URL, "Mina"), testkit.SignUp(t, server.URL, "mina")
		_, err := testkit.SQL(t, db).Exec("UPDATE members SET nickname = $1 WHERE id = $2", "Pest\x1b[2J\u009b\u200f", testkit.SignUp(t, server.URL, "Pest").MemberID)
		testkit.Must(t, err)
		list := succeed(t, db, "members")
		outputHas(t, list, labelled(t, "Data", server.Output()), nana.MemberID+"  우리 할머니\n", "  Pest[2J\n", time.Now().Format("  2006-"))

		namesakes := testkit.Launch(t, db, "sign-in-link", "MINA")
		if namesakes.Wait() == 0 || strings.Contains(namesakes.Output(), "/signin/") {
			t.Errorf("one of two namesakes was chosen:\n%s", namesakes.Output())
		}
		outputHas(t, namesakes.Output(), first.MemberID, second.MemberID, "2 members are called")

		links := map[string]*testkit.Client{}
		makeLink := func(member *testkit.Client, name ...string) {
			output := succeed(t, db, append([]string{"sign-in-link"}, name...)...)
			outputHas(t, output, site+"/signin/", "█")
			links[labelled(t, "Link", output)] = member
		}
		makeLink(nana, "우리", "할머니")
		makeLink(first, first.MemberID)
		stop(t, server)
		makeLink(second, "#"+strings.ToLower(second.MemberID[:4]))
		outputHas(t, succeed(t, db, "sign-in-link", nana.MemberID, "--public-url", "http://10.0.0.5"), "http://10.0.0.5/signin/")

		// A server that listened on every address is given one that this computer has now.
		_, err = testkit.SQL(t, db).Exec("UPDATE secrets SET value = '[::]:8080' WHERE name = 'address'")
		testkit.Must(t, err)
		link, err := url.Parse(labelled(t, "Link", succeed(t, db, "sign-in-link", nana.MemberID)))
		testkit.Must(t, err)
		own, err := net.InterfaceAddrs()
		testkit.Must(t, err)
		outputHas(t, fmt.Sprint(own, link.Port()), link.Hostname()+"/", "8080")

		phone := &testkit.Client{T: t, URL: testkit.Start(t, db).URL}
		for link, member := range links {
			session := phone.OK(`mutation($code: String!) { signIn(code: $code) { member { id } userErrors { code } } }`, testkit.Vars{"code": link})
			outputHas(t, session.String(), member.MemberID)
		}
	})
}

func TestAPassphraseThatGotOutIsChangedAtEveryRunningNode(t *testing.T) {
	t.Parallel()
	db := testkit.NewPostgres(t)
	nodes := []*testkit.Process{testkit.Start(t, db), testkit.Start(t, db)}
	old := nodes[0].Passphrase()
	outputHas(t, nodes[1].Output(), old)
	outputHas(t, succeed(t, db, "passphrase"), old, nodes[1].URL+"/#passphrase=")
	changed := labelled(t, "Passphrase", succeed(t, db, "passphrase", "--new"))
	for _, node := range nodes {
		fromAfar(t, node).Refused("WRONG_PASSPHRASE", knock, testkit.Vars{"p": old})
		fromAfar(t, node).OK(knock, testkit.Vars{"p": changed})
	}

	testkit.Start(t, db, "--passphrase", "green tiger")
	refused := testkit.Launch(t, db, "passphrase", "--new")
	refused.Wait()
	outputHas(t, refused.Output(), "last started with --passphrase")
}

func TestTheOperatorsCommandsMakeAndMigrateNoDatabase(t *testing.T) {
	t.Parallel()
	testkit.OnBothEngines(t, func(t *testing.T, db storage.Config) {
		failsWith(t, map[string]string{"sqlite": "can't find the database", "postgres": "no Jogak has used it"}[engineOf(db)], db, "members")
		loadRelease(t, db, "0.2.0")
		for _, command := range []string{"members", "sign-in-link Mina", "passphrase --new"} {
			failsWith(t, "start this version on it first", db, strings.Fields(command)...)
		}
	})
}

func TestACommandRunAsRootLeavesNoFileOfRoots(t *testing.T) {
	t.Parallel()
	need.Root(t, "the test gives files to another user")
	const owner = 65532
	db := testkit.NewSQLite(t)
	server := testkit.Start(t, db)
	testkit.SignUp(t, server.URL, "Mina")
	stop(t, server)
	files := func() []string {
		names, err := filepath.Glob(filepath.Join(db.DataDir, "*"))
		testkit.Must(t, err)
		return names
	}
	for _, name := range files() {
		testkit.Must(t, os.Chown(name, owner, owner))
	}
	// While it is open too, since the server may start then.
	store, err := storage.Visit(t.Context(), db)
	testkit.Must(t, err)
	defer store.Close()
	succeed(t, db, "sign-in-link", "Mina")
	outputHas(t, fmt.Sprint(files()), "jogak.db-wal")
	for _, name := range files() {
		if info, err := os.Stat(name); err != nil || info.Sys().(*syscall.Stat_t).Uid != owner {
			t.Errorf("%s is not the server's own (%v)", name, err)
		}
	}
}

func TestStoredSignInsLastFourHundredDaysFromTheirLastUse(t *testing.T) {
	t.Parallel()
	testkit.OnBothEngines(t, func(t *testing.T, db storage.Config) {
		restoreRelease(t, db, "0.2.0")
		direct := testkit.SQL(t, db)
		earliest := func() (at int64) {
			testkit.Must(t, direct.QueryRow("SELECT min(expires_at) FROM sessions").Scan(&at))
			return at
		}
		before := earliest()
		for range 2 {
			stop(t, testkit.Start(t, db))
			if gained := time.Duration(earliest()-before) * time.Millisecond; gained != (400-90)*24*time.Hour {
				t.Errorf("a stored sign-in gained %s", gained)
			}
		}
	})
}
