package server_test

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"image"
	"image/png"
	"mime/multipart"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/jogak-game/jogak/tools/testkit"
)

// It is not parallel: it has the process's temporary folder to itself.
func TestAnUploadMayBe64MegabytesAndLeavesNoFile(t *testing.T) {
	table, temporary := testkit.NewTable(t, 1, 3, serve(t).URL), t.TempDir()
	t.Setenv("TMPDIR", temporary)
	padded := make([]byte, 67<<20)
	copy(padded, testkit.Picture(300, 200))
	inChunks := func(size int) testkit.Result {
		contentType, body := testkit.Form(testkit.SetPhoto, vars{"room": table.ID}, padded[:size])
		result, err := table.Host().Post(contentType, bufio.NewReader(body))
		testkit.Must(t, err)
		return result
	}

	equal(t, "width at the limit", inChunks(64<<20).Int("room.photo.width"), 300)
	equal(t, "a byte past it", inChunks(64<<20+1).Code(), "PHOTO_TOO_LARGE")
	refused(t, inChunks(67<<20).Whole, "TOO_LARGE", "64 MB")
	testkit.Eventually(t, "the temporary files to go", func() bool {
		left, err := os.ReadDir(temporary)
		return err == nil && len(left) == 0
	})

	t.Setenv("TMPDIR", filepath.Join(temporary, "missing"))
	refused(t, inChunks(3<<20).Whole, "INTERNAL", "Something went wrong")
}

func greyPNG(t *testing.T, width, height int) []byte {
	var file bytes.Buffer
	encoder := png.Encoder{CompressionLevel: png.BestSpeed}
	testkit.Must(t, encoder.Encode(&file, image.NewGray(image.Rect(0, 0, width, height))))
	return file.Bytes()
}

func TestMegapixelsAreJudgedByTheHeader(t *testing.T) {
	t.Parallel()
	table := testkit.NewTable(t, 1, 3, serve(t).URL)
	// Its pixels are missing, so decoding it would give another refusal.
	claim := greyPNG(t, 1, 1)
	binary.BigEndian.PutUint32(claim[16:], 20_000)
	binary.BigEndian.PutUint32(claim[20:], 12_501)
	binary.BigEndian.PutUint32(claim[29:], crc32.ChecksumIEEE(claim[12:29]))
	answer := table.Host().Upload(testkit.SetPhoto, vars{"room": table.ID}, claim)
	equal(t, "code", answer.Code(), "PHOTO_TOO_LARGE")
	equal(t, "names the limit", strings.Contains(answer.Str("userErrors.0.message"), "250 megapixels"), true)
}

func TestABadFormIsToldWhatIsWrong(t *testing.T) {
	t.Parallel()
	table := testkit.NewTable(t, 1, 3, serve(t).URL)
	operations := jsonOf(vars{"query": testkit.SetPhoto, "variables": vars{"room": table.ID}})
	for name, test := range map[string]struct {
		fields      map[string]string
		code, words string
	}{
		"no operations":        {map[string]string{"query": testkit.SetPhoto}, "INVALID_INPUT", "named operations"},
		"no map":               {map[string]string{"operations": operations}, "INVALID_INPUT", "needs a map"},
		"a file that is not":   {map[string]string{"operations": operations, "map": `{"1": ["variables.photo"]}`}, "INVALID_INPUT", "one file"},
		"a place that is not":  {map[string]string{"operations": operations, "map": `{"0": ["query"]}`}, "INVALID_INPUT", "one variable"},
		"a file in two places": {map[string]string{"operations": operations, "map": `{"0": ["variables.photo", "variables.room"]}`}, "INVALID_INPUT", "one variable"},
		"another variable":     {map[string]string{"operations": operations, "map": `{"0": ["variables.file"]}`}, "GRAPHQL_VALIDATION_FAILED", "must be defined"},
		"long operations":      {map[string]string{"operations": operations + strings.Repeat(" ", 2<<20)}, "TOO_LARGE", "2 MB"},
		"a photo sent as text": {map[string]string{"operations": operations, "1": strings.Repeat("x", 13<<20)}, "TOO_LARGE", "filename"},
	} {
		t.Run(name, func(t *testing.T) {
			// Every part goes in memory, which can't fail.
			var body bytes.Buffer
			form := multipart.NewWriter(&body)
			_, _ = form.CreateFormFile("0", "photo.jpg")
			for field, value := range test.fields {
				_ = form.WriteField(field, value)
			}
			_ = form.Close()
			result, err := table.Host().Post(form.FormDataContentType(), &body)
			testkit.Must(t, err)
			refused(t, result.Whole, test.code, test.words)
		})
	}
	result, err := table.Host().Post("multipart/form-data", strings.NewReader("x"))
	testkit.Must(t, err)
	refused(t, result.Whole, "INVALID_INPUT", "boundary")
}

func TestAnAddressMayHave64UploadsUnderWay(t *testing.T) {
	t.Parallel()
	url := serve(t).URL
	contentType, body := testkit.Form(`mutation($photo: Upload) { startSolo(photo: $photo) { userErrors { code } } }`, nil, testkit.Picture(300, 200))
	var class []*testkit.Client
	for range 50 {
		class = append(class, testkit.SignUp(t, url, "Mina"))
	}
	answered := make(chan net.Conn, 65)
	conns := map[net.Conn]*bufio.Reader{}
	for i := range 65 {
		conn := begin(class[i%len(class)], contentType, body.Len())
		reader := bufio.NewReader(conn)
		conns[conn] = reader
		go func() {
			_, _ = reader.Peek(1) // Reading the answer finds any error again.
			answered <- conn
		}()
	}

	turnedAway := <-answered
	refusal := answerOn(t, conns[turnedAway])
	refused(t, refusal.JSON, "RATE_LIMITED", "64 uploads")
	equal(t, "status", refusal.status, http.StatusTooManyRequests)
	equal(t, "retryAfterMs", refusal.Int("errors.0.extensions.retryAfterMs"), 5000)
	equal(t, "Retry-After", refusal.header.Get("Retry-After"), "5")
	delete(conns, turnedAway)
	for conn := range conns {
		_, err := conn.Write(body.Bytes())
		testkit.Must(t, err)
	}
	for range conns {
		// The photos are decoded one after another, so the wait is for each answer and not for all.
		for conn := range conns {
			testkit.Must(t, conn.SetDeadline(time.Now().Add(testkit.Patience)))
		}
		equal(t, "answer", answerOn(t, conns[<-answered]).String(), `{"data":{"startSolo":{"userErrors":[]}}}`)
	}
}
