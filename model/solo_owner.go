package model

// Admit refuses everybody but the game's player, with the answer for a game that does not exist.
func (s *Solo) Admit(memberID string) error {
	if s.MemberID != memberID {
		return ErrNoSolo
	}
	return nil
}
