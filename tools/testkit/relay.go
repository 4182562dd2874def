package testkit

import (
	"io"
	"net"
	"testing"
)

// Relay listens on loopback, and joins each connection to one that dial makes. It returns its address.
func Relay(t testing.TB, dial func() (net.Conn, error)) string {
	t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	Must(t, err)
	t.Cleanup(func() { listener.Close() })
	join := func(client net.Conn) {
		defer client.Close()
		server, err := dial()
		if err != nil {
			return // The client fails.
		}
		go func() {
			defer server.Close()
			_, _ = io.Copy(server, client)
		}()
		_, _ = io.Copy(client, server)
	}
	go func() {
		for client, err := listener.Accept(); err == nil; client, err = listener.Accept() {
			go join(client)
		}
	}()
	return listener.Addr().String()
}
