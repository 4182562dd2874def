package main

// target holds one of Jogak's figures to a multiple of another.
type target struct {
	name  string
	ours  measure
	base  func(f figures, jogak subject) float64
	limit float64
}

var targets = []target{
	{"CPU a move ÷ graphql-ws's", cpuFlatOut, of(graphqlWS, cpuFlatOut), 1.0 / 2},
	{"CPU a move ÷ boardgame.io's", cpuFlatOut, of(boardgameIO, cpuFlatOut), 1.0 / 15},
	{"CPU a move ÷ the floor's", cpuFlatOut, of(floor, cpuFlatOut), 2.7},
	{"p99 ÷ (graphql-ws's + two commits)", p99, func(f figures, jogak subject) float64 {
		return f.median(graphqlWS, p99) + 2*f.median(jogak, commitTime)
	}, 1},
	{"Memory a socket ÷ graphql-ws's", memoryPerSocket, of(graphqlWS, memoryPerSocket), 1},
	{"CPU a move in many rooms ÷ in few", cpuInManyRooms, own(cpuFlatOut), 1.3},
	{"CPU a move with 120 pieces ÷ with 24", cpuFlatOut, own(cpuInSmallRooms), 1.3},
	{"Loading after many moves ÷ fresh", loadLong, own(loadFresh), 3},
	{"Loading after 23 hours ÷ fresh", loadIdle, own(loadFresh), 3},
	{"120 pieces ÷ one decode and encode", cpuForPieces, of(goJPEG, cpuForPieces), 3},
	{"A 12 MP JPEG ÷ vipsthumbnail", cpuForPhoto, of(vips, cpuForPhoto), 3},
}

func of(peer subject, m measure) func(figures, subject) float64 {
	return func(f figures, _ subject) float64 { return f.median(peer, m) }
}

func own(m measure) func(figures, subject) float64 {
	return func(f figures, jogak subject) float64 { return f.median(jogak, m) }
}

// ratio is NaN if either figure was not measured.
func (t target) ratio(f figures, jogak subject) float64 {
	return f.median(jogak, t.ours) / t.base(f, jogak)
}
