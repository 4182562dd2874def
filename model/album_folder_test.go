package model_test

import (
	"image"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"golang.org/x/text/unicode/norm"

	"github.com/jogak-game/jogak/model"
)

func TestAnyFolderNameGivesATitle(t *testing.T) {
	for name, want := range map[string]string{
		"Family": "Family", norm.NFD.String("가족"): "가족", "a\xff\tb": "a\ufffd\ufffdb", " ": "Photos", strings.Repeat("가", 80): strings.Repeat("가", 60),
	} {
		album, err := model.NewFolderAlbum(name, "Local", 1, rand.New(rand.NewPCG(1, 2)))
		if err != nil || album.Title != want || album.TimeZone != "UTC" {
			t.Errorf("%q gives %+v and %v", name, album, err)
		}
	}
}

func TestAScreenshotIsKnownByItsName(t *testing.T) {
	for path, want := range map[string]bool{
		"DCIM/Screenshot_20240101-101010.png": true, "Screen Shot 2019-05-04 at 10.10.10.png": true, norm.NFD.String("스크린샷 2024-01-01.png"): true,
		"화면 캡처 2024-01-01.png": true, "IMG_0001.PNG": false, "not screenshots/IMG_0001.jpg": false,
	} {
		p := model.NewFolderPhoto("album", model.FolderFile{Path: path, Fingerprint: model.Hash(path)}, image.Pt(800, 600), false, model.TimeOf(time.Now()), rand.New(rand.NewPCG(1, 2)))
		if p.Screenshot != want || (p.Merit < model.GoodPuzzle) != want {
			t.Errorf("%s: got %+v", path, p)
		}
	}
}

func TestAScanNamesOnlyTheFirstUnreadableFiles(t *testing.T) {
	var scan model.FolderScan
	for letter := 'z'; letter >= 'a'; letter-- {
		scan.PassOver(string(letter), "permission denied")
	}
	shown := scan.SeenBy(model.AlbumViewer{Keeper: true}).Unreadable
	if scan.UnreadableCount != 26 || len(shown) != model.MaxUnreadableShown || shown[0].Name != "a" || shown[9].Name != "j" {
		t.Errorf("got %+v", scan)
	}
	if others := scan.SeenBy(model.AlbumViewer{IsMember: true}); others.Unreadable != nil || others.UnreadableCount != 26 {
		t.Errorf("a member sees %+v", others)
	}
}
