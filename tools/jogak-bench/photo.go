package main

import (
	"bytes"
	"context"
	"fmt"
	"image"
	"image/jpeg"
	"io"
	"math/rand/v2"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"

	"golang.org/x/image/draw"

	"github.com/jogak-game/jogak/lib/memory"
	"github.com/jogak-game/jogak/lib/photo"
	"github.com/jogak-game/jogak/tools/testkit"
)

// copyQuality is the JPEG quality of Jogak's game copies and pieces.
const copyQuality = 88

// photo measures a new node's CPU for a 12 MP upload, and then for every piece that is cut from it.
func (b *bench) photo(ctx context.Context, e *engine) error {
	if err := b.makeUpload(ctx); err != nil {
		return err
	}
	s, err := e.start(ctx, 1)
	if err != nil {
		return err
	}
	defer s.stop()
	room, players, err := fillLobby(s.nodes[0].url())
	if err != nil {
		return err
	}
	var set testkit.Result
	used, err := cpuOf(s.pids, func() (err error) {
		set, err = succeeded(players[0].Post(testkit.Form(testkit.SetPhoto, room, b.upload)))
		return err
	})
	if err != nil {
		return err
	}
	b.figures.add(e.subject, cpuForPhoto, milliseconds(used))

	gameCopy, err := fetch(players[0].URL + set.Str("room.photo.url"))
	if err != nil {
		return err
	}
	urls, err := dealPieces(room, players)
	if err != nil {
		return err
	}
	// Each player's browser asks for its hand at the same moment.
	used, err = cpuOf(s.pids, func() error {
		return inParallel(len(urls), len(players), func(i int) error { _, err := fetch(urls[i]); return err })
	})
	if err != nil {
		return err
	}
	b.figures.add(e.subject, cpuForPieces, milliseconds(used))
	return b.recode(gameCopy)
}

func fillLobby(url string) (room testkit.Vars, players []*testkit.Client, err error) {
	for i := range largeRoom.players {
		player := &testkit.Client{URL: url}
		session, err := succeeded(player.Try(`mutation($n: String!) { signUp(nickname: $n) { token userErrors { code } } }`, testkit.Vars{"n": fmt.Sprint(i)}))
		if err != nil {
			return nil, nil, err
		}
		player.Token, players = session.Str("token"), append(players, player)
	}
	made, err := succeeded(players[0].Try(`mutation { createRoom(settings: {piecesPerPlayer: 10}) { room { id code } userErrors { code } } }`, nil))
	for i := 1; i < len(players) && err == nil; i++ {
		_, err = succeeded(players[i].Try(testkit.JoinRoom, testkit.Vars{"code": made.Str("room.code")}))
	}
	return testkit.Vars{"room": made.Str("room.id")}, players, err
}

// dealPieces starts the round, and returns the URL of every piece.
func dealPieces(room testkit.Vars, players []*testkit.Client) (urls []string, err error) {
	if _, err := succeeded(players[0].Try(`mutation($room: ID!) { startRound(roomId: $room) { userErrors { code } } }`, room)); err != nil {
		return nil, err
	}
	for _, player := range players {
		hand, err := succeeded(player.Try(`query($room: ID!) { hand(roomId: $room) { imageUrl } }`, room))
		if err != nil {
			return nil, err
		}
		for _, piece := range hand.List("") {
			urls = append(urls, player.URL+piece.Str("imageUrl"))
		}
	}
	if want := largeRoom.players * largeRoom.piecesEach; len(urls) != want {
		return nil, fmt.Errorf("%d pieces were dealt, not %d", len(urls), want)
	}
	return urls, nil
}

func fetch(url string) ([]byte, error) {
	response, err := httpClient.Get(url)
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		return nil, fmt.Errorf("GET %s: %s", url, response.Status)
	}
	return io.ReadAll(response.Body)
}

// recode measures one decode and encode of the game copy, in this process.
func (b *bench) recode(gameCopy []byte) error {
	runtime.GC() // Or the sockets of earlier trials could be collected on its time.
	before, _ := ownCPU(os.Getpid())
	picture, err := jpeg.Decode(bytes.NewReader(gameCopy))
	if err != nil {
		return err
	}
	err = jpeg.Encode(new(bytes.Buffer), picture, &jpeg.Options{Quality: copyQuality})
	after, _ := ownCPU(os.Getpid())
	b.figures.add(goJPEG, cpuForPieces, milliseconds(after-before))
	return err
}

// thumbnail measures vipsthumbnail making the game copy, without the thumbnail that Jogak also makes.
func (b *bench) thumbnail(ctx context.Context) error {
	path := filepath.Join(b.dir, "upload.jpg")
	if err := os.WriteFile(path, b.upload, 0o600); err != nil {
		return err
	}
	command := exec.CommandContext(ctx, "vipsthumbnail", path, "--size", "1600x1600", "-o", fmt.Sprintf("copy.jpg[Q=%d,strip]", copyQuality))
	command.Stderr = os.Stderr
	if err := command.Run(); err != nil {
		return err
	}
	b.figures.add(vips, cpuForPhoto, milliseconds(command.ProcessState.UserTime()+command.ProcessState.SystemTime()))
	return nil
}

// makeUpload reads --photo, or else enlarges the built-in picture and adds grain to give it a photo's weight.
func (b *bench) makeUpload(ctx context.Context) (err error) {
	if b.upload != nil {
		return nil
	}
	if b.Photo != "" {
		b.upload, err = os.ReadFile(b.Photo)
		return err
	}
	builtIn, err := photo.NewStudio(memory.NewBudget(memory.Host())).BuiltIn(ctx, photo.LongEdge(1600))
	if err != nil {
		return err
	}
	small, err := jpeg.Decode(bytes.NewReader(builtIn.JPEG))
	if err != nil {
		return err
	}
	large, random := image.NewRGBA(image.Rect(0, 0, 4032, 3024)), rand.New(rand.NewPCG(1, 2))
	draw.ApproxBiLinear.Scale(large, large.Rect, small, small.Bounds(), draw.Src, nil)
	for i, sample := range large.Pix {
		large.Pix[i] = byte(int(sample)*7/8 + random.IntN(24))
	}
	var file bytes.Buffer
	err = jpeg.Encode(&file, large, &jpeg.Options{Quality: 90})
	b.upload = file.Bytes()
	return err
}
