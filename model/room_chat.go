package model

import (
	"slices"
	"strconv"
	"strings"
)

// Message is one line of a room's chat. Its text is stored beside the log, not in it.
type Message struct {
	RoomID string
	// Version is the room's version when it was posted.
	Version  int
	PlayerID string
	// MemberID is for deleting the message with its sender's account. No view shows it.
	MemberID string
	Nickname string
	Text     string
	PostedAt Time
}

// ID is unique across rooms.
func (m Message) ID() string { return m.RoomID + "-" + strconv.Itoa(m.Version) }

// ParseMessageID returns the version in the id of one of a room's messages.
func ParseMessageID(roomID, id string) (version int, ok bool) {
	digits, ours := strings.CutPrefix(id, roomID+"-")
	n, err := strconv.ParseUint(digits, 10, 31)
	return int(n), ours && err == nil
}

// keysRemembered is how many of a room's messages can come between a message and its repeat.
const keysRemembered = 20

// MessageKey says which message a player sent under a key of their own choosing.
type MessageKey struct {
	PlayerID string `json:"playerId"`
	Key      string `json:"key"`
	Version  int    `json:"version"`
}

// SentUnder returns the version of the message that a member lately sent under a key, or 0.
func (r *Room) SentUnder(memberID, key string) int {
	p := r.SeatOf(memberID)
	if i := slices.IndexFunc(r.MessageKeys, func(k MessageKey) bool { return p != nil && k.PlayerID == p.ID && k.Key == key }); i >= 0 {
		return r.MessageKeys[i].Version
	}
	return 0
}

// PostMessage says something to the room.
func PostMessage(by, typed string) Command { return PostMessageOnce(by, typed, "") }

// PostMessageOnce does nothing when the player has lately sent a message under this key. An empty key is none.
func PostMessageOnce(by, typed, key string) Command {
	return func(d *draft) error {
		p, err := d.seated(by)
		if err != nil {
			return err
		}
		if err := checkKey(key); err != nil {
			return err
		}
		if d.SentUnder(by, key) != 0 {
			return nil
		}
		text, err := cleanText(strings.ReplaceAll(typed, "\r\n", "\n"), "text", maxMessage, "\n\t")
		if err != nil {
			return err
		}
		d.message = &Message{RoomID: d.ID, Version: d.Version, PlayerID: p.ID, MemberID: by, Nickname: p.Nickname, Text: text, PostedAt: d.At}
		d.emit(&chatted{Bytes: len(text) + len(p.Nickname)})
		if key != "" {
			d.emit(&messageKeyed{PlayerID: p.ID, Key: key})
		}
		return nil
	}
}

type chatted struct {
	// Bytes is the size of the message, which counts towards the room's bound.
	Bytes int `json:"bytes,omitzero"`
}

func (*chatted) apply(r *Room) { r.Changed.Chat = r.Version }

func (*chatted) isFrequent() {}

type messageKeyed struct {
	PlayerID string `json:"playerId"`
	Key      string `json:"key"`
}

func (*messageKeyed) isFrequent() {}

func (e *messageKeyed) apply(r *Room) {
	newest := MessageKey{PlayerID: e.PlayerID, Key: e.Key, Version: r.Version}
	r.MessageKeys = append([]MessageKey{newest}, r.MessageKeys[:min(len(r.MessageKeys), keysRemembered-1)]...)
}
