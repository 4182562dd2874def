package server_test

import (
	"bufio"
	"fmt"
	"io"
	"net"
	"net/http"
	"testing"
	"testing/synctest"
	"time"

	"github.com/gorilla/websocket"

	"github.com/jogak-game/jogak/server"
	"github.com/jogak-game/jogak/tools/testkit"
)

// pipes is a network in memory, on which time can be faked. A write waits until it is read.
type pipes chan net.Conn

func (p pipes) Accept() (net.Conn, error) {
	if conn, open := <-p; open {
		return conn, nil
	}
	return nil, net.ErrClosed
}

func (p pipes) Close() error   { close(p); return nil }
func (p pipes) Addr() net.Addr { return &net.UnixAddr{} }

func (p pipes) connect() net.Conn {
	near, far := net.Pipe()
	p <- far
	return near
}

func (p pipes) dial(t *testing.T, protocol string) peer {
	connect := func(string, string) (net.Conn, error) { return p.connect(), nil }
	return dialWith(t, &websocket.Dialer{Subprotocols: []string{protocol}, NetDial: connect}, "http://jogak.test", nil)
}

func onFakeTime(t *testing.T, test func(t *testing.T, network pipes)) {
	synctest.Test(t, func(t *testing.T) {
		node, err := server.New(t.Context(), server.Config{Storage: testkit.NewSQLite(t)})
		testkit.Must(t, err)
		network, site := make(pipes), &http.Server{Handler: node}
		go func() { _ = site.Serve(network) }()
		defer func() {
			testkit.Must(t, site.Close())
			testkit.Must(t, node.Close())
			time.Sleep(time.Minute) // net/http lingers over a connection that it closes.
		}()
		test(t, network)
	})
}

func TestASocketHasTenSecondsToInitialise(t *testing.T) {
	onFakeTime(t, func(t *testing.T, network pipes) {
		start, p := time.Now(), network.dial(t, modern)
		time.Sleep(9 * time.Second)
		p.say(`{"type":"ping"}`).expect("pong")
		equal(t, "close code", p.goodbye().Code, 4408)
		if waited := time.Since(start); waited < 10*time.Second || waited > 11*time.Second {
			t.Errorf("closed after %s", waited)
		}
	})
}

func TestAQuietSocketStaysWhileItAnswersPings(t *testing.T) {
	onFakeTime(t, func(t *testing.T, network pipes) {
		p := network.dial(t, legacy).signIn("")
		defer p.Close()
		// A pipe has no buffer for the pong while the server is still writing.
		p.SetPingHandler(func(string) error {
			go func() { _ = p.WriteControl(websocket.PongMessage, nil, time.Time{}) }()
			return nil
		})
		start := time.Now()
		for range 9 {
			p.expect("ka")
		}
		equal(t, "time taken by 8 more keep-alives", time.Since(start), 2*time.Minute)
	})
}

func TestASocketThatAnswersNoPingIsDropped(t *testing.T) {
	onFakeTime(t, func(t *testing.T, network pipes) {
		start, conn := time.Now(), network.dial(t, modern).signIn("").NetConn()
		testkit.Must(t, conn.SetDeadline(time.Now().Add(time.Hour)))
		_, err := io.Copy(io.Discard, conn)
		testkit.Must(t, err)
		equal(t, "dropped after", time.Since(start), 40*time.Second)
	})
}

func TestABodyThatNeverEndsIsCutOffOnEveryRoute(t *testing.T) {
	onFakeTime(t, func(t *testing.T, network pipes) {
		for request, status := range map[string]int{"POST /graphql": 400, "GET /healthz": 200, "PUT /graphql": 405} {
			start, conn := time.Now(), network.connect()
			testkit.Must(t, conn.SetDeadline(start.Add(time.Hour)))
			_, err := fmt.Fprintf(conn, "%s HTTP/1.1\r\nHost: jogak.test\r\nContent-Type: application/json\r\nContent-Length: 100\r\n\r\n{", request)
			testkit.Must(t, err)
			response, err := http.ReadResponse(bufio.NewReader(conn), nil)
			testkit.Must(t, err)
			equal(t, request, fmt.Sprint(response.StatusCode, time.Since(start)), fmt.Sprint(status, 30*time.Second))
			response.Body.Close()
			conn.Close()
		}
	})
}
