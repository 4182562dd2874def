package main

import (
	"bytes"
	"context"
	"fmt"
	"sync"
	"time"

	"github.com/gorilla/websocket"
)

// room is the generator's side of a table: its sockets, and how far each move has got.
type room struct {
	table   table
	dialect dialect
	fail    func(error)
	// sockets starts with the mover's.
	sockets []*websocket.Conn
	writing sync.Mutex
	// delivered is signalled when a move has reached its last socket.
	delivered chan struct{}

	mu    sync.Mutex
	moves []progress
	// complete counts the moves that all sockets have.
	complete  int
	latencies []time.Duration
	bytes     int
}

type progress struct {
	sentAt  time.Time
	sockets int
}

func newRoom(t table, d dialect, fail func(error)) *room {
	return &room{table: t, dialect: d, fail: fail, delivered: make(chan struct{}, 1)}
}

// join spreads the room's sockets over its players and over the nodes.
func (r *room) join(ctx context.Context, nodes []*process) error {
	for i := range socketsPerRoom {
		conn, err := r.dialect.join(ctx, nodes[i%len(nodes)].address, r.table, i%len(r.table.tokens))
		if err != nil {
			return err
		}
		r.sockets = append(r.sockets, conn)
		go func() { r.fail(r.listen(conn)) }()
	}
	return nil
}

func (r *room) leave() {
	for _, conn := range r.sockets {
		conn.Close()
	}
}

func (r *room) listen(conn *websocket.Conn) error {
	var message bytes.Buffer
	for have := 0; ; {
		if err := readMessage(conn, &message); err != nil {
			return err
		}
		n, answer, err := r.dialect.hear(message.Bytes())
		if err != nil {
			return err
		}
		if answer != nil {
			r.write(conn, answer)
		}
		if err := r.note(have, n, message.Len()); err != nil {
			return err
		}
		have = max(have, n)
	}
}

// note records that a socket has got from one move to a later one. Jogak may skip those between.
func (r *room) note(from, to, size int) error {
	now := time.Now()
	r.mu.Lock()
	defer r.mu.Unlock()
	if to > len(r.moves) {
		return fmt.Errorf("a socket has move %d, and only %d were sent", to, len(r.moves))
	}
	r.bytes += size
	for i := from; i < to; i++ {
		if r.moves[i].sockets++; r.moves[i].sockets == socketsPerRoom {
			r.complete++
			r.latencies = append(r.latencies, now.Sub(r.moves[i].sentAt))
			select {
			case r.delivered <- struct{}{}:
			default:
			}
		}
	}
	return nil
}

func (r *room) move() {
	r.mu.Lock()
	r.moves = append(r.moves, progress{sentAt: time.Now()})
	n := len(r.moves)
	r.mu.Unlock()
	r.write(r.sockets[0], r.dialect.move(r.table, n))
}

func (r *room) write(conn *websocket.Conn, message []byte) {
	r.writing.Lock()
	defer r.writing.Unlock()
	if err := conn.WriteMessage(websocket.TextMessage, message); err != nil {
		r.fail(err)
	}
}

// settle waits until every socket has every move.
func (r *room) settle(ctx context.Context) {
	for !r.isSettled() && ctx.Err() == nil {
		select {
		case <-r.delivered:
		case <-ctx.Done():
		}
	}
}

func (r *room) isSettled() bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.complete == len(r.moves)
}

// report adds what has happened since the last report.
func (r *room) report(t *tally) {
	r.mu.Lock()
	defer r.mu.Unlock()
	t.latencies, t.bytes = append(t.latencies, r.latencies...), t.bytes+r.bytes
	r.latencies, r.bytes = nil, 0
}
