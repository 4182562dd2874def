package apitest

import (
	"bytes"
	"encoding/base64"
	"fmt"
	"image/jpeg"
	"testing"

	"github.com/jogak-game/jogak/lib/transport"
	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/tools/testkit"
)

const previewPhoto = `mutation($photo: Upload!, $edge: Int! = 1600) {
	previewPhoto(photo: $photo, longEdge: $edge) { preview { jpeg largestWidth largestHeight } userErrors { code } } }`

func TestAPreviewIsTheCopyThatAGameWouldGetAndIsNotStored(t *testing.T) {
	t.Parallel()
	c := newCommunity(t, testkit.NewSQLite(t))
	mina, file := c.member("mina"), testkit.Picture(300, 200)
	preview := func(edge int, file []byte) (picture []byte, sizes string) {
		answer := mina.Upload(previewPhoto, vars{"edge": edge}, file).At("preview")
		picture, err := base64.StdEncoding.DecodeString(answer.Str("jpeg"))
		testkit.Must(t, err)
		size, err := jpeg.DecodeConfig(bytes.NewReader(picture))
		testkit.Must(t, err)
		return picture, fmt.Sprintf("%d×%d of %d×%d", size.Width, size.Height, answer.Int("largestWidth"), answer.Int("largestHeight"))
	}

	shown, sizes := preview(1600, file)
	equal(t, "a small photo", sizes, "300×200 of 300×200")
	_, sizes = preview(512, drawing(t, 16384, 64))
	equal(t, "one that is longer than any copy", sizes, "512×2 of 8192×32")
	equal(t, "stored", c.number("SELECT count(*) FROM photos")+c.number("SELECT count(*) FROM drawings"), 0)

	url := mina.Upload(`mutation($photo: Upload) { startSolo(photo: $photo) { game { photo { url } } } }`, nil, file).Str("game.photo.url")
	_, cut := mina.Get(url)
	equal(t, "it is the game's copy", bytes.Equal(shown, cut), true)

	equal(t, "text", mina.Upload(previewPhoto, nil, []byte("milk, eggs")).Code(), "UNSUPPORTED_PHOTO")
	for _, edge := range []int{0, model.MaxCopyEdge + 1} {
		equal(t, fmt.Sprint("an edge of ", edge), mina.Upload(previewPhoto, vars{"edge": edge}, file).Code(), "INVALID_INPUT")
	}
}

func TestTheLargestPreviewFitsInAReply(t *testing.T) {
	equal(t, "it fits", base64.StdEncoding.EncodedLen(model.MaxPreviewBytes)+1024 < transport.MaxReplyBytes, true)
}
