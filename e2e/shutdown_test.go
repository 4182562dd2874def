package e2e

import (
	"io"
	"net"
	"strings"
	"syscall"
	"testing"

	"github.com/jogak-game/jogak/storage"
	"github.com/jogak-game/jogak/tools/testkit"
)

const goingAway = 1001

func TestSIGTERMInMidPlayAnswersAllThatItSaves(t *testing.T) {
	testkit.OnBothEngines(t, func(t *testing.T, db storage.Config) {
		server := testkit.Start(t, db, "--no-rate-limit")
		rooms := newLedgers(t, 3, server.URL)
		for range 5 {
			stopped := rooms.play(untilTheFault)
			rooms[0].boards[0].Next()
			server.Signal(syscall.SIGTERM)
			stopped()
			for _, l := range rooms {
				for _, socket := range l.sockets {
					if code := socket.CloseCode(); code != goingAway {
						t.Errorf("close code %d", code)
					}
				}
			}
			if code := server.Wait(); code != 0 {
				t.Errorf("exit code %d", code)
			}
			logHas(t, server, "shutting down")

			server = testkit.Start(t, db, "--no-rate-limit")
			rooms.audit(server.URL)
			rooms.connect(server.URL)
		}
		for _, l := range rooms {
			if l.savedUnanswered > 0 {
				t.Errorf("%d commands were saved and not answered", l.savedUnanswered)
			}
		}
	})
}

func TestSIGTERMWaitsForACommitAndAnUpload(t *testing.T) {
	db := testkit.NewPostgres(t)
	server := testkit.Start(t, db)
	table := testkit.NewTable(t, 2, 3, server.URL)
	host, vars := table.Host(), testkit.Vars{"room": table.ID, "text": "Just in time"}

	contentType, form := testkit.Form(testkit.SetPhoto, vars, testkit.Picture(320, 240))
	body, feed := io.Pipe()
	uploaded := make(chan testkit.Result)
	go func() {
		result, _ := host.Post(contentType, body) // With no response, the result is empty.
		uploaded <- result
	}()
	_, err := io.CopyN(feed, form, int64(form.Len()/2))
	testkit.Must(t, err)

	socket := host.Dial()
	obstacle, err := testkit.SQL(t, db).Begin()
	testkit.Must(t, err)
	_, err = obstacle.Exec("LOCK TABLE messages")
	testkit.Must(t, err)
	message := socket.Send(postMessage, vars)
	awaitLockWaiters(t, db, 1)

	server.Signal(syscall.SIGTERM)
	testkit.Eventually(t, "the port to close", func() bool {
		conn, err := net.Dial("tcp", strings.TrimPrefix(server.URL, "http://"))
		return err != nil || conn.Close() != nil
	})
	testkit.Must(t, obstacle.Rollback())
	testkit.Succeeded(t, message.Next())
	if code := socket.CloseCode(); code != goingAway {
		t.Errorf("close code %d", code)
	}
	_, err = io.Copy(feed, form)
	testkit.Must(t, err)
	feed.Close()
	if result := <-uploaded; result.Int("room.photo.width") != 320 {
		t.Errorf("the upload was answered with %s", result.Whole)
	}
	if code := server.Wait(); code != 0 {
		t.Errorf("exit code %d", code)
	}
}
