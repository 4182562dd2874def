package main

import (
	"bytes"
	"fmt"
	"net/http"
	"sync"

	"github.com/gorilla/websocket"
)

// relay is the floor: it writes the messages that Jogak writes for a move or a drag, and does nothing else.
// It parses no JSON, keeps no board and checks nothing.
type relay struct {
	mu       sync.Mutex
	rooms    map[string]*relayRoom
	pointers pointerRelay
}

type relayRoom struct {
	sync.Mutex
	sockets []*websocket.Conn
}

func serveRelay(port string) error {
	return http.ListenAndServe("127.0.0.1:"+port, &relay{rooms: map[string]*relayRoom{}})
}

func (r *relay) ServeHTTP(w http.ResponseWriter, request *http.Request) {
	upgrader := websocket.Upgrader{Subprotocols: []string{"graphql-transport-ws"}}
	conn, err := upgrader.Upgrade(w, request, nil)
	if err != nil {
		return
	}
	defer conn.Close()
	var room *relayRoom
	for {
		_, message, err := conn.ReadMessage()
		switch {
		case err != nil:
			return
		case room != nil:
			room.pass(conn, message)
		case bytes.Contains(message, []byte("dragPieces")):
			r.pointers.drag(conn, message)
		case bytes.Contains(message, []byte("tableUpdated")):
			r.pointers.send(conn, []byte(`{"id":"0","type":"next","payload":{"data":{"tableUpdated":{"version":0}}}}`))
		case bytes.Contains(message, []byte("pointersMoved")):
			r.pointers.join(conn)
		case bytes.Contains(message, []byte(`"connection_init"`)):
			send(conn, []byte(`{"type":"connection_ack"}`))
		default:
			room = r.join(conn, string(between(message, `"variables":{"id":"`, `"`)))
		}
	}
}

func (r *relay) join(conn *websocket.Conn, roomID string) *relayRoom {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.rooms[roomID] == nil {
		r.rooms[roomID] = new(relayRoom)
	}
	room := r.rooms[roomID]
	room.Lock()
	defer room.Unlock()
	room.sockets = append(room.sockets, conn)
	send(conn, []byte(`{"id":"0","type":"next","payload":{"data":{"boardUpdated":{"version":0,"reset":true,"pieces":[]}}}}`))
	return room
}

func (room *relayRoom) pass(mover *websocket.Conn, move []byte) {
	id := between(move, `"id":"`, `"`)
	piece := fmt.Appendf(nil, `{"id":"%s","version":%s,"state":"STRAY","imageUrl":"/images/piece/%s/%[1]s","width":100,"height":120,`+
		`"x":%[4]s,"rotation":0,"layer":60,"resting":false,"lockedById":null}`,
		between(move, `"pieceId":"`, `"`), id, between(move, `"roomId":"`, `"`), between(move, `"x":`, `,"drop"`))
	update := fmt.Appendf(nil, `{"id":"0","type":"next","payload":{"data":{"boardUpdated":{"version":%s,"reset":false,"pieces":[%s]}}}}`, id, piece)
	room.Lock()
	defer room.Unlock()
	for _, conn := range room.sockets {
		send(conn, update)
	}
	send(mover, fmt.Appendf(nil, `{"id":"%s","type":"next","payload":{"data":{"movePiece":{"version":%[1]s,"piece":%s,"userErrors":[]}}}}`, id, piece))
	send(mover, fmt.Appendf(nil, `{"id":"%s","type":"complete"}`, id))
}

// send leaves a failure for the socket's reader to find.
func send(conn *websocket.Conn, message []byte) {
	_ = conn.WriteMessage(websocket.TextMessage, message)
}

func between(text []byte, before, after string) []byte {
	_, text, _ = bytes.Cut(text, []byte(before))
	text, _, _ = bytes.Cut(text, []byte(after))
	return text
}
