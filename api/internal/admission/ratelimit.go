package admission

import (
	"sync"
	"time"

	"golang.org/x/time/rate"
)

// callersPerGeneration bounds the limiter's memory to some 25 MB.
const callersPerGeneration = 50_000

// RateLimiter gives each caller a token bucket. Callers who stay away for a
// whole generation of others are forgotten.
type RateLimiter struct {
	perMinute, burst int

	mu            sync.Mutex
	recent, older map[Caller]*rate.Limiter
}

// NewRateLimiter admits everyone if perMinute is 0.
func NewRateLimiter(perMinute, burst int) *RateLimiter {
	return &RateLimiter{perMinute: perMinute, burst: burst, recent: map[Caller]*rate.Limiter{}}
}

// Take admits one request, or says how long it must wait. A refused one costs nothing.
func (l *RateLimiter) Take(who Caller, now time.Time) (wait time.Duration) {
	if l.perMinute == 0 {
		return 0
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	token := l.bucket(who).ReserveN(now, 1)
	if wait = token.DelayFrom(now); wait > 0 {
		token.CancelAt(now)
	}
	return wait
}

func (l *RateLimiter) bucket(who Caller) *rate.Limiter {
	if bucket, known := l.recent[who]; known {
		return bucket
	}
	bucket, known := l.older[who]
	if !known {
		bucket = rate.NewLimiter(rate.Limit(l.perMinute)/60, l.burst)
	}
	if len(l.recent) == callersPerGeneration {
		l.older, l.recent = l.recent, map[Caller]*rate.Limiter{}
	}
	l.recent[who] = bucket
	return bucket
}
