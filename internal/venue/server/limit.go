package server

import (
	"fmt"
	"math"
	"net/http"
	"net/netip"
	"strconv"
	"sync"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"golang.org/x/time/rate"

	"remit/internal/clob"
	"remit/internal/web"
)

// Limit is a bucket of tokens.
type Limit struct {
	PerSecond rate.Limit
	Burst     int
}

// Limits are how fast callers may ask.
type Limits struct {
	// These are for each wallet, whichever of its keys it uses. An order or a cancel in a batch counts as one.
	Orders, Cancels, Reads, Balances Limit
	// These are for each network address.
	Public, Logins Limit
}

// DefaultLimits let the largest batch through, and all the orders of an agent's largest tick.
var DefaultLimits = Limits{
	Orders: Limit{100, 600}, Cancels: Limit{200, clob.MaxCancels}, Reads: Limit{500, 2000}, Balances: Limit{20, 200},
	Public: Limit{900, 9000}, Logins: Limit{10, 100},
}

// caller is a wallet or a network address, under one limit.
type caller struct {
	limit   *Limit
	wallet  common.Address
	address netip.Addr
}

type buckets struct {
	mu sync.Mutex
	of map[caller]*rate.Limiter
}

func (b *buckets) get(c caller) *rate.Limiter {
	b.mu.Lock()
	defer b.mu.Unlock()
	if b.of == nil {
		b.of = map[caller]*rate.Limiter{}
	}
	bucket := b.of[c]
	if bucket == nil {
		bucket = rate.NewLimiter(c.limit.PerSecond, c.limit.Burst)
		b.of[c] = bucket
	}
	return bucket
}

// sweep drops full buckets, which are as good as new.
func (b *buckets) sweep(now time.Time) {
	b.mu.Lock()
	defer b.mu.Unlock()
	for c, bucket := range b.of {
		if bucket.TokensAt(now) >= float64(c.limit.Burst) {
			delete(b.of, c)
		}
	}
}

// charge takes tokens from the bucket of the request's wallet, or if it has none, of its address.
func (s *Server) charge(r *request, limit *Limit, tokens int) error {
	c := caller{limit: limit}
	if r.key != nil {
		c.wallet = r.key.wallet
	} else {
		c.address = web.Caller(r.Request)
	}
	now, bucket, tokens := s.clock.Now(), s.buckets.get(c), max(tokens, 1)
	allowed := bucket.AllowN(now, tokens)
	left, wait := bucket.TokensAt(now), int64(0)
	if !allowed {
		wait = max(1, int64(math.Ceil((float64(tokens)-left)/float64(limit.PerSecond))))
	}
	// The names are set as Polymarket spells them, which Header.Set would change.
	r.reply[clob.HeaderRemaining] = []string{strconv.Itoa(int(left))}
	r.reply[clob.HeaderReset] = []string{strconv.FormatInt(now.Unix()+wait, 10)}
	r.reply[clob.HeaderTier] = []string{"standard"}
	if allowed {
		return nil
	}
	r.reply.Set("Retry-After", strconv.FormatInt(wait, 10))
	return &refusal{status: http.StatusTooManyRequests, text: fmt.Sprintf("Too Many Requests: the limit is %g a second, in bursts of %d", limit.PerSecond, limit.Burst)}
}

// public admits anyone, within the limit of its address.
func (s *Server) public(serve endpoint) endpoint {
	return func(r *request) (any, error) {
		if err := s.charge(r, &s.Limits.Public, 1); err != nil {
			return nil, err
		}
		return serve(r)
	}
}

// private admits an API key, within its wallet's limit on reads.
func (s *Server) private(serve endpoint) endpoint {
	return s.byKey(func(r *request) (any, error) {
		if err := s.charge(r, &s.Limits.Reads, 1); err != nil {
			return nil, err
		}
		return serve(r)
	})
}
