package main

import (
	"fmt"
	"slices"
	"sync"
	"time"

	"github.com/gorilla/websocket"
)

// pointerRelay is the floor's one jigsaw. Like Jogak, it answers each drag, and sends everybody's
// latest pointer to every socket at most 20 times a second.
type pointerRelay struct {
	mu       sync.Mutex
	sockets  []*websocket.Conn
	pointers [][]byte
	isDue    bool
	shownAt  time.Time
}

func (p *pointerRelay) send(conn *websocket.Conn, message []byte) {
	p.mu.Lock()
	defer p.mu.Unlock()
	send(conn, message)
}

func (p *pointerRelay) join(conn *websocket.Conn) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.sockets, p.pointers = append(p.sockets, conn), append(p.pointers, nil)
	send(conn, p.update())
}

func (p *pointerRelay) drag(conn *websocket.Conn, message []byte) {
	p.mu.Lock()
	defer p.mu.Unlock()
	seat, id := slices.Index(p.sockets, conn), between(message, `"id":"`, `"`)
	p.pointers[seat] = fmt.Appendf(p.pointers[seat][:0], `{"playerId":"%032d","x":%s,"pieces":[%s],"rotation":null}`,
		seat, between(message, `"x":`, `}`), between(message, `"pieces":[`, `]`))
	send(conn, fmt.Appendf(nil, `{"id":"%s","type":"next","payload":{"data":{"dragPieces":{"userErrors":[]}}}}`, id))
	send(conn, fmt.Appendf(nil, `{"id":"%s","type":"complete"}`, id))
	if !p.isDue {
		p.isDue = true
		time.AfterFunc(time.Until(p.shownAt.Add(time.Second/dragsPerSecond)), p.show)
	}
}

func (p *pointerRelay) show() {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.isDue, p.shownAt = false, time.Now()
	update := p.update()
	for _, conn := range p.sockets {
		send(conn, update)
	}
}

func (p *pointerRelay) update() []byte {
	text, comma := []byte(`{"id":"1","type":"next","payload":{"data":{"pointersMoved":{"version":600,"pointers":[`), ""
	for _, pointer := range p.pointers {
		if pointer != nil {
			text, comma = append(append(text, comma...), pointer...), ","
		}
	}
	return append(text, "]}}}}"...)
}
