package main

import (
	"context"

	"github.com/gorilla/websocket"
)

// socketsPerRoom is the number of sockets that must have a move before it counts.
const socketsPerRoom = 12

// server is Jogak or a peer, running, with rooms that are ready for play.
type server struct {
	nodes []*process
	// pids are the processes whose CPU time, with their descendants', counts as the server's.
	pids    []int
	dialect dialect
	tables  []table
	// metricsPort is that of Jogak's first node, where the movers are. A peer has none.
	metricsPort string
}

// starter starts a server with some rooms.
type starter func(ctx context.Context, rooms int) (*server, error)

func (s *server) stop() {
	for _, node := range s.nodes {
		node.stop()
	}
}

// table is what the generator needs to know of a room.
type table struct {
	roomID, pieceID string
	// tokens contains each player's credential. It is the turn of the first.
	tokens []string
	// dialect, if set, replaces the server's.
	dialect dialect
}

// dialect is how a kind of server is spoken to.
type dialect interface {
	// join opens a socket, and returns once it has the board and is listening for moves.
	join(ctx context.Context, address string, t table, seat int) (*websocket.Conn, error)
	// move is the message for a room's nth move, from 1.
	move(t table, n int) []byte
	// hear reads a message: the move that it shows, or else 0, and any answer that it needs.
	hear(message []byte) (n int, answer []byte, err error)
}
