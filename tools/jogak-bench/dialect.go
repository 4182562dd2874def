package main

import (
	"bytes"
	"context"
	"fmt"
	"time"

	"github.com/gorilla/websocket"

	"github.com/jogak-game/jogak/tools/testkit"
)

// These ask for the same fields as the web client.
const (
	boardUpdated = `subscription($id: ID!) { boardUpdated(roomId: $id) { version reset pieces { ` + testkit.PieceFields + ` } } }`
	movePiece    = `mutation($roomId: ID!, $pieceId: ID!, $x: Float!, $y: Float!, $drop: Boolean!) { ` +
		`movePiece(roomId: $roomId, pieceId: $pieceId, x: $x, y: $y, drop: $drop) { ` +
		`version piece { ` + testkit.PieceFields + ` } userErrors { code message field } } }`
)

// graphQL speaks graphql-transport-ws, to Jogak, graphql-ws and the floor.
type graphQL struct{}

func (graphQL) join(ctx context.Context, address string, t table, seat int) (*websocket.Conn, error) {
	return dialGraphQL(ctx, address, t.tokens[seat], exchange{subscribeMessage("0", boardUpdated, fmt.Sprintf(`"id":"%s"`, t.roomID)), `"reset":true`})
}

func dialGraphQL(ctx context.Context, address, token string, opening ...exchange) (*websocket.Conn, error) {
	signIn := exchange{fmt.Sprintf(`{"type":"connection_init","payload":{"Authorization":"Bearer %s"}}`, token), `"connection_ack"`}
	return converse(ctx, "ws://"+address+"/graphql", []string{"graphql-transport-ws"}, append([]exchange{signIn}, opening...)...)
}

// subscribeMessage starts an operation of any kind. Its variables are the inside of a JSON object.
func subscribeMessage(id, query, variables string) string {
	return `{"type":"subscribe","id":"` + id + `","payload":{"query":"` + query + `","variables":{` + variables + `}}}`
}

// checkAnswer refuses a message that is neither a mutation's success nor its end.
func checkAnswer(message []byte) error {
	if !bytes.Contains(message, []byte(`"userErrors":[]`)) && !bytes.Contains(message, []byte(`"complete"`)) {
		return unexpected(message)
	}
	return nil
}

// readMessage replaces what a buffer contains with a socket's next message.
func readMessage(conn *websocket.Conn, message *bytes.Buffer) error {
	_, reader, err := conn.NextReader()
	if err == nil {
		message.Reset()
		_, err = message.ReadFrom(reader)
	}
	return err
}

func (graphQL) move(t table, n int) []byte {
	x, y := positionOf(n)
	return fmt.Appendf(nil, `{"type":"subscribe","id":"%d","payload":{"query":"%s","variables":{"roomId":"%s","pieceId":"%s","x":%g,"y":%g,"drop":false}}}`,
		n, movePiece, t.roomID, t.pieceID, x, y)
}

func (graphQL) hear(message []byte) (n int, _ []byte, err error) {
	if bytes.Contains(message, []byte(`"boardUpdated"`)) {
		n, err = moveAfter(message, `"x":`)
	} else {
		err = checkAnswer(message)
	}
	return n, nil, err
}

// socketIO speaks boardgame.io's events, over Socket.IO on a WebSocket.
type socketIO struct{}

func (socketIO) join(ctx context.Context, address string, t table, seat int) (*websocket.Conn, error) {
	return converse(ctx, "ws://"+address+"/socket.io/?EIO=4&transport=websocket", nil,
		exchange{"", `"pingInterval"`},
		exchange{"40/jogak,", "40/jogak,"},
		exchange{fmt.Sprintf(`42/jogak,["sync","%s","%d",null,%d]`, t.roomID, seat, len(t.tokens)), `["sync"`})
}

func (socketIO) move(t table, n int) []byte {
	x, y := positionOf(n)
	return fmt.Appendf(nil, `42/jogak,["update",{"type":"MAKE_MOVE","payload":{"type":"drag","args":["%s",%g,%g],"playerID":"0"}},%d,"%s","0"]`,
		t.pieceID, x, y, n-1, t.roomID)
}

func (socketIO) hear(message []byte) (n int, answer []byte, err error) {
	if string(message) == "2" { // Ping, and pong.
		return 0, []byte("3"), nil
	}
	if !bytes.HasPrefix(message, []byte(`42/jogak,["matchData"`)) {
		n, err = moveAfter(message, `/x","value":`)
	}
	return n, nil, err
}

// exchange is a message to send, unless it is empty, and a part of the one that must come next.
type exchange struct{ send, expect string }

func converse(ctx context.Context, url string, protocols []string, opening ...exchange) (*websocket.Conn, error) {
	dialer := websocket.Dialer{Subprotocols: protocols, HandshakeTimeout: patience}
	conn, response, err := dialer.DialContext(ctx, url, nil)
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	_ = conn.SetReadDeadline(time.Now().Add(patience))
	for _, e := range opening {
		if e.send != "" {
			_ = conn.WriteMessage(websocket.TextMessage, []byte(e.send)) // The read fails too.
		}
		_, message, err := conn.ReadMessage()
		if err == nil && !bytes.Contains(message, []byte(e.expect)) {
			err = unexpected(message)
		}
		if err != nil {
			conn.Close()
			return nil, err
		}
	}
	return conn, conn.SetReadDeadline(time.Time{})
}
