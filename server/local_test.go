package server

import (
	"net/http"
	"net/http/httptest"
	"testing"
)

// Tests reach a server only over loopback, so this gives it the other peers.
func TestAnotherDeviceIsNotLocalWhateverHostItNames(t *testing.T) {
	for peer, want := range map[string]bool{
		"127.0.0.1:5000": true, "[::1]:5000": true, "192.168.0.7:5000": false, "[2001:db8::1]:5000": false, "[fe80::1%eth0]:5000": false, "": false,
	} {
		request := httptest.NewRequest(http.MethodPost, "http://localhost:8080/graphql", nil)
		if request.RemoteAddr = peer; new(Server).isLocal(request) != want {
			t.Errorf("from %q: want local to be %t", peer, want)
		}
	}
}
