package testkit

import (
	"net/http/httptest"
	"sync"
	"testing"

	"github.com/jogak-game/jogak/server"
)

// Node is a server in the test's own process, on a real loopback port.
type Node struct {
	URL string
	// Passphrase is set if the node made it.
	Passphrase string
	// AlbumLink is set if the node has a folder.
	AlbumLink string
	// Stop shuts it down cleanly. The test's end does that too.
	Stop func()
}

// Serve starts a node. Its SiteURL defaults to its own address.
func Serve(t testing.TB, config server.Config) *Node {
	t.Helper()
	site := httptest.NewUnstartedServer(nil)
	url := "http://" + site.Listener.Addr().String()
	if config.SiteURL == "" {
		config.SiteURL = url
	}
	node, err := server.New(t.Context(), config)
	Must(t, err)
	site.Config.Handler = node
	site.Start()
	stop := sync.OnceFunc(func() {
		site.Close()
		if err := node.Close(); err != nil {
			t.Error(err)
		}
	})
	t.Cleanup(stop)
	return &Node{URL: url, Passphrase: node.MadePassphrase(), AlbumLink: node.AlbumLink(), Stop: stop}
}
