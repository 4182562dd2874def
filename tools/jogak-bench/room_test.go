package main

import "testing"

func TestAMoveCountsAtItsLastSocket(t *testing.T) {
	r := newRoom(table{}, graphQL{}, nil)
	r.moves = make([]progress, 3)
	hear := func(from, to, wantComplete int) {
		t.Helper()
		if err := r.note(from, to, 0); err != nil || r.complete != wantComplete || len(r.latencies) != wantComplete {
			t.Fatalf("from %d to %d: %d complete, want %d; error %v", from, to, r.complete, wantComplete, err)
		}
	}
	for range socketsPerRoom - 1 {
		hear(0, 3, 0)
	}
	hear(0, 1, 1)
	hear(1, 0, 1) // A message that shows no move.
	hear(1, 3, 3) // One that skips a move.
	if r.note(3, 4, 0) == nil {
		t.Error("a move that was never sent was taken")
	}
}

func TestARefusedMoveEndsTheTrial(t *testing.T) {
	for _, message := range []string{
		`{"id":"1","type":"next","payload":{"data":{"movePiece":{"piece":null,"userErrors":[{"code":"TIME_UP"}]}}}}`,
		`{"id":"0","type":"error","payload":[{"message":"There is no such room."}]}`,
		`{"id":"0","type":"next","payload":{"data":{"boardUpdated":{"pieces":[]}}}}`,
	} {
		if _, _, err := (graphQL{}).hear([]byte(message)); err == nil {
			t.Errorf("no error for %s", message)
		}
	}
}
