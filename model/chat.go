package model

import (
	"strconv"
	"strings"
)

// Message is one line of a room's chat. Its text is stored beside the log, not in it.
type Message struct {
	RoomID string
	// Version is the room's version when it was posted.
	Version  int
	PlayerID string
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

// PostMessage says something to the room, and fills in posted.
func PostMessage(by, typed string, posted *Message) Command {
	return func(d *draft) error {
		p, err := d.seated(by)
		if err != nil {
			return err
		}
		text, err := cleanText(strings.ReplaceAll(typed, "\r\n", "\n"), "text", maxMessage, "\n\t")
		if err != nil {
			return err
		}
		*posted = Message{RoomID: d.ID, Version: d.Version, PlayerID: p.ID, Nickname: p.Nickname, Text: text, PostedAt: d.At}
		d.emit(&chatted{})
		return nil
	}
}

type chatted struct{}

func (*chatted) apply(r *Room) { r.Changed.Chat = r.Version }
