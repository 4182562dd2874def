package model

// WithdrawPhotos takes out of a room those photos that a filter chooses which a member has brought for
// later. Nobody else has seen them, so they are on no table that the member shares.
func WithdrawPhotos(filter PhotoFilter, memberID string) Command {
	return func(d *draft) error {
		d.rules().loseWaitingPhotos(d, func(p Photo) bool { return filter.matches(p) && p.bringerID() == memberID && p != d.Photo })
		return nil
	}
}
