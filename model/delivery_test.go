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
	for at, ok := RetryAt(1, noon, now, 0); ok; at, ok = RetryAt(len(waits)+1, noon, now, 0) {
		waits, now = append(waits, int(at.Sub(now).Seconds())), at
	}
	equal(t, waits, []int{2, 4, 8, 16, 32, 64, 128, 256, 512, 600, 600, 600, 600, 178})

	for attempts, want := range map[int]time.Duration{0: 2 * time.Second, 1000: 10 * time.Minute} {
		at, _ := RetryAt(attempts, noon, noon, 0)
		equal(t, at.Sub(noon), want)
	}
}

func TestAReceiverMayAskForALongerWaitOfUpToADay(t *testing.T) {
	for asked, want := range map[time.Duration]time.Duration{
		time.Second: 2 * time.Second, time.Minute: time.Minute, 2 * time.Hour: 2 * time.Hour, 1000 * time.Hour: 24 * time.Hour,
	} {
		at, ok := RetryAt(1, noon, noon, asked)
		equal(t, []any{at.Sub(noon), ok}, []any{want, true})
	}
}
