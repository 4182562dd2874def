package apitest

import (
	"bytes"
	"image"
	"image/jpeg"
	"image/png"
	"mime"
	"net/http"
	"path"
	"strings"
	"testing"

	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/tools/testkit"
)

const createDownload = `mutation($room: ID, $keepsake: ID, $photo: Upload) {
	createDownload(roomId: $room, keepsakeId: $keepsake, photo: $photo) { url userErrors { code } } }`

func drawing(t *testing.T, width, height int) []byte {
	t.Helper()
	var file bytes.Buffer
	testkit.Must(t, png.Encode(&file, image.NewGray(image.Rect(0, 0, width, height))))
	return file.Bytes()
}

func TestADownloadIsAnAttachmentThatLastsAsLongAsItsPhoto(t *testing.T) {
	inCommunity(t, func(t *testing.T, c *community) {
		j := testkit.NewJigsaw(accessPicture, nil, c.member("mina"), c.member("jun"))
		mina, jun, room := j.Players[0], j.Players[1], vars{"room": j.ID}
		mina.Must("setTitle", `title: "할머니 \"생신\"/2"`)
		jun.Refused("WRONG_PHASE", createDownload, room)
		j.Finish()
		jun.Refused("INVALID_INPUT", createDownload, nil)

		plain := jun.OK(createDownload, room).Str("url")
		response, err := http.Get(c.URL + plain)
		testkit.Must(t, err)
		testkit.Must(t, response.Body.Close())
		disposition, parameters, err := mime.ParseMediaType(response.Header.Get("Content-Disposition"))
		testkit.Must(t, err)
		equal(t, "the file", disposition+", "+parameters["filename"]+", "+response.Header.Get("Content-Type"), "attachment, Jogak 할머니 생신 2.jpg, image/jpeg")
		_, saved := jun.Get(plain)
		_, original := jun.Get(jun.OK(`query($room: ID!) { jigsaw(id: $room) { photo { url } } }`, room).Str("photo.url"))
		equal(t, "it is the photo", bytes.Equal(saved, original), true)

		kept := vars{"keepsake": jun.OK(keepPicture, room).Str("keepsake.id")}
		urls := []string{plain, jun.OK(createDownload, kept).Str("url"), jun.Upload(createDownload, room, drawing(t, 300, 200)).Str("url")}
		for _, url := range urls {
			equal(t, "before", jun.Status(url), http.StatusOK)
		}
		mina.Must("takeBackPhoto", "")
		for _, url := range urls {
			equal(t, "once the photo is taken back", jun.Status(url), http.StatusNotFound)
		}
	})
}

func TestADrawingIsKeptBrieflyAndOnlyAsPixels(t *testing.T) {
	inCommunity(t, func(t *testing.T, c *community) {
		j := testkit.NewJigsaw(accessPicture, nil, c.member("mina"), c.member("jun")).Finish()
		mina, jun, room := j.Players[0], j.Players[1], vars{"room": j.ID}
		equal(t, "a page", jun.Upload(createDownload, room, []byte("<html><p>Hello</html>")).Code(), "UNSUPPORTED_PHOTO")
		equal(t, "a stranger's", c.member("eve").Upload(createDownload, room, drawing(t, 300, 200)).Code(), "NOT_FOUND")

		replaced := jun.Upload(createDownload, room, drawing(t, 300, 200)).Str("url")
		url := jun.Upload(createDownload, room, append(drawing(t, 4800, 1200), "<html>"...)).Str("url")
		equal(t, "the earlier one", jun.Status(replaced), http.StatusNotFound)
		equal(t, "under another's grant", mina.Status(path.Dir(mina.OK(createDownload, room).Str("url"))+"/"+path.Base(url)), http.StatusNotFound)
		equal(t, "under another name", jun.Status(strings.TrimSuffix(url, "jpg")+"html"), http.StatusNotFound)

		c.Stop()
		c.start()
		_, file := c.stranger().Get(url)
		size, err := jpeg.DecodeConfig(bytes.NewReader(file))
		testkit.Must(t, err)
		equal(t, "the size, at another node", image.Pt(size.Width, size.Height), image.Pt(model.DrawingLongEdge, 600))
		equal(t, "what followed the pixels", bytes.Contains(file, []byte("<html>")), false)

		c.alter("UPDATE drawings SET expires_at = 1")
		equal(t, "once it has expired", c.stranger().Status(url), http.StatusNotFound)
	})
}
