package storage

import "context"

const MaxPreparedRows = maxPreparedRows

// StopListening makes a store deaf to other nodes, and leaves no goroutine waiting on the network,
// which would keep fake time from passing.
func (s *Store) StopListening() error {
	if s.listener == nil {
		return nil
	}
	return s.listener.Close()
}

// Hear delivers a hint as if it had come from another node.
func (s *Store) Hear(topic Topic) { s.hints.wake(topic) }

// AppendAsOneBatch commits log rows in one statement, as the writer does with those that it finds waiting.
func (s *Store) AppendAsOneBatch(ctx context.Context, commits []Commit) error {
	rows, err := convert(commits, logRowOf)
	if err == nil {
		_, err = s.insertLogRows(ctx, rows)
	}
	return err
}
