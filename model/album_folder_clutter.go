package model

import (
	"path"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"
)

// photoExtensions leave out videos, raw files, sidecars and the temporary files of Syncthing and browsers.
var photoExtensions = []string{".jpg", ".jpeg", ".heic", ".png", ".heif", ".hif", ".avif", ".webp", ".tif", ".tiff", ".gif", ".bmp", ".jpe", ".jfif"}

// systemFolders are the thumbnails, bins and snapshots of Synology, QNAP, Windows and Linux.
var systemFolders = []string{
	"@eaDir", "#recycle", "#snapshot", "@Recycle", "@Recently-Snapshot", "@__thumb",
	"$RECYCLE.BIN", "RECYCLER", "System Volume Information", "lost+found",
}

// screenshotWords are in the names that phones and computers give to screenshots, in English and Korean.
var screenshotWords = []string{"screenshot", "screen shot", "screen_shot", "스크린샷", "화면 캡처"}

func isHiddenName(name string) bool { return strings.HasPrefix(name, ".") }

func isAmong(name string, names []string) bool {
	return slices.ContainsFunc(names, func(other string) bool { return strings.EqualFold(name, other) })
}

// IsPhotoFileName reports whether a file of this name is worth opening.
func IsPhotoFileName(name string) bool {
	return !isHiddenName(name) && isAmong(path.Ext(name), photoExtensions)
}

// IsClutterFolder reports whether to pass over a folder and all below it. hasBeside says whether something
// is at a path, which starts from the folder's parent.
//
// A family may well call a folder "thumbs" or "profile". So those of Immich and PhotoPrism are known by
// the marker files that these programs write.
func IsClutterFolder(name string, hasBeside func(path string) bool) bool {
	switch name {
	case "thumbs", "encoded-video", "profile":
		return hasBeside(name + "/.immich")
	case "cache", "sidecar", "users", "config":
		return hasBeside(".ppstorage")
	}
	return isHiddenName(name) || isAmong(name, systemFolders)
}

func isScreenshotPath(filePath string) bool {
	// macOS writes Hangul in names as separate letters.
	name := strings.ToLower(norm.NFC.String(path.Base(filePath)))
	return slices.ContainsFunc(screenshotWords, func(word string) bool { return strings.Contains(name, word) })
}
