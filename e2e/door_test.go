package e2e

import (
	"bufio"
	"fmt"
	"io"
	"net"
	"net/http"
	"path/filepath"
	"strings"
	"testing"

	"github.com/jogak-game/jogak/storage"
	"github.com/jogak-game/jogak/tools/testkit"
)

const (
	knock     = `mutation($p: String) { signUp(nickname: "New", passphrase: $p) { token member { listed } userErrors { code } } }`
	aboutDoor = `{ server { passphraseRequired openToStrangers } }`
)

// fromAfar is a visitor who has come by way of a proxy on the server's computer.
func fromAfar(t *testing.T, server *testkit.Process) *testkit.Client {
	return &testkit.Client{T: t, URL: server.URL, Header: http.Header{"X-Forwarded-For": {"192.0.2.1"}}}
}

func TestOnlyThisComputerNeedsNoPassphrase(t *testing.T) {
	t.Parallel()
	server := testkit.Start(t, testkit.NewSQLite(t), "--allow-origin", "https://front.test")
	for _, c := range []struct {
		header http.Header
		asked  bool
	}{
		{nil, false},
		{http.Header{"Origin": {server.URL}}, false},
		{http.Header{"Host": {"LocalHost:8080"}}, false},
		{http.Header{"Host": {"[::1]:8080"}, "Origin": {"http://[::1]:8080"}}, false},
		{http.Header{"X-Forwarded-For": {"127.0.0.1"}}, true},
		{http.Header{"X-Forwarded-Proto": {"https"}}, true},
		{http.Header{"Forwarded": {"for=192.0.2.1"}}, true},
		{http.Header{"X-Real-Ip": {"192.0.2.1"}}, true},
		{http.Header{"Via": {"1.1 proxy"}}, true},
		{http.Header{"Host": {"192.168.0.23:8080"}}, true},
		{http.Header{"Host": {"localhost.rebound.test"}, "Origin": {"http://localhost.rebound.test"}}, true},
		{http.Header{"Origin": {"https://front.test"}}, true},
	} {
		visitor := &testkit.Client{T: t, URL: server.URL, Header: c.header}
		socket := visitor.Dial()
		got := fmt.Sprint(
			visitor.OK(aboutDoor, nil).Bool("passphraseRequired"), visitor.Do(knock, nil).Code() == "WRONG_PASSPHRASE",
			socket.Send(aboutDoor, nil).Next().Bool("passphraseRequired"), socket.Send(knock, nil).Next().Code() == "WRONG_PASSPHRASE")
		if got != fmt.Sprint(c.asked, c.asked, c.asked, c.asked) {
			t.Errorf("with %v, told and refused over HTTP and on a socket: %s", c.header, got)
		}
	}

	// As nginx asks with a bare proxy_pass.
	address := strings.TrimPrefix(server.URL, "http://")
	conn, err := net.Dial("tcp", address)
	testkit.Must(t, err)
	defer conn.Close()
	fmt.Fprintf(conn, "GET /graphql?query={server{passphraseRequired}} HTTP/1.0\r\nHost: %s\r\n\r\n", address)
	response, err := http.ReadResponse(bufio.NewReader(conn), nil)
	testkit.Must(t, err)
	defer response.Body.Close()
	answer, err := io.ReadAll(response.Body)
	testkit.Must(t, err)
	outputHas(t, string(answer), `"passphraseRequired":true`)
}

func TestAServerThatOthersReachAsksThisComputerToo(t *testing.T) {
	t.Parallel()
	for _, flag := range []string{"--public-url=https://jogak.test", "--trust-proxy"} {
		server := testkit.Start(t, testkit.NewSQLite(t), flag)
		here := &testkit.Client{T: t, URL: server.URL}
		here.Refused("WRONG_PASSPHRASE", knock, nil)
		outputHas(t, here.OK(aboutDoor, nil).String(), `{"openToStrangers":false,"passphraseRequired":true}`)
		outputHas(t, here.OK(knock, testkit.Vars{"p": server.Passphrase()}).String(), `"listed":true`)
	}
}

func TestThePassphraseOutlastsARestartAndABackup(t *testing.T) {
	t.Parallel()
	testkit.OnBothEngines(t, func(t *testing.T, db storage.Config) {
		first := testkit.Start(t, db)
		words := first.Passphrase()
		testkit.SignUp(t, first.URL, "Mina") // An empty database is not backed up.
		stop(t, first)
		file, restored := filepath.Join(t.TempDir(), "backup"), testkit.NewSQLite(t)
		succeed(t, db, "backup", file)
		succeed(t, restored, "restore", file)
		for _, db := range []storage.Config{db, restored} {
			fromAfar(t, testkit.Start(t, db)).OK(knock, testkit.Vars{"p": words})
		}
		fromAfar(t, testkit.Start(t, testkit.NewSQLite(t))).Refused("WRONG_PASSPHRASE", knock, testkit.Vars{"p": words})
	})
}

func TestWithTheDoorOpenOnlyThoseWhoAskAreListed(t *testing.T) {
	t.Parallel()
	testkit.OnBothEngines(t, func(t *testing.T, db storage.Config) {
		server := testkit.Start(t, db)
		child := testkit.SignUp(t, server.URL, "Child")
		directory := func(want string) {
			t.Helper()
			outputHas(t, child.At(server.URL).OK(`{ members { nodes { nickname } } }`, nil).String(), want)
		}
		directory(`[{"nickname":"Child"}]`)

		stop(t, server)
		server = testkit.Start(t, db, "--open-to-all")
		stranger := fromAfar(t, server)
		outputHas(t, stranger.OK(aboutDoor, nil).String(), `{"openToStrangers":true,"passphraseRequired":false}`)
		stranger.OK(knock, nil)
		directory(`[]`)
		stranger.OK(`mutation { signUp(nickname: "Keen", listed: true) { userErrors { code } } }`, nil)

		stop(t, server)
		server = testkit.Start(t, db, "--open-to-all")
		directory(`[{"nickname":"Keen"}]`)
	})
}

func TestAShortPassphraseMayStayButMayNotBeNew(t *testing.T) {
	t.Parallel()
	testkit.OnBothEngines(t, func(t *testing.T, db storage.Config) {
		const refusal = "--passphrase is too short"
		fresh := testkit.NewSQLite(t)
		for range 2 {
			outputHas(t, failsWith(t, refusal, fresh, "--passphrase", "a"), "leave it out")
		}
		loadRelease(t, db, "0.2.0")
		for range 2 {
			server := testkit.Start(t, db, "--passphrase", "tiger", "--open-to-all")
			fromAfar(t, server).Refused("WRONG_PASSPHRASE", knock, nil)
			fromAfar(t, server).OK(knock, testkit.Vars{"p": "Tiger."})
			stop(t, server)
		}
		failsWith(t, refusal, db, "--passphrase", "lion")
		stop(t, testkit.Start(t, db, "--passphrase", "green tiger"))
		failsWith(t, refusal, db, "--passphrase", "tiger")
	})
}
