package model_test

import (
	"strings"
	"testing"

	. "github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/model/shape"
)

func openGift(t *testing.T) *jigsaw {
	return openJigsaw(t, JigsawOptions{Pieces: 6, Shape: shape.Classic, HasNote: true, Mystery: true}, Photo{ID: "built-in", Width: 400, Height: 300})
}

func (p *jigsaw) seenBy(member string) *JigsawView {
	p.t.Helper()
	view, err := p.View(member, p.context())
	code(p.t, err, "")
	return view.(*JigsawView)
}

func TestANoteHasUpTo500Characters(t *testing.T) {
	for typed, want := range map[string]string{" \n ": "", " a\r\nb ": "a\nb", strings.Repeat("👨‍👩‍👧", 500): strings.Repeat("👨‍👩‍👧", 500)} {
		note, err := CleanNote(typed)
		code(t, err, "")
		equal(t, note, want)
	}
	for _, typed := range []string{strings.Repeat("가", 501), "a\x00", "\u202eabc"} {
		code(t, errOf(CleanNote(typed)), InvalidInput)
	}
}

func TestAMysterysThumbnailIsHonouredOnlyForItsMakerUntilTheFinish(t *testing.T) {
	p := openGift(t)
	p.do(TransferHost("ann", p.id("bob")))
	honoured := func(member string) bool {
		return reloaded(t, p.Room).Honours(Grant{Capacity: PlayerGrant, OwnerID: p.ID, Viewer: member, PhotoID: p.Photo.ID, Thumbnail: true}, p.now)
	}
	equal(t, []bool{honoured("ann"), honoured("bob")}, []bool{true, false})
	equal(t, []bool{p.seenBy("ann").ShowsNote(), p.seenBy("bob").ShowsNote()}, []bool{true, false})
	for piece := range p.cut {
		p.drop("bob", p.shifted(piece, 0, 0))
	}
	equal(t, []bool{honoured("bob"), p.seenBy("bob").ShowsNote()}, []bool{true, true})
}

func TestAGiverStandsInTheResultOnlyWithAPiece(t *testing.T) {
	for first, want := range map[string]int{"bob": 1, "ann": 2} {
		p := openGift(t)
		p.do(RenameSeat("ann", "Mum"))
		p.drop(first, p.shifted(0, 0, 0))
		for piece := 1; piece < len(p.cut); piece++ {
			p.drop("bob", p.shifted(piece, 0, 0))
		}
		equal(t, []any{len(p.History[0].Standings), *p.History[0].GiftFrom}, []any{want, "Mum"})
	}
}

func TestAGiftPassesWithItsMakersPlaceAndItsNoteGoesWithItsWriter(t *testing.T) {
	p := openGift(t)
	p.do(PassJigsaw("ann", "new"))
	equal(t, []bool{p.seenBy("new").ShowsNote(), p.seenBy("new").Gift(), p.seenBy("bob").Gift()}, []bool{true, false, true})
	p.do(EraseMember("bob"))
	equal(t, p.seenBy("new").HasNote(), true)
	p.do(EraseMember("ann"))
	equal(t, p.Wrapping, Wrapping{Mystery: true})
}

func TestOnlyANewJigsawsFirstEntryBringsPeople(t *testing.T) {
	options := JigsawOptions{Pieces: 6, Shape: shape.Classic, Company: []Companion{{MemberID: "cy", Nickname: "Cy"}}}
	first, err := NewJigsaw(Opening{MemberID: "ann", Nickname: "Ann"}, options, landscape, noon, seeded(1))
	code(t, err, "")
	equal(t, []any{first.Room.Brought(), first.Room.MakerID, first.Asker()}, []any{[]string{"cy"}, "ann", "ann"})
	equal(t, openJigsaw(t, options, landscape).Brought(), nil)
	code(t, errOf(NewJigsaw(Opening{MemberID: "ann", Nickname: "cy"}, options, landscape, noon, seeded(1))), NicknameTaken)
}
