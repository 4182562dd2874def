package model

import "time"

// LongHostPatience outlasts a holiday.
const LongHostPatience = 30 * 24 * time.Hour

// plainRules are those of a game that has no clock and no secret, and goes on as it is whoever
// comes and goes. Its room stays until its maker deletes it. A game embeds them, and replaces what differs.
type plainRules struct{}

func (plainRules) seatsOpen(Phase) error       { return nil }
func (plainRules) expiresAt(*Room) Time        { return Never }
func (plainRules) endsAtFinish() bool          { return true }
func (plainRules) hostPatience() time.Duration { return LongHostPatience }
func (plainRules) owner(r *Room) string        { return r.MakerID }
func (plainRules) footprint(*Room) int64       { return 0 }

func (plainRules) hasClocks() bool               { return false }
func (plainRules) deadline(*Room) Time           { return Never }
func (plainRules) advance(*draft)                {}
func (plainRules) ownMove(*Room) (Command, Time) { return nil, Never }
func (plainRules) afterCommand(*draft)           {}

func (plainRules) seatTaken(*draft, *Player)        {}
func (plainRules) seatClaimed(*draft, *Player)      {}
func (plainRules) passMember(*Room, string, string) {}
func (plainRules) entered(*draft, *Player)          {}
func (plainRules) hostChanging(*draft)              {}
func (plainRules) removeMember(d *draft, p *Player) { d.unseat(p.ID) }

// losePhoto ends the room, since a puzzle is nothing without its picture.
func (plainRules) losePhoto(d *draft) { d.emit(&deleted{}) }

func (plainRules) loseWaitingPhotos(*draft, func(Photo) bool) {}

func (plainRules) players(r *Room, c ViewContext) []PlayerView {
	views := make([]PlayerView, len(r.Players))
	for i := range r.Players {
		views[i] = r.playerView(&r.Players[i], c)
	}
	return views
}

func (plainRules) addedSince(*Room, int) []addedPiece { return nil }

func (plainRules) sight(*Room, *Player) sight { return seesAll }
func (plainRules) mayPeek(*Room, *Player) error {
	return Errorf(WrongGame, "This game hides nothing, so it has no peeks.")
}
func (plainRules) difficulty(*Room) Difficulty  { return "" }
func (plainRules) isSurprise(*Room) bool        { return false }
func (plainRules) creditReplay(*Replay, Result) {}
