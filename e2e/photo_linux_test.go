package e2e

import (
	"bytes"
	"context"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"

	"github.com/jogak-game/jogak/tools/testkit"
	"github.com/jogak-game/jogak/tools/testkit/need"
)

// greyJPEG is a whole, plain grey photo with a phone's sampling. Its tables give each block of 8×8
// samples one zero bit for its brightness and, unless it is progressive, one more for its end.
func greyJPEG(width, height int, progressive bool) []byte {
	segment := func(marker byte, body ...byte) []byte {
		return append([]byte{0xff, marker, 0, byte(len(body) + 2)}, body...)
	}
	frame, lastCoefficient, bitsPerBlock := byte(0xc0), byte(63), 2
	if progressive {
		frame, lastCoefficient, bitsPerBlock = 0xc2, 0, 1
	}
	oneCode := append([]byte{1}, make([]byte, 16)...)
	blocks := 6 * ((width + 15) / 16) * ((height + 15) / 16)
	return slices.Concat([]byte{0xff, 0xd8},
		segment(0xdb, append([]byte{0}, bytes.Repeat([]byte{1}, 64)...)...),
		segment(frame, 8, byte(height>>8), byte(height), byte(width>>8), byte(width), 3, 1, 0x22, 0, 2, 0x11, 0, 3, 0x11, 0),
		segment(0xc4, slices.Concat([]byte{0x00}, oneCode, []byte{0x10}, oneCode)...),
		segment(0xda, 3, 1, 0, 2, 0, 3, 0, 0, lastCoefficient, 0),
		make([]byte, (blocks*bitsPerBlock+7)/8), []byte{0xff, 0xd9})
}

// sendAtOnce has several guests each start a solo game with a file, and counts the answers by code.
func sendAtOnce(t *testing.T, url string, count int, file []byte) map[string]int {
	t.Helper()
	contentType, form := testkit.Form(`mutation($photo: Upload) { startSolo(photo: $photo) { userErrors { code message } } }`, nil, file)
	var guests []*testkit.Client
	for range count {
		guests = append(guests, testkit.SignUp(t, url, "Mina"))
	}
	return race(t, count, func(i int) (testkit.Result, error) { return guests[i].Post(contentType, bytes.NewReader(form.Bytes())) })
}

func TestPhotosCannotEndAServerWithOneGigabyte(t *testing.T) {
	need.Programs(t, "prlimit")
	server := testkit.LaunchUnder(t, []string{"prlimit", "--data=1000000000"}, testkit.NewSQLite(t)).Ready()
	playing := testkit.NewTable(t, 2, 6, server.URL).Start()
	padded := make([]byte, 61<<20)
	copy(padded, smallPicture())
	type upload struct {
		name  string
		count int
		file  []byte
		code  string
	}
	uploads := []upload{
		{"a 200 MP progressive JPEG", 1, greyJPEG(16320, 12240, true), "PHOTO_TOO_LARGE"},
		{"two 108 MP progressive JPEGs", 2, greyJPEG(12000, 9000, true), "PHOTO_TOO_LARGE"},
		{"two 108 MP JPEGs", 2, greyJPEG(12000, 9000, false), ""},
		{"a 50 MP JPEG", 1, greyJPEG(8160, 6120, false), ""},
		{"twelve files of 61 MB", 12, padded, ""},
	}
	t.Run("a real HEIC is at hand", func(t *testing.T) {
		uploads = append(uploads, upload{"a 12 MP HEIC", 1, readFile(t, need.RealPhotos(t), "iphone13promax.heic"), ""})
	})
	for _, sent := range uploads {
		t.Run(sent.name, func(t *testing.T) {
			wantCodes(t, sendAtOnce(t, server.URL, sent.count, sent.file), map[string]int{sent.code: sent.count})
		})
		mover := playing.Mover()
		playing.Place(mover, mover.Movable())
	}
	playing.Finish()
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", server.ID()))
	testkit.Must(t, err)
	var peakKB int
	_, peak, _ := strings.Cut(string(status), "VmHWM:")
	_, err = fmt.Sscan(peak, &peakKB)
	testkit.Must(t, err)
	if t.Logf("the server itself peaked at %d MB", peakKB>>10); peakKB<<10 > 4*len(padded) {
		t.Error("the server kept uploads in memory")
	}
}

