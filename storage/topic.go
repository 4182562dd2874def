package storage

import (
	"github.com/jogak-game/jogak/storage/engine"
)

// Topic names something that may have changed, and can be watched with Store.Hints.
type Topic = engine.Topic

// OutboxTopic is hinted when there is a delivery to make.
const OutboxTopic Topic = "outbox"

// LogTopic is hinted when another node has added to a room's log.
func LogTopic(roomID string) Topic { return Topic("log:" + roomID) }

// UnloggedTopic is hinted when a room's presence, invitations or keepsake change outside its log.
func UnloggedTopic(roomID string) Topic { return Topic("unlogged:" + roomID) }

// RoomListTopic is hinted when a room comes onto a member's lists or leaves them, or what they show of one changes.
func RoomListTopic(memberID string) Topic { return Topic("rooms:" + memberID) }

// InvitationsTopic is hinted when a member's pending invitations may have changed.
func InvitationsTopic(memberID string) Topic { return Topic("invited:" + memberID) }

// SessionsTopic is hinted when any of a member's tokens is revoked.
func SessionsTopic(memberID string) Topic { return Topic("sessions:" + memberID) }

// SoloTopic is hinted when a solo game changes.
func SoloTopic(gameID string) Topic { return Topic("solo:" + gameID) }

// AlbumTopic is hinted when an album, its photos or its days change.
func AlbumTopic(albumID string) Topic { return Topic("album:" + albumID) }

// AlbumListTopic is hinted when a member gains or loses a place in an album.
func AlbumListTopic(memberID string) Topic { return Topic("albums:" + memberID) }

// TVTopic is hinted when a room is sent to the television with this code.
func TVTopic(code string) Topic { return Topic("tv:" + code) }
