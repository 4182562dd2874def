package e2e

import (
	"crypto/tls"
	"crypto/x509"
	"encoding/pem"
	"fmt"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"syscall"
	"testing"

	"github.com/jogak-game/jogak/internal/testkit"
)

// startNginx runs the manual's server block at an address, and returns what trusts its certificate.
func startNginx(t *testing.T, address, upstream string) *tls.Config {
	t.Helper()
	// httptest has a certificate for 127.0.0.1.
	lender := httptest.NewTLSServer(nil)
	lender.Close()
	key, err := x509.MarshalPKCS8PrivateKey(lender.TLS.Certificates[0].PrivateKey)
	testkit.Must(t, err)
	dir := t.TempDir()
	block := strings.NewReplacer("listen 443", "listen "+address, "/etc/ssl/jogak", dir, "http://127.0.0.1:8080", upstream).Replace(fromTheManual(t, "nginx"))
	for name, content := range map[string][]byte{
		"fullchain.pem": pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: lender.Certificate().Raw}),
		"privkey.pem":   pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: key}),
		"nginx.conf": []byte(`daemon off; master_process off; pid nginx.pid; events {} http { access_log off; client_body_temp_path body;
			proxy_temp_path proxy; fastcgi_temp_path fastcgi; uwsgi_temp_path uwsgi; scgi_temp_path scgi; ` + block + `}`),
	} {
		testkit.Must(t, os.WriteFile(filepath.Join(dir, name), content, 0o600))
	}
	nginx := exec.Command("nginx", "-p", dir, "-c", "nginx.conf", "-e", "stderr")
	nginx.Stderr = t.Output()
	testkit.Must(t, nginx.Start())
	t.Cleanup(func() {
		testkit.Must(t, nginx.Process.Signal(syscall.SIGTERM))
		testkit.Must(t, nginx.Wait())
	})
	trust := lender.Client().Transport.(*http.Transport).TLSClientConfig
	testkit.Eventually(t, "nginx", func() bool {
		conn, err := tls.Dial("tcp", address, trust)
		return err == nil && conn.Close() == nil
	})
	return trust
}

// tunnel gives plain clients a way in to a TLS server, from a loopback address of their own.
func tunnel(t *testing.T, from, to string, trust *tls.Config) (url string) {
	t.Helper()
	dialer := &net.Dialer{LocalAddr: &net.TCPAddr{IP: net.ParseIP(from)}}
	return "http://" + testkit.Relay(t, func() (net.Conn, error) { return tls.DialWithDialer(dialer, "tcp", to, trust) })
}

func TestBehindTheManualsNginx(t *testing.T) {
	// Debian keeps it off the PATH of all but root.
	t.Setenv("PATH", os.Getenv("PATH")+string(os.PathListSeparator)+"/usr/sbin")
	if testkit.NeedPrograms(t, "nginx"); runtime.GOOS != "linux" {
		t.Skip("only Linux has more than one loopback address")
	}
	port, err := testkit.FreePort()
	testkit.Must(t, err)
	address := fmt.Sprint("127.0.0.1:", port)
	site := "https://" + address
	trust := startNginx(t, address, testkit.Start(t, testkit.NewSQLite(t), "--public-url", site, "--trust-proxy").URL)
	home := tunnel(t, "127.0.0.2", address, trust)

	const signUp = `mutation { signUp(nickname: "Mina") { userErrors { code } } }`
	browser := &http.Client{Transport: &http.Transport{TLSClientConfig: trust}}
	response, err := browser.Post(site+"/graphql", "application/json", strings.NewReader(fmt.Sprintf(`{"query": %q}`, signUp)))
	testkit.Must(t, err)
	response.Body.Close()
	if cookies := response.Cookies(); len(cookies) != 1 || !cookies[0].Secure {
		t.Fatalf("want a Secure cookie, got %v", cookies)
	}

	// As a page on the site does it: with that cookie, and its origin.
	page := &testkit.Client{T: t, URL: home, Header: http.Header{"Origin": {site}, "Cookie": {response.Cookies()[0].Name + "=" + response.Cookies()[0].Value}}}
	table := testkit.Seat(3, page, testkit.SignUp(t, home, "Joon"))
	vars := testkit.Vars{"room": table.ID}
	updates := page.Dial().Send(testkit.RoomUpdated, vars)
	updates.Next()

	largest := make([]byte, 64<<20)
	copy(largest, testkit.Picture(320, 240))
	testkit.Succeeded(t, page.Upload(testkit.SetPhoto, vars, largest))
	photo := updates.Until(func(room testkit.Result) bool { return !room.IsNull("photo") }).Str("photo.url")
	if path, public := strings.CutPrefix(photo, site); !public || page.See(path).Width != 320 {
		t.Errorf("the photo at %s is not the one sent", photo)
	}

	// A household has one allowance, whatever it claims to be, and its neighbour has another.
	forger := &testkit.Client{T: t, URL: home}
	for i := 0; forger.Do(signUp, nil).Code() != "RATE_LIMITED"; i++ {
		if forger.Header = (http.Header{"X-Forwarded-For": {fmt.Sprint("192.0.2.", i)}}); i > 255 {
			t.Fatal("a forged address got round the limit")
		}
	}
	neighbour := tunnel(t, "127.0.0.3", address, trust)
	for range 12 {
		testkit.SignUp(t, neighbour, "Neighbour")
	}
}
