package main

import (
	"context"
	"slices"
	"time"
)

// play measures a server flat out, and then at the fixed rate.
func (b *bench) play(ctx context.Context, who subject, start starter) error {
	s, err := start(ctx, b.scale.rooms)
	if err != nil {
		return err
	}
	g := newGenerator(ctx, s)
	defer g.close()
	t, err := b.flatOut(g, b.scale.rooms)
	if err != nil {
		return err
	}
	b.figures.add(who, cpuFlatOut, t.cpuMicroseconds())
	b.figures.add(who, movesFlatOut, float64(len(t.latencies))/t.elapsed.Seconds())
	b.figures.add(who, bytesSent, t.perMove(float64(t.bytes)))
	// The fixed rate may be more than boardgame.io can take.
	if who == boardgameIO || !b.wants("latency", "nodes") {
		return nil
	}
	return b.atFixedRate(g, who, b.figures.latest(graphqlWS, movesFlatOut)/2)
}

func (b *bench) flatOut(g *generator, rooms int) (tally, error) {
	if err := g.connect(rooms); err != nil {
		return tally{}, err
	}
	if _, err := g.rush(b.scale.warmUp); err != nil {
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
	if err := g.connect(rooms); err != nil {
		return err
	}
	if _, err := g.rush(b.scale.warmUp); err != nil {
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
