package model_test

import (
	"testing"

	"github.com/jogak-game/jogak/model"
)

func TestWhatEachDoorAsksAndAllows(t *testing.T) {
	for _, c := range []struct {
		got, want                                 model.Door
		asksLocal, asksRemote, takesGuests, lists bool
	}{
		{model.StrictestDoor(true, "green tiger", true), model.NoGuests, false, false, false, true},
		{model.StrictestDoor(false, "green tiger", true), model.GivenPassphrase, true, true, true, true},
		{model.StrictestDoor(false, "", true), model.OpenToAll, false, false, true, false},
		{model.StrictestDoor(false, "", false), model.MadePassphrase, false, true, true, true},
	} {
		door := c.got
		if door != c.want || door.AsksPassphrase(true) != c.asksLocal || door.AsksPassphrase(false) != c.asksRemote {
			t.Errorf("want %+v", c)
		}
		guest, err := door.NewGuest("Mina", nil)
		if (err == nil) != c.takesGuests || err == nil && guest.Listed != c.lists {
			t.Errorf("%s: got %+v and %v", door, guest, err)
		}
		if guest, err := door.NewGuest("Mina", new(!c.lists)); err == nil && guest.Listed == c.lists {
			t.Errorf("%s overrules the newcomer's choice", door)
		}
	}
}

func TestAShortPassphraseMayStayButNotBeNew(t *testing.T) {
	record, err := model.GivenPassphrase.Record("cat", "unknown")
	if err != nil {
		t.Fatal(err)
	}
	if again, err := model.GivenPassphrase.Record("CAT", record); err != nil || again != record {
		t.Errorf("the same passphrase again: got %q and %v", again, err)
	}
	for _, last := range []string{"", record, string(model.GivenPassphrase), string(model.MadePassphrase)} {
		if _, err := model.GivenPassphrase.Record("dog", last); err == nil {
			t.Errorf("a new short passphrase is taken after %q", last)
		}
	}
}
