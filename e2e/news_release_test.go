package e2e

import (
	"testing"

	"github.com/jogak-game/jogak/server"
	"github.com/jogak-game/jogak/storage"
	"github.com/jogak-game/jogak/tools/testkit"
)

func TestWhatHappenedBeforeAnUpgradeIsNoNews(t *testing.T) {
	t.Parallel()
	testkit.OnBothEngines(t, func(t *testing.T, db storage.Config) {
		h := loadRelease(t, db, "0.2.0")
		h.t, h.url = t, testkit.Serve(t, server.Config{Storage: db}).URL
		messages := 0
		for name := range h.Tokens {
			for _, room := range h.member(name).Do(`{ gameRooms { nodes { unreadCount news { pieces } messages { nodes { id } } } } }`, nil).List("nodes") {
				if messages += len(room.List("messages.nodes")); room.Int("unreadCount") > 0 || len(room.List("news")) > 0 {
					t.Errorf("%s has news: %s", name, room)
				}
			}
		}
		if messages == 0 {
			t.Fatal("no room has a message that could have been unread")
		}
	})
}
