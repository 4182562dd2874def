package server

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/jogak-game/jogak/internal/account"
	"github.com/jogak-game/jogak/resolvers"
)

func TestABriskEveningNeverEmptiesABucket(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		rates := newRates(false)
		everyone := func(times int, field string) {
			for person := range 12 {
				request := &resolvers.Request{Caller: account.Caller{MemberID: fmt.Sprint(person)}, Address: "192.0.2.1"}
				for range times {
					if err := rates.spend(request, resolvers.RootField(field).Rate); err != nil {
						t.Fatal(err)
					}
				}
			}
		}
		for range 3 {
			// A new room, for which everyone mistypes the code, signs up on two devices and invites the rest.
			everyone(2, "signUp")
			everyone(10, "joinRoom")
			everyone(11, "inviteMember")
			// Twenty minutes in which nobody stops dragging, and a stalled network lets 5 seconds' worth through at once.
			for second := range 20 * 60 {
				everyone(1, "postMessage")
				everyone(1, "peekOriginal")
				everyone(3, "rotatePiece")
				if time.Sleep(time.Second); second%5 == 0 {
					everyone(5*20, "movePiece")
				}
			}
		}
	})
}

func TestARefusalSaysExactlyHowLongToWait(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		rates, request := newRates(false), &resolvers.Request{Address: "192.0.2.1"}
		tries := &resolvers.Rate{Name: "tries", Burst: 1, Every: 10 * time.Second}
		if err := rates.spend(request, tries); err != nil {
			t.Fatal(err)
		}
		time.Sleep(2500*time.Millisecond + 300*time.Microsecond)
		for _, spend := range []bool{true, false} {
			w := httptest.NewRecorder()
			writeFailure(w, httptest.NewRequest(http.MethodGet, "/", nil), rates.limit(request, tries, spend))
			if w.Code != http.StatusTooManyRequests || w.Header().Get("Retry-After") != "8" || !strings.Contains(w.Body.String(), `"retryAfterMs":7500}`) {
				t.Errorf("got %d, Retry-After %q and %s", w.Code, w.Header().Get("Retry-After"), w.Body)
			}
		}
		if time.Sleep(7499 * time.Millisecond); rates.spend(request, tries) == nil {
			t.Error("it was allowed a millisecond early")
		}
		if time.Sleep(time.Millisecond); rates.spend(request, tries) != nil {
			t.Error("it was refused after the wait")
		}
	})
}
