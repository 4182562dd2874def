package server

import (
	"log/slog"
	"net/http"
	"time"

	"github.com/gorilla/websocket"
	lru "github.com/hashicorp/golang-lru/v2"
	"golang.org/x/time/rate"

	"github.com/jogak-game/jogak/model"
)

const (
	// blockedFor outlasts the pause between a page's attempts, whichever node each of them reaches.
	blockedFor           = time.Minute
	blockedAddressesKept = 1000
	blockedLogEvery      = time.Hour
)

var errUpgradeDropped = model.Errorf(model.InvalidInput,
	"A WebSocket request came without its Upgrade or Connection header. Allow WebSockets in the proxy in front of this server.")

// blockedSockets remembers whose WebSockets a proxy has turned into plain requests. A browser does not tell
// a page why its socket failed, so the page has to ask.
type blockedSockets struct {
	lastAt  *lru.Cache[string, time.Time]
	warning rate.Sometimes
}

func newBlockedSockets() *blockedSockets {
	lastAt, _ := lru.New[string, time.Time](blockedAddressesKept) // It fails only for a size below 1.
	return &blockedSockets{lastAt: lastAt, warning: rate.Sometimes{Interval: blockedLogEvery}}
}

func (b *blockedSockets) note(address string) {
	b.lastAt.Add(address, time.Now())
	b.warning.Do(func() {
		slog.Warn("a proxy is blocking WebSockets, so no move reaches the players behind it",
			"remedy", "allow WebSockets in the proxy: it has to pass on the headers Upgrade and Connection")
	})
}

func (b *blockedSockets) isRecent(address string) bool {
	at, ok := b.lastAt.Peek(address)
	return ok && time.Since(at) < blockedFor
}

// noteBlockedSockets refuses a WebSocket's handshake that is no longer an upgrade. Upgrade and Connection are for
// one hop only, so a proxy that knows nothing of WebSockets drops them, and passes the handshake's other headers on.
func (s *Server) noteBlockedSockets(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Header.Get("Sec-WebSocket-Key") == "" || websocket.IsWebSocketUpgrade(r) {
			next.ServeHTTP(w, r)
			return
		}
		s.blocked.note(s.addressOf(r))
		writeFailure(w, r, errUpgradeDropped)
	})
}
