package main

import "math"

// subject is who is measured.
type subject string

const (
	onSQLite    subject = "Jogak, SQLite"
	onPostgres  subject = "Jogak, PostgreSQL"
	onTwoNodes  subject = "Jogak, two nodes"
	graphqlWS   subject = "graphql-ws"
	boardgameIO subject = "boardgame.io"
	floor       subject = "floor"
	vips        subject = "vipsthumbnail"
	goJPEG      subject = "one decode and encode"
)

var subjects = []subject{onSQLite, onPostgres, onTwoNodes, graphqlWS, boardgameIO, floor, vips, goJPEG}

// measure is what is measured, with its unit.
type measure string

const (
	cpuFlatOut      measure = "CPU a move, flat out (µs)"
	movesFlatOut    measure = "Moves a second, flat out"
	bytesSent       measure = "Bytes sent a move"
	fixedRate       measure = "The fixed rate (moves a second)"
	cpuAtFixedRate  measure = "CPU a move at the fixed rate (µs)"
	p50             measure = "p50 to the last socket (ms)"
	p99             measure = "p99 to the last socket (ms)"
	commitTime      measure = "A commit (ms)"
	memoryPerSocket measure = "Memory a socket (kB)"
	cpuInManyRooms  measure = "CPU a move in many rooms (µs)"
	cpuInSmallRooms measure = "CPU a move with 24 pieces (µs)"
	loadFresh       measure = "Loading a fresh room (ms)"
	loadLong        measure = "Loading a room after many moves (ms)"
	loadIdle        measure = "Loading a room after 23 hours (ms)"
	cpuForPieces    measure = "CPU for 120 piece images (ms)"
	cpuForPhoto     measure = "CPU for a 12 MP JPEG (ms)"
)

var measures = []measure{
	cpuFlatOut, movesFlatOut, bytesSent, fixedRate, cpuAtFixedRate, p50, p99, commitTime, memoryPerSocket,
	cpuInManyRooms, cpuInSmallRooms, loadFresh, loadLong, loadIdle, cpuForPieces, cpuForPhoto,
}

type figure struct {
	subject subject
	measure measure
}

// figures holds what each run found.
type figures map[figure][]float64

func (f figures) add(s subject, m measure, value float64) {
	f[figure{s, m}] = append(f[figure{s, m}], value)
}

func (f figures) latest(s subject, m measure) float64 {
	runs := f[figure{s, m}]
	return runs[len(runs)-1]
}

// median is NaN for what was not measured, and so is whatever is worked out from that.
func (f figures) median(s subject, m measure) float64 {
	if runs := f[figure{s, m}]; runs != nil {
		return percentile(runs, 50)
	}
	return math.NaN()
}
