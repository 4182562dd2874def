package model_test

import (
	"testing"
	"time"

	. "github.com/jogak-game/jogak/model"
)

func TestAChannelIsSkippedWithoutASetUpOrAnAddress(t *testing.T) {
	both, colleague := Channels{Email: true, Chat: true}, Member{ExternalID: "1", Email: "a@example.org"}
	starts := func(c Channels, m Member, email, chat DeliveryStatus) {
		t.Helper()
		equal(t, c.Deliveries(m), []Delivery{{Channel: ByEmail, Status: email}, {Channel: ByChat, Status: chat}})
	}
	starts(both, colleague, DeliveryPending, DeliveryPending)
	starts(both, Member{ExternalID: "1"}, DeliverySkipped, DeliveryPending)
	starts(both, Member{}, DeliverySkipped, DeliverySkipped)
	starts(Channels{}, colleague, DeliverySkipped, DeliverySkipped)
}

func TestRetriesBackOffAndStopAfterAnHour(t *testing.T) {
	var waits []int
	now := noon
	for at, ok := RetryAt(1, noon, now); ok; at, ok = RetryAt(len(waits)+1, noon, now) {
		waits, now = append(waits, int(at.Sub(now).Seconds())), at
	}
	equal(t, waits, []int{2, 4, 8, 16, 32, 64, 128, 256, 512, 600, 600, 600, 600, 178})

	for attempts, want := range map[int]time.Duration{0: 2 * time.Second, 1000: 10 * time.Minute} {
		at, _ := RetryAt(attempts, noon, noon)
		equal(t, at.Sub(noon), want)
	}
}
