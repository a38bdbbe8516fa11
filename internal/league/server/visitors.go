package server

import (
	"maps"
	"net/http"
	"net/netip"
	"strings"
	"sync"
	"time"

	"golang.org/x/time/rate"
)

// maxVisitors bounds the memory that strangers can take.
const maxVisitors = 100_000

// visitors counts the requests from each address.
type visitors struct {
	mutex    sync.Mutex
	limiters map[string]*rate.Limiter
	swept    time.Time
}

func (v *visitors) allow(address string, perMinute int, now time.Time) bool {
	if perMinute == 0 {
		return true
	}
	v.mutex.Lock()
	defer v.mutex.Unlock()
	if v.limiters == nil {
		v.limiters = map[string]*rate.Limiter{}
	}
	if now.Sub(v.swept) > time.Minute {
		v.swept = now
		maps.DeleteFunc(v.limiters, func(_ string, l *rate.Limiter) bool { return l.TokensAt(now) >= float64(perMinute) })
	}
	if v.limiters[address] == nil && len(v.limiters) >= maxVisitors {
		address = "the crowd"
	}
	if v.limiters[address] == nil {
		v.limiters[address] = rate.NewLimiter(rate.Limit(perMinute)/60, perMinute)
	}
	return v.limiters[address].AllowN(now, 1)
}

// addressOf names who is asking. An IPv6 household has a whole /64.
func (s *Server) addressOf(r *http.Request) string {
	peer, _ := netip.ParseAddrPort(r.RemoteAddr) // net/http always gives this form
	address := peer.Addr()
	// Only the last hop is the proxy's own word. The client may have made up the rest.
	hops := strings.Split(strings.Join(r.Header.Values("X-Forwarded-For"), ","), ",")
	if s.limits.TrustProxy {
		if forwarded, err := netip.ParseAddr(strings.TrimSpace(hops[len(hops)-1])); err == nil {
			address = forwarded
		}
	}
	address = address.Unmap()
	if address.Is6() {
		return netip.PrefixFrom(address, 64).Masked().String()
	}
	return address.String()
}
