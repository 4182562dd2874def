package server

import (
	"fmt"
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
