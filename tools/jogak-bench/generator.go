package main

import (
	"cmp"
	"context"
	"errors"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"
)

// joiningAtOnce is how many rooms are being connected at any moment.
const joiningAtOnce = 16

// generator keeps a server's sockets open, and drags a piece in each room.
type generator struct {
	subject subject
	server  *server
	rooms   []*room
	// ctx ends, with the cause, when any socket fails.
	ctx  context.Context
	fail context.CancelCauseFunc
}

func newGenerator(ctx context.Context, who subject, s *server) *generator {
	g := &generator{subject: who, server: s}
	g.ctx, g.fail = context.WithCancelCause(ctx)
	return g
}

// close drops the sockets and stops the server.
func (g *generator) close() {
	g.fail(nil)
	for _, r := range g.rooms {
		r.leave()
	}
	g.server.stop()
}

// connect joins more of the server's rooms, until there are this many.
func (g *generator) connect(rooms int) error {
	var group errgroup.Group
	group.SetLimit(joiningAtOnce)
	for _, t := range g.server.tables[len(g.rooms):rooms] {
		r := newRoom(t, cmp.Or(t.dialect, g.server.dialect), g.fail)
		g.rooms = append(g.rooms, r)
		group.Go(func() error { return r.join(g.ctx, g.server.nodes) })
	}
	return group.Wait()
}

// warmUp joins rooms until there are this many, and plays in them.
func (g *generator) warmUp(rooms int, span time.Duration) error {
	if err := g.connect(rooms); err != nil {
		return err
	}
	_, err := g.rush(span)
	return err
}

// rush has each room make its next move as soon as all its sockets have the last.
func (g *generator) rush(span time.Duration) (tally, error) {
	return g.measure(func() {
		var draggers sync.WaitGroup
		end := time.Now().Add(span)
		for _, r := range g.rooms {
			draggers.Go(func() {
				for more := true; more; more = time.Now().Before(end) && g.ctx.Err() == nil {
					r.move()
					r.settle(g.ctx)
				}
			})
		}
		draggers.Wait()
	}, span)
}

// pace has each room move as often as a player's drag does, room after room, whether or not the server keeps up.
func (g *generator) pace(span time.Duration) (tally, error) {
	return g.measure(func() {
		start, gap := time.Now(), time.Second/time.Duration(dragsPerSecond*len(g.rooms))
		for i := 0; time.Duration(i)*gap < span && g.ctx.Err() == nil; i++ {
			time.Sleep(time.Until(start.Add(time.Duration(i) * gap)))
			g.rooms[i%len(g.rooms)].move()
		}
		for _, r := range g.rooms {
			r.settle(g.ctx)
		}
	}, span)
}

// tally is what happened from a span's first move until its last had reached every socket.
type tally struct {
	// latencies has one entry for each move.
	latencies              []time.Duration
	bytes                  int
	elapsed, cpu           time.Duration
	commits, commitSeconds float64
}

func (t tally) perMove(total float64) float64 { return total / float64(len(t.latencies)) }

func (t tally) cpuMicroseconds() float64 { return t.perMove(t.cpu.Seconds() * 1e6) }

func (g *generator) measure(drag func(), span time.Duration) (t tally, err error) {
	defer time.AfterFunc(span+patience, func() { g.fail(errors.New("a move never reached all its sockets")) }).Stop()
	t.cpu, err = cpuOf(g.server.pids, func() error {
		start := time.Now()
		drag()
		t.elapsed = time.Since(start)
		return context.Cause(g.ctx)
	})
	for _, r := range g.rooms {
		r.report(&t)
	}
	return t, err
}
