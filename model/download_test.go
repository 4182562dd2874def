package model_test

import (
	"strings"
	"testing"

	. "github.com/jogak-game/jogak/model"
)

func TestADownloadsNameIsSafeInAnyScript(t *testing.T) {
	for title, want := range map[string]string{
		"할머니 생신 🎂":                    "Jogak 할머니 생신 🎂.jpg",
		`../..\a:b*c?"d"<e>|f;`:       "Jogak .. .. a b c d e f.jpg",
		"a\r\nb\u202egpj.exe":         "Jogak a b gpj.exe.jpg",
		"Wait...":                     "Jogak Wait.jpg",
		"///":                         "Jogak.jpg",
		"x" + strings.Repeat("가", 99): "Jogak x" + strings.Repeat("가", 57) + ".jpg",
	} {
		equal(t, DownloadName(title), want)
	}
}

func TestOnlyAPlayerOfAFinishedRoomIsGrantedADownload(t *testing.T) {
	p := smallJigsaw(t, false)
	code(t, errOf(p.GrantDownload("bob", p.now)), WrongPhase)
	p.solve("ann")
	code(t, errOf(p.GrantDownload("eve", p.now)), NotFound)
	grant, err := p.GrantDownload("bob", p.now)
	code(t, err, "")
	equal(t, p.Honours(grant, p.now), true)
	p.do(Leave("bob"))
	equal(t, p.Honours(grant, p.now), false)
}
