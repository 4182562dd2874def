package model_test

import (
	"strings"
	"testing"

	"github.com/jogak-game/jogak/model"
)

func TestTheDirectoryShowsWhomAMemberSees(t *testing.T) {
	guest, onPlatform := model.Member{ID: "g"}, model.Member{ID: "p", ExternalID: "42"}
	for _, viewer := range []model.Member{guest, onPlatform} {
		got, err := model.DirectoryFor(viewer, "MINA")
		want := model.MemberFilter{Search: model.NicknameKey("mina"), GuestsOnly: !viewer.Sees(model.Contact{Member: onPlatform}), ViewerID: viewer.ID}
		if err != nil || got != want {
			t.Errorf("got %+v and %v, want %+v", got, err, want)
		}
	}
}

func TestASearchMustBePlainAndShort(t *testing.T) {
	for _, search := range []string{"a\x00b", strings.Repeat("a", 1001)} {
		_, inDirectory := model.DirectoryFor(model.Member{}, search)
		_, amongGuests := model.AllGuests(search)
		if model.CodeOf(inDirectory) != model.InvalidInput || model.CodeOf(amongGuests) != model.InvalidInput {
			t.Errorf("%.10q: got %v and %v", search, inDirectory, amongGuests)
		}
	}
}
