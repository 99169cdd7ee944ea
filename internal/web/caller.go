package web

import (
	"net/http"
	"net/netip"
	"strings"
	"sync"
	"time"

	"golang.org/x/time/rate"
)

// Caller is who a request counts against: an IPv4 address, or the /56 that one IPv6 subscriber can have. Only a
// proxy on this machine is believed about whom it speaks for, and only for the hop that it added.
func Caller(r *http.Request) netip.Addr {
	peer, _ := netip.ParseAddrPort(r.RemoteAddr) // those that have none share the zero address
	address := peer.Addr().Unmap()
	if hops := r.Header["X-Forwarded-For"]; len(hops) > 0 && address.IsLoopback() {
		last := hops[len(hops)-1]
		if forwarded, err := netip.ParseAddr(strings.TrimSpace(last[strings.LastIndexByte(last, ',')+1:])); err == nil {
			address = forwarded.Unmap()
		}
	}
	if address.Is6() && !address.IsLoopback() {
		return netip.PrefixFrom(address, 56).Masked().Addr()
	}
	return address
}

// Throttle limits each caller on another machine to so many requests a second, in bursts of ten times that, on
// the paths that start with a prefix.
func Throttle(next http.Handler, perSecond int, prefixes ...string) http.Handler {
	const remembered = 100_000
	var mu sync.Mutex
	buckets := map[netip.Addr]*rate.Limiter{}
	allow := func(caller netip.Addr) bool {
		mu.Lock()
		defer mu.Unlock()
		if len(buckets) == remembered {
			clear(buckets)
		}
		if buckets[caller] == nil {
			buckets[caller] = rate.NewLimiter(rate.Every(time.Second/time.Duration(perSecond)), 10*perSecond)
		}
		return buckets[caller].Allow()
	}
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		for _, prefix := range prefixes {
			if !strings.HasPrefix(r.URL.Path, prefix) {
				continue
			}
			if caller := Caller(r); !caller.IsLoopback() && !allow(caller) {
				w.Header().Set("Retry-After", "1")
				Fail(w, http.StatusTooManyRequests, "Too Many Requests")
				return
			}
		}
		next.ServeHTTP(w, r)
	})
}
