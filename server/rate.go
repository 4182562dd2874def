package server

import (
	"time"

	lru "github.com/hashicorp/golang-lru/v2"
	"golang.org/x/time/rate"

	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/resolvers"
)

// uploads is spent by each multipart request, before its body is read. It lets a holiday's photos into an album in one go.
var uploads = &resolvers.Rate{Name: "uploads", Burst: 500, Every: time.Second}

const bucketsKept = 100_000

type bucketKey struct {
	rate    *resolvers.Rate
	spender string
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

// spend takes one from the caller's bucket. A nil rate is no limit.
func (r *rates) spend(request *resolvers.Request, a *resolvers.Rate) error {
	return r.limit(request, a, true)
}

// limit refuses a caller whose bucket is empty, and takes from it only if told to.
func (r *rates) limit(request *resolvers.Request, a *resolvers.Rate, spend bool) error {
	if r == nil || a == nil || request.Caller.Platform && !a.ByAddress {
		return nil
	}
	key := bucketKey{rate: a, spender: request.Caller.MemberID}
	if a.ByAddress || key.spender == "" {
		key.spender = request.Address
	}
	bucket, known := r.buckets.Get(key)
	if !known {
		bucket = rate.NewLimiter(rate.Every(a.Every), a.Burst)
		if earlier, raced, _ := r.buckets.PeekOrAdd(key, bucket); raced {
			bucket = earlier
		}
	}
	if spend && !bucket.Allow() || !spend && bucket.Tokens() < 1 {
		// The bucket may have filled since it was asked, so the wait has a floor.
		wait := max(time.Duration((1-bucket.Tokens())*float64(a.Every)), time.Millisecond)
		return model.RateLimitedFor(wait, "Too many %s: the limit is %d at once, then one every %s.", a.Name, a.Burst, a.Every)
	}
	return nil
}
