package main

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
)

func (b *bench) startGraphQLWS(ctx context.Context, rooms int) (*server, error) {
	return b.startScript(ctx, rooms, graphQL{}, "graphql-ws.js")
}

func (b *bench) startBoardgame(ctx context.Context, rooms int) (*server, error) {
	return b.startScript(ctx, rooms, socketIO{}, "boardgame.js")
}

func (b *bench) startScript(ctx context.Context, rooms int, d dialect, script string) (*server, error) {
	if _, err := os.Stat(filepath.Join(b.peersDir, "node_modules")); err != nil {
		return nil, fmt.Errorf("the peers are not installed: run npm --prefix %s ci", b.peersDir)
	}
	return startPeer(ctx, rooms, d, "node", filepath.Join(b.peersDir, script))
}

func (b *bench) startRelay(ctx context.Context, rooms int) (*server, error) {
	self, err := os.Executable()
	if err != nil {
		return nil, err
	}
	return startPeer(ctx, rooms, graphQL{}, self, "--relay")
}

// startPeer runs a command whose last argument is the port. A peer deals a room when it first
// hears of it, numbers its pieces, and gives the turn to seat 0.
func startPeer(ctx context.Context, rooms int, d dialect, command ...string) (*server, error) {
	p, err := launch(ctx, func(port string) []string { return append(command, port) })
	if err != nil {
		return nil, err
	}
	s := &server{nodes: []*process{p}, pids: []int{p.pid()}, dialect: d}
	for i := range rooms {
		t := table{roomID: fmt.Sprintf("%032d", i), pieceID: fmt.Sprintf("%032d", 0)}
		for seat := range socketsPerRoom {
			t.tokens = append(t.tokens, fmt.Sprintf("%s:%d", t.roomID, seat))
		}
		s.tables = append(s.tables, t)
	}
	return s, nil
}
