package apitest

import (
	"encoding/json"
	"fmt"
	"maps"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/jogak-game/jogak/server"
	"github.com/jogak-game/jogak/tools/testkit"
	"github.com/jogak-game/jogak/tools/testkit/need"
)

func guideBlocks(t *testing.T, language string) (blocks []string) {
	guide, err := os.ReadFile("../docs/api.md")
	testkit.Must(t, err)
	for _, match := range regexp.MustCompile("(?s)```"+language+"\r?\n(.*?)```").FindAllStringSubmatch(string(guide), -1) {
		blocks = append(blocks, match[1])
	}
	return blocks
}

// guideWindow signs up as the playground does, and goes on with nothing but the cookie.
func guideWindow(t *testing.T, url, signUp string, variables vars) *testkit.Client {
	body, err := json.Marshal(vars{"query": signUp, "variables": variables})
	testkit.Must(t, err)
	response, err := http.Post(url+"/graphql", "application/json", strings.NewReader(string(body)))
	testkit.Must(t, err)
	defer response.Body.Close()
	cookie := response.Cookies()[0]
	return &testkit.Client{T: t, URL: url, Header: http.Header{"Cookie": {cookie.Name + "=" + cookie.Value}, "Origin": {url}}}
}

func TestTheGuidesGamesCanBePlayed(t *testing.T) {
	t.Parallel()
	operations := map[string]string{}
	for _, block := range guideBlocks(t, "graphql") {
		operations[regexp.MustCompile(`^\w+ (\w+)`).FindStringSubmatch(block)[1]] = block
	}
	unused := maps.Clone(operations)
	op := func(name string) string {
		delete(unused, name)
		return operations[name]
	}

	url := testkit.Serve(t, server.Config{Storage: testkit.NewSQLite(t)}).URL
	host, second := guideWindow(t, url, op("SignUp"), nil), guideWindow(t, url, op("SignUp"), vars{"nickname": "Jun"})
	room := host.OK(op("CreateRoom"), nil).At("gameRoom")
	pane := vars{"room": room.Str("id"), "code": room.Str("code")}
	second.OK(op("Join"), pane)
	original := host.See(host.OK(op("ChoosePicture"), pane).Str("gameRoom.photo.url"))
	board := host.Dial().Send(op("Board"), pane)
	host.OK(op("Start"), pane)

	for range 6 {
		player, table := host, host.OK(op("Table"), pane)
		if table.Str("timer.playerId") != table.Str("me.id") {
			player, table = second, second.OK(op("Table"), pane)
		}
		at := original.Locate(player.See(table.Str("hand.0.imageUrl")))
		maps.Copy(pane, vars{"piece": table.Str("hand.0.id"), "turn": table.Int("timer.turn"), "rotation": at.Rotation, "x": at.X, "y": at.Y})
		if player.OK(op("Turn"), pane).Str("piece.state") != "LOCKED" {
			equal(t, "dropped piece", player.OK(op("Drop"), pane).Str("piece.state"), "LOCKED")
		}
	}

	result := second.OK(op("Result"), pane)
	equal(t, "phase and top score", fmt.Sprint(result.Str("phase"), result.Int("result.standings.0.score")), "FINISHED3")
	board.Until(func(testkit.Result) bool { return len(board.Board()) == 6 })
	again := host.OK(op("KeepAndRematch"), pane).Whole.At("data")
	equal(t, "kept, and in round 2", !again.IsNull("keepPicture.keepsake") && again.Int("rematch.room.round") == 2, true)
	playTheGuidesJigsaw(t, host, op)
	equal(t, "operations of the guide that were not run", len(unused), 0)
}

func playTheGuidesJigsaw(t *testing.T, player *testkit.Client, op func(name string) string) {
	jigsaw := player.OK(op("CreateJigsaw"), nil).At("jigsaw")
	pane := vars{"room": jigsaw.Str("id"), "piece": 0, "x": 300, "y": 200}
	table, pointers := player.Dial().Send(op("FollowTable"), pane), player.Dial().Send(op("FollowPointers"), pane)
	player.OK(op("DragPiece"), pane)
	pointers.Until(func(r testkit.Result) bool { return r.Int("pointers.0.x") == 300 })
	equal(t, "put in a tray", player.OK(op("MakeTray"), pane).At("moved").String(), "[4,5]")
	equal(t, "undone", player.OK(op("Undo"), pane).At("moved").String(), "[4,5]")
	for number, piece := range jigsaw.List("pieces") {
		maps.Copy(pane, vars{"piece": number, "x": piece.Float("x"), "y": piece.Float("y")})
		equal(t, "scored", player.OK(op("DropPiece"), pane).Int("scored"), 1)
	}
	table.Until(func(r testkit.Result) bool { return !r.Failed() && r.Int("looseCount") == 0 })
	equal(t, "the jigsaw's result", player.OK(op("Finished"), pane).At("nodes.0.result.standings").String(), `[{"nickname":"Mina","score":6}]`)
}

func TestTheGuidesUploadWorks(t *testing.T) {
	t.Parallel()
	need.Programs(t, "curl")
	url := testkit.Serve(t, server.Config{Storage: testkit.NewSQLite(t)}).URL
	table := testkit.NewTable(t, 1, 3, url)
	upload := exec.Command("sh", "-c", guideBlocks(t, "sh")[0])
	upload.Dir, upload.Env = t.TempDir(), append(os.Environ(), "JOGAK="+url, "TOKEN="+table.Host().Token, "ROOM="+table.ID)
	testkit.Must(t, os.WriteFile(filepath.Join(upload.Dir, "photo.jpg"), testkit.Picture(300, 200), 0o600))
	output, err := upload.CombinedOutput()
	testkit.Must(t, err)
	equal(t, "answer", string(output), `{"data":{"setPhoto":{"room":{"photo":{"width":300,"height":200}},"userErrors":[]}}}`)
}
