package main

import (
	"context"
	"fmt"
	"slices"
	"time"
)

// turns is how many parts a span is cut into when several servers are compared.
const turns = 10

type contender struct {
	subject subject
	start   starter
}

// play measures servers flat out, and then at the fixed rate. One is under load at a time. They take
// short turns, so that a machine whose speed drifts treats them alike.
func (b *bench) play(ctx context.Context, contenders ...contender) error {
	var generators []*generator
	for _, c := range contenders {
		s, err := c.start(ctx, b.scale.rooms)
		if err != nil {
			return fmt.Errorf("%s: %w", c.subject, err)
		}
		g := newGenerator(ctx, s)
		defer g.close()
		if err := b.warmUp(g, b.scale.rooms); err != nil {
			return fmt.Errorf("%s: %w", c.subject, err)
		}
		generators = append(generators, g)
	}
	totals, err := rushInTurns(generators, b.scale.span)
	if err != nil {
		return err
	}
	for i, c := range contenders {
		t := totals[i]
		b.figures.add(c.subject, cpuFlatOut, t.cpuMicroseconds())
		b.figures.add(c.subject, movesFlatOut, float64(len(t.latencies))/t.elapsed.Seconds())
		b.figures.add(c.subject, bytesSent, t.perMove(float64(t.bytes)))
		// The fixed rate may be more than boardgame.io can take.
		if c.subject != boardgameIO && b.wants("latency", "nodes") {
			if err := b.atFixedRate(generators[i], c.subject, b.figures.latest(graphqlWS, movesFlatOut)/2); err != nil {
				return fmt.Errorf("%s: %w", c.subject, err)
			}
		}
	}
	return nil
}

// rushInTurns counts a server's CPU between its turns too, or work that it put off would be free.
func rushInTurns(generators []*generator, span time.Duration) ([]tally, error) {
	totals := make([]tally, len(generators))
	for i, g := range generators {
		totals[i].cpu = -familyCPU(g.server.pids)
	}
	for range turns {
		for i, g := range generators {
			t, err := g.rush(span / turns)
			if err != nil {
				return nil, err
			}
			total := &totals[i]
			total.latencies, total.bytes, total.elapsed = append(total.latencies, t.latencies...), total.bytes+t.bytes, total.elapsed+t.elapsed
		}
	}
	for i, g := range generators {
		totals[i].cpu += familyCPU(g.server.pids)
	}
	return totals, nil
}

func (b *bench) warmUp(g *generator, rooms int) error {
	if err := g.connect(rooms); err != nil {
		return err
	}
	_, err := g.rush(b.scale.warmUp)
	return err
}

func (b *bench) flatOut(g *generator, rooms int) (tally, error) {
	if err := b.warmUp(g, rooms); err != nil {
		return tally{}, err
	}
	return g.rush(b.scale.span)
}

func (b *bench) atFixedRate(g *generator, who subject, perSecond float64) (err error) {
	var countBefore, secondsBefore float64
	if g.server.commits != nil {
		if countBefore, secondsBefore, err = g.server.commits(); err != nil {
			return err
		}
	}
	t, err := g.pace(b.scale.span, perSecond)
	if err != nil {
		return err
	}
	b.figures.add(who, fixedRate, perSecond)
	b.figures.add(who, cpuAtFixedRate, t.cpuMicroseconds())
	b.figures.add(who, p50, milliseconds(percentile(t.latencies, 50)))
	b.figures.add(who, p99, milliseconds(percentile(t.latencies, 99)))
	if g.server.commits == nil {
		return nil
	}
	count, seconds, err := g.server.commits()
	b.figures.add(who, commitTime, 1000*(seconds-secondsBefore)/(count-countBefore))
	return err
}

// playSmall measures Jogak flat out in rooms of 24 pieces.
func (b *bench) playSmall(ctx context.Context, e *engine) error {
	s, err := e.starter(smallRoom, 1)(ctx, b.scale.rooms)
	if err != nil {
		return err
	}
	g := newGenerator(ctx, s)
	defer g.close()
	t, err := b.flatOut(g, b.scale.rooms)
	b.figures.add(e.subject, cpuInSmallRooms, t.cpuMicroseconds())
	return err
}

// crowd measures the memory of many sockets that have been in play, and then Jogak flat out in many rooms.
func (b *bench) crowd(ctx context.Context, who subject, start starter) error {
	s, err := start(ctx, b.scale.manyRooms)
	if err != nil {
		return err
	}
	g := newGenerator(ctx, s)
	defer g.close()
	empty, err := residentBytes(s.nodes[0].pid())
	if err != nil {
		return err
	}
	rooms := (b.scale.sockets + socketsPerRoom - 1) / socketsPerRoom
	if err := b.warmUp(g, rooms); err != nil {
		return err
	}
	full, err := residentBytes(s.nodes[0].pid())
	b.figures.add(who, memoryPerSocket, float64(full-empty)/1000/float64(rooms*socketsPerRoom))
	if err != nil || who == graphqlWS || !b.wants("scale") {
		return err
	}
	t, err := b.flatOut(g, b.scale.manyRooms)
	b.figures.add(who, cpuInManyRooms, t.cpuMicroseconds())
	return err
}

// percentile is the least value that this percentage of them don't exceed.
func percentile[T time.Duration | float64](values []T, percent int) T {
	return slices.Sorted(slices.Values(values))[(len(values)*percent+99)/100-1]
}

func milliseconds(d time.Duration) float64 { return d.Seconds() * 1000 }
