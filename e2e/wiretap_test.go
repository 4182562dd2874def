package e2e

import (
	"bytes"
	"net"
	"net/url"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/jogak-game/jogak/storage"
	"github.com/jogak-game/jogak/tools/testkit"
)

// A wiretap is a faulty network between servers and a test's own PostgreSQL, which has no TLS.
type wiretap struct {
	// db is the database, by way of the wiretap.
	db storage.Config
	// While cut, each connection that is used goes silent for good, with neither end told.
	cut  atomic.Bool
	trap atomic.Pointer[trap]

	mu    sync.Mutex
	links []*link
}

// A trap springs once, at the commit of the next write that mentions an id.
type trap struct {
	id     []byte
	fault  commitFault
	sprung chan struct{}
}

type commitFault int

const (
	// The commit is made, and the connection closes in place of the answer.
	closeAfterCommit commitFault = iota
	// The commit is made, and nothing more comes.
	silenceAfterCommit
	// The COMMIT never arrives, and PostgreSQL is left with an open transaction.
	silenceBeforeCommit
)

type link struct {
	server, postgres net.Conn
	silent           atomic.Bool
	// marked says that the present transaction has mentioned the trap's id.
	marked atomic.Bool
}

func newWiretap(t *testing.T, db storage.Config) *wiretap {
	t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	testkit.Must(t, err)
	location, err := url.Parse(db.DatabaseURL)
	testkit.Must(t, err)
	target := location.Host
	location.Host = listener.Addr().String()
	w := &wiretap{db: storage.Config{DatabaseURL: location.String()}}
	t.Cleanup(func() {
		listener.Close()
		w.eachLink((*link).close)
	})
	go func() {
		for {
			server, err := listener.Accept()
			if err != nil {
				return
			}
			postgres, err := net.Dial("tcp", target)
			if err != nil {
				server.Close()
				continue
			}
			l := &link{server: server, postgres: postgres}
			w.mu.Lock()
			w.links = append(w.links, l)
			w.mu.Unlock()
			go w.carry(l, server, postgres, w.onRequest)
			go w.carry(l, postgres, server, w.onAnswer)
		}
	}()
	return w
}

func (w *wiretap) eachLink(do func(*link)) {
	w.mu.Lock()
	defer w.mu.Unlock()
	for _, l := range w.links {
		do(l)
	}
}

// partition silences every connection for good, and new ones until heal.
func (w *wiretap) partition() {
	w.cut.Store(true)
	w.eachLink(func(l *link) { l.silent.Store(true) })
}

func (w *wiretap) heal() { w.cut.Store(false) }

func (w *wiretap) setTrap(id string, fault commitFault) (sprung <-chan struct{}) {
	set := &trap{id: []byte(id), fault: fault, sprung: make(chan struct{})}
	w.trap.Store(set)
	return set.sprung
}

func (w *wiretap) carry(l *link, from, to net.Conn, inspect func(*link, []byte)) {
	for buffer := make([]byte, 64<<10); ; {
		n, err := from.Read(buffer)
		if inspect(l, buffer[:n]); w.cut.Load() {
			l.silent.Store(true)
		}
		if l.silent.Load() {
			return
		}
		if _, writeErr := to.Write(buffer[:n]); err != nil || writeErr != nil {
			l.close()
			return
		}
	}
}

func (w *wiretap) onRequest(l *link, sent []byte) {
	if set := w.trap.Load(); set != nil && bytes.Contains(sent, set.id) {
		l.marked.Store(true)
	} else if set != nil && set.fault == silenceBeforeCommit && l.marked.Load() && bytes.HasSuffix(sent, []byte("COMMIT\x00")) {
		w.spring(l, set)
	}
}

// onAnswer looks for the end of a transaction: ReadyForQuery with the status "idle".
func (w *wiretap) onAnswer(l *link, sent []byte) {
	if !bytes.HasSuffix(sent, []byte("Z\x00\x00\x00\x05I")) || !l.marked.Swap(false) {
		return
	}
	wrote := bytes.Contains(sent, []byte("COMMIT\x00")) || bytes.Contains(sent, []byte("INSERT 0 "))
	if set := w.trap.Load(); set != nil && set.fault != silenceBeforeCommit && wrote {
		w.spring(l, set)
	}
}

func (w *wiretap) spring(l *link, set *trap) {
	if !w.trap.CompareAndSwap(set, nil) {
		return
	}
	close(set.sprung)
	if l.silent.Store(true); set.fault == closeAfterCommit {
		l.close()
	}
}

func (l *link) close() {
	l.server.Close()
	l.postgres.Close()
}
