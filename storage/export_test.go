package storage

// StopListening makes a store deaf to other nodes, and leaves no goroutine waiting on the network,
// which would keep fake time from passing.
func (s *Store) StopListening() error {
	if s.hints.unsent == nil {
		return nil
	}
	last := len(s.closers) - 1
	closeListener := s.closers[last]
	s.closers = s.closers[:last]
	return closeListener()
}

// Hear delivers a hint as if it had come from another node.
func (s *Store) Hear(topic Topic) { s.hints.wake(topic) }
