package model

import "fmt"

// Door is what a newcomer needs in order to sign up. A room's code is accepted in place of any passphrase.
type Door string

// The doors. Their names are stored.
const (
	// NoGuests lets no newcomer in.
	NoGuests Door = "no guests"
	// GivenPassphrase asks everybody for the operator's own words.
	GivenPassphrase Door = "given passphrase"
	// OpenToAll asks for nothing.
	OpenToAll Door = "open to all"
	// MadePassphrase asks for the words that Jogak made, of all but those who are at the server's own computer.
	MadePassphrase Door = "made passphrase"

	// unknownDoor is recorded for a database whose last release did not record its door.
	unknownDoor Door = "unknown"
)

var errShortPassphrase = fmt.Errorf(
	"--passphrase is too short: it needs %d letters or digits, or about 4 Hangul syllables; or leave it out, and Jogak makes one", MinPassphraseLetters)

// StrictestDoor returns the door for an operator's settings, which may ask for several.
func StrictestDoor(noGuests bool, passphrase string, openToAll bool) Door {
	switch {
	case noGuests:
		return NoGuests
	case passphrase != "":
		return GivenPassphrase
	case openToAll:
		return OpenToAll
	default:
		return MadePassphrase
	}
}

// Record returns what a start stores of its door, given what the last start stored. It refuses a short
// passphrase unless that was in use before, since a family already knows it. To recognise a short one
// the next time, the record has its hash.
func (d Door) Record(passphrase, lastRecord string) (string, error) {
	if d != GivenPassphrase || !IsShortPassphrase(passphrase) {
		return string(d), nil
	}
	record := string(d) + " " + Hash(NicknameKey(passphrase))
	if lastRecord != record && Door(lastRecord) != unknownDoor {
		return "", errShortPassphrase
	}
	return record, nil
}

// AsksPassphrase reports whether a newcomer needs the passphrase or a room's code. local says
// that they are at the server's own computer.
func (d Door) AsksPassphrase(local bool) bool {
	return d == GivenPassphrase || d == MadePassphrase && !local
}

// ListsGuests reports whether guests are in the directory without having asked to be. Where strangers can
// read it they are not: newcomers start unlisted, and a change to such a door unlists the guests that there are.
func (d Door) ListsGuests() bool { return d != OpenToAll }

// NewGuest returns a newcomer as a member with no id yet. With a nil listed, the door decides.
func (d Door) NewGuest(nickname string, listed *bool) (Member, error) {
	if d == NoGuests {
		return Member{}, Errorf(NotAllowed, "This server takes no guests. Sign in through its platform.").Because("NO_GUESTS")
	}
	nickname, err := CleanNickname(nickname)
	return Member{Nickname: nickname, Listed: valueOr(listed, d.ListsGuests())}, err
}
