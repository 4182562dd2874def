package e2e

import (
	"errors"
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"github.com/jogak-game/jogak/storage"
	"github.com/jogak-game/jogak/tools/testkit"
	"github.com/jogak-game/jogak/tools/testkit/need"
)

// diskOf mounts a filesystem of a size such as 8m.
func diskOf(t *testing.T, size string) string {
	t.Helper()
	dir := t.TempDir()
	if output, err := exec.Command("mount", "-t", "tmpfs", "-o", "size="+size, "tmpfs", dir).CombinedOutput(); err != nil {
		need.Skip(t, fmt.Sprintf("a full disk is made by mounting a tmpfs, which takes root on Linux: %v %s", err, output))
	}
	t.Cleanup(func() { testkit.Must(t, exec.Command("umount", dir).Run()) })
	return dir
}

// fill takes all that is free on a disk, as another program might.
func fill(t *testing.T, disk string) {
	t.Helper()
	file, err := os.CreateTemp(disk, "filler")
	testkit.Must(t, err)
	defer file.Close()
	for err == nil {
		_, err = file.Write(make([]byte, 4096))
	}
	if !errors.Is(err, syscall.ENOSPC) {
		t.Fatal(err)
	}
}

func TestOnAFullDiskPeopleLookAndDeleteAndTheServerRestarts(t *testing.T) {
	t.Parallel()
	disk := diskOf(t, "8m")
	db := storage.Config{DataDir: filepath.Join(disk, "jogak")}
	server := testkit.Start(t, db, "--no-rate-limit")
	kept, doomed := testkit.NewTable(t, 2, 3, server.URL).Start(), testkit.NewTable(t, 2, 3, server.URL)
	doomed.SetPhoto(testkit.Picture(1200, 900))
	host, doomedHost := kept.Host(), doomed.Host()
	image := host.Room().Str("hand.0.imageUrl")
	stop(t, server)
	direct := testkit.SQL(t, db)
	_, err := direct.Exec("UPDATE sessions SET expires_at = expires_at - 86400000") // So that using one extends it.
	testkit.Must(t, errors.Join(err, direct.Close()))

	restartAndLook := func() {
		t.Helper()
		fill(t, disk)
		server = testkit.Start(t, db, "--no-rate-limit")
		host.Client, doomedHost.Client = host.At(server.URL), doomedHost.At(server.URL)
		if phase, status := host.Room().Str("phase"), host.Status(image); phase != "PLAYING" || status != http.StatusOK {
			t.Errorf("the room is %s, and its image has status %d", phase, status)
		}
		host.Must("enterRoom", "")
		refusal := host.Call("postMessage", `text: "hello"`)
		outputHas(t, refusal.Whole.String(), "UNAVAILABLE", "DISK_FULL", "disk is full")
	}
	restartAndLook()
	server.Kill()
	restartAndLook()

	fill(t, disk)
	doomedHost.Must("deleteRoom", "")
	direct = testkit.SQL(t, db)
	testkit.Eventually(t, "the photo to go", func() bool {
		var photos int
		return direct.QueryRow("SELECT count(*) FROM photos").Scan(&photos) == nil && photos == 1
	})
	logHas(t, server, "disk is full")
}

func TestDeletingOnADiskThatJogakFilledLetsPlayGoOn(t *testing.T) {
	t.Parallel()
	disk := diskOf(t, "8m")
	server := testkit.Start(t, storage.Config{DataDir: disk}, "--no-rate-limit")
	testkit.Must(t, os.WriteFile(filepath.Join(disk, "other"), make([]byte, 4<<20), 0o600))
	host := testkit.SignUp(t, server.URL, "Mina")
	var rooms []*testkit.Player
	untilFull := func(most int, write func(i int) testkit.Result) {
		t.Helper()
		for i := range most {
			if result := write(i); result.Failed() {
				outputHas(t, result.Whole.String(), "UNAVAILABLE", "disk is full")
				return
			}
		}
		t.Fatal("the disk did not fill")
	}
	for range 20 {
		rooms = append(rooms, testkit.Seat(3, host).Host())
	}
	untilFull(len(rooms), func(i int) testkit.Result {
		return host.Upload(testkit.SetPhoto, testkit.Vars{"room": rooms[i].RoomID}, testkit.Picture(1200, 900-i))
	})
	untilFull(1000, func(int) testkit.Result {
		return host.Do(postMessage, testkit.Vars{"room": rooms[0].RoomID, "text": strings.Repeat("👨‍👩‍👧", 500)})
	})

	for _, room := range rooms[:len(rooms)-1] {
		room.Room()
		room.Must("deleteRoom", "")
	}
	last, photo := testkit.Vars{"room": rooms[len(rooms)-1].RoomID}, testkit.Picture(1000, 900)
	testkit.Eventually(t, "space for a photo", func() bool { return !host.Upload(testkit.SetPhoto, last, photo).Failed() })
	logHas(t, server, "disk is full", "disk has space again")
}
