package e2e

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/jogak-game/jogak/tools/testkit"
)

func TestARestoredServerPushesWithTheSameKey(t *testing.T) {
	t.Parallel()
	service, db, file := testkit.NewPushService(t), testkit.NewSQLite(t), filepath.Join(t.TempDir(), "family.backup")
	url := testkit.Start(t, db, "--push-origin", service.Origin).URL
	mina, jun := testkit.SignUp(t, url, "Mina"), testkit.SignUp(t, url, "Jun")
	table, device := testkit.Seat(3, mina, jun), service.Subscribe(jun)
	key := jun.OK(`{ server { pushKey } }`, nil).Str("pushKey")
	succeed(t, db, "backup", file)

	restored := testkit.NewPostgres(t)
	succeed(t, restored, "restore", file)
	table.Host().URL = testkit.Start(t, restored, "--push-origin", service.Origin).URL
	table.Host().Must("postMessage", `text: "hello"`)
	if signed := device.AwaitTaken(1)[0].Header.Get("Authorization"); !strings.HasSuffix(signed, "k="+key) || device.Told() != "Mina: hello" {
		t.Errorf("%q was signed with %s, and the key was %s", device.Told(), signed, key)
	}
}
