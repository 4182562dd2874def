package testkit

// Reenter makes a Table of a room in which these members, the host first, already have seats.
func Reenter(roomID string, clients ...*Client) *Table {
	clients[0].T.Helper()
	table := &Table{t: clients[0].T, ID: roomID}
	for _, c := range clients {
		room := c.OK(`mutation($room: ID!) { enterRoom(roomId: $room) { room { code me { id } } userErrors { code } } }`, Vars{"room": roomID})
		table.Code, table.Players = room.Str("room.code"), append(table.Players, &Player{Client: c, RoomID: roomID, ID: room.Str("room.me.id")})
	}
	return table
}
