package apitest

import (
	"bytes"
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/jogak-game/jogak/internal/webhook"
	"github.com/jogak-game/jogak/tools/testkit"
	"github.com/jogak-game/jogak/tools/testkit/need"
)

// platformGuide hands out the shell and JSON blocks of docs/platform.md in order.
type platformGuide struct {
	t      *testing.T
	env    []string
	folder string
	blocks [][]string
}

func (g *platformGuide) next(language string) string {
	g.t.Helper()
	if len(g.blocks) == 0 || g.blocks[0][1] != language {
		g.t.Fatalf("want a block of %s next, got %q", language, g.blocks)
	}
	block := g.blocks[0][2]
	g.blocks = g.blocks[1:]
	return block
}

func (g *platformGuide) run() []byte {
	g.t.Helper()
	command := exec.Command("sh", "-e", "-c", g.next("sh"))
	command.Env, command.Dir = g.env, g.folder
	output, err := command.CombinedOutput()
	if err != nil {
		g.t.Fatalf("%v: %s", err, output)
	}
	return output
}

// shows compares some JSON with the next block, in which … stands for any part of a string.
func (g *platformGuide) shows(got []byte) (decoded testkit.JSON) {
	g.t.Helper()
	var want bytes.Buffer
	testkit.Must(g.t, json.Compact(&want, []byte(g.next("json"))))
	if !regexp.MustCompile("^" + strings.ReplaceAll(regexp.QuoteMeta(want.String()), "…", `[^"]+`) + "$").Match(got) {
		g.t.Fatalf("the guide shows\n%s\nbut got\n%s", &want, got)
	}
	testkit.Must(g.t, json.Unmarshal(got, &decoded.Value))
	return decoded
}

func TestThePlatformGuidesCallsWork(t *testing.T) {
	t.Parallel()
	need.Programs(t, "sh", "curl", "openssl")
	page, err := os.ReadFile("../docs/platform.md")
	testkit.Must(t, err)
	c := newCommunity(t, testkit.NewSQLite(t), posting(webhook.InvitationCreated, webhook.GameFinished))
	guide := &platformGuide{
		t: t, folder: t.TempDir(), blocks: regexp.MustCompile("(?s)```(sh|json)\r?\n(.*?)```").FindAllStringSubmatch(string(page), -1),
		env: append(os.Environ(), "JOGAK="+c.URL, "KEY="+communityKey, "RECEIVER="+c.chat.URL, "SECRET="+c.chat.Secret),
	}

	junsID := guide.shows(guide.run()).Str("data.platformUpsertMembers.members.1.id")
	link := guide.shows(guide.run()).Str("data.platformCreateSignInLink.link.url")
	mina := c.stranger()
	mina.Token = mina.OK(redeemCode, vars{"code": link}).Str("token")

	testkit.Must(t, os.WriteFile(filepath.Join(guide.folder, "summit.jpg"), testkit.Picture(400, 300), 0o600))
	guide.shows(guide.run())
	guide.shows(guide.run())
	(&testkit.Album{ID: mina.OK(`{ albums { id } }`, nil).Str("0.id")}).Play(mina, 6).Finish()
	guide.shows(guide.run())
	finish := c.chat.AwaitTaken(1)[0]

	sendInvitation(openRoom(mina, "Beach day"), &testkit.Client{MemberID: junsID})
	c.awaitDeliveries(bothSent)
	guide.shows(guide.run())

	event := guide.shows(c.chat.Taken()[1].Body)
	guide.shows(finish.Body)
	equal(t, "status for the sample event", string(guide.run()), "204")
	sample := c.chat.Taken()[2]
	for _, path := range []string{"type", "data.room", "data.inviter", "data.invitee"} {
		equal(t, "the sample's "+path, sample.At(path).String(), event.At(path).String())
	}

	guide.shows(guide.run())
	equal(t, "blocks that were not checked", len(guide.blocks), 0)
}
