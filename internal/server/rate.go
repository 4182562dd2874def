package server

import (
	"cmp"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"
	"golang.org/x/time/rate"

	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/resolvers"
)

// allowance is a token bucket: `burst` at once, then one each `every`.
type allowance struct {
	name  string
	burst int
	every time.Duration
	// byAddress is for what one can do without an account, or could get round with a new one.
	byAddress bool
}

// Those by address leave room for twelve people behind one router, several times over.
var (
	signUps     = &allowance{name: "sign-ups", burst: 60, every: 10 * time.Second, byAddress: true}
	codeGuesses = &allowance{name: "tries of a code", burst: 200, every: time.Second, byAddress: true}
	invitations = &allowance{name: "invitations", burst: 30, every: 20 * time.Second}
	chat        = &allowance{name: "chat messages", burst: 20, every: 500 * time.Millisecond}
	moves       = &allowance{name: "moves", burst: 200, every: 25 * time.Millisecond}
	uploads     = &allowance{name: "photos", burst: 20, every: 5 * time.Second}
	changes     = &allowance{name: "changes", burst: 200, every: 100 * time.Millisecond}
)

// Mutations that are not listed count as changes.
var allowances = map[string]*allowance{
	"signUp": signUps, "signIn": codeGuesses, "joinRoom": codeGuesses, "roomByCode": codeGuesses,
	"inviteMember": invitations, "postMessage": chat,
	"grabPiece": moves, "movePiece": moves, "rotatePiece": moves, "placeTile": moves,
}

const bucketsKept = 100_000

type bucketKey struct {
	allowance *allowance
	spender   string
}

// rates keeps this node's buckets. A nil one limits nothing.
type rates struct {
	buckets *lru.Cache[bucketKey, *rate.Limiter]
}

func newRates(off bool) *rates {
	if off {
		return nil
	}
	buckets, _ := lru.New[bucketKey, *rate.Limiter](bucketsKept) // It fails only for a size below 1.
	return &rates{buckets: buckets}
}

func (r *rates) spendOnField(request *resolvers.Request, rootType, field string) error {
	a := allowances[field]
	if rootType == "Mutation" {
		a = cmp.Or(a, changes)
	}
	if a == nil {
		return nil
	}
	return r.spend(request, a)
}

func (r *rates) spend(request *resolvers.Request, a *allowance) error {
	if r == nil || request.Caller.Platform && !a.byAddress {
		return nil
	}
	key := bucketKey{allowance: a, spender: request.Caller.MemberID}
	if a.byAddress || key.spender == "" {
		key.spender = request.Address
	}
	bucket, known := r.buckets.Get(key)
	if !known {
		bucket = rate.NewLimiter(rate.Every(a.every), a.burst)
		if earlier, raced, _ := r.buckets.PeekOrAdd(key, bucket); raced {
			bucket = earlier
		}
	}
	if !bucket.Allow() {
		return model.Errorf(model.RateLimited, "Too many %s: the limit is %d at once, then one every %s.", a.name, a.burst, a.every)
	}
	return nil
}