// decodingWorker waits until the server has a worker that makes a game copy, and returns its process id.
func decodingWorker(t *testing.T, server *testkit.Process) (pid int) {
	t.Helper()
	testkit.Eventually(t, "a worker to decode", func() bool {
		lists, _ := filepath.Glob(fmt.Sprintf("/proc/%d/task/*/children", server.ID()))
		for _, list := range lists {
			children, _ := os.ReadFile(list) // Threads and workers come and go.
			for child := range strings.FieldsSeq(string(children)) {
				if environment, _ := os.ReadFile("/proc/" + child + "/environ"); bytes.Contains(environment, []byte(`"Task":"copy"`)) {
					pid, _ = strconv.Atoi(child)
					return true
				}
			}
		}
		return false
	})
	return pid
}

func TestADecodeStallsNoOtherRoom(t *testing.T) {
	t.Parallel()
	server := testkit.Start(t, testkit.NewSQLite(t))
	heic, err := os.ReadFile("../lib/photo/testdata/plain.heic")
	testkit.Must(t, err)
	for _, file := range [][]byte{greyJPEG(8160, 6120, false), heic} {
		playing, lobby := testkit.NewTable(t, 2, 3, server.URL).Start(), testkit.NewTable(t, 1, 3, server.URL)
		uploaded := make(chan testkit.Result, 1)
		go func() {
			result, _ := lobby.Host().Post(testkit.Form(testkit.SetPhoto, testkit.Vars{"room": lobby.ID}, file)) // An error leaves it empty.
			uploaded <- result
		}()
		// The decode is frozen, so a whole round is played within it.
		worker := decodingWorker(t, server)
		testkit.Must(t, syscall.Kill(worker, syscall.SIGSTOP))
		func() {
			defer func() { testkit.Must(t, syscall.Kill(worker, syscall.SIGCONT)) }()
			if playing.Finish(); len(uploaded) > 0 {
				t.Error("the upload was answered while its decode was frozen")
			}
		}()
		if result := <-uploaded; result.IsNull("room.photo") {
			t.Errorf("the upload got %s", result.Whole)
		}
	}
}

func TestACancelledUploadLeavesThePhoto(t *testing.T) {
	t.Parallel()
	db := testkit.NewSQLite(t)
	server := testkit.Start(t, db)
	lobby := testkit.NewTable(t, 1, 3, server.URL).SetPhoto(testkit.Picture(640, 480))
	contentType, form := testkit.Form(testkit.SetPhoto, testkit.Vars{"room": lobby.ID}, greyJPEG(12000, 9000, false))
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, server.URL+"/graphql", form)
	testkit.Must(t, err)
	request.Header = http.Header{"Content-Type": {contentType}, "Authorization": {"Bearer " + lobby.Host().Token}}
	go func() {
		if response, err := http.DefaultClient.Do(request); err == nil {
			response.Body.Close()
		}
	}()
	decodingWorker(t, server)
	cancel()

	stop(t, server) // A clean stop waits for every request to end.
	host := lobby.Host().At(testkit.Start(t, db).URL)
	if width := host.OK(`query($room: ID!) { room(id: $room) { photo { width } } }`, testkit.Vars{"room": lobby.ID}).Int("photo.width"); width != 640 {
		t.Errorf("the room's photo is now %d wide", width)
	}
	if strings.Contains(server.Log(), "ERROR") {
		t.Errorf("the log has an error:\n%s", server.Log())
	}
}

func TestAWorkerThatIsKilledCostsOneUpload(t *testing.T) {
	t.Parallel()
	server := testkit.Start(t, testkit.NewSQLite(t))
	lobby := testkit.NewTable(t, 1, 3, server.URL)
	uploaded := make(chan testkit.Result, 1)
	go func() {
		result, _ := lobby.Host().Post(testkit.Form(testkit.SetPhoto, testkit.Vars{"room": lobby.ID}, greyJPEG(12000, 9000, false)))
		uploaded <- result
	}()
	// The kernel kills in this way when memory runs out. The job is tried twice.
	for range 2 {
		worker := decodingWorker(t, server)
		testkit.Must(t, syscall.Kill(worker, syscall.SIGKILL))
		testkit.Eventually(t, "the worker to end", func() bool { return syscall.Kill(worker, 0) != nil })
	}
	if result := <-uploaded; result.Code() != "PHOTO_TOO_LARGE" || !strings.Contains(result.Str("userErrors.0.message"), "Send a smaller copy") {
		t.Errorf("the upload got %s", result.Whole)
	}
	lobby.SetPhoto(smallPicture())
}
