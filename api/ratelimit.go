package api

import (
	"sync"
	"time"

	"golang.org/x/time/rate"
)

// callersPerGeneration bounds the limiter's memory to some 25 MB.
const callersPerGeneration = 50_000

// rateLimiter gives each caller a token bucket. Callers who stay away for a
// whole generation of others are forgotten.
type rateLimiter struct {
	perMinute, burst int

	mu            sync.Mutex
	recent, older map[caller]*rate.Limiter
}

func newRateLimiter(perMinute, burst int) *rateLimiter {
	return &rateLimiter{perMinute: perMinute, burst: burst, recent: map[caller]*rate.Limiter{}}
}

// take admits one request, or says how long it must wait. A refused one costs nothing.
func (l *rateLimiter) take(who caller, now time.Time) (wait time.Duration) {
	if l.perMinute == 0 {
		return 0
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	turn := l.bucket(who).ReserveN(now, 1)
	if wait = turn.DelayFrom(now); wait > 0 {
		turn.CancelAt(now)
	}
	return wait
}

func (l *rateLimiter) bucket(who caller) *rate.Limiter {
	if bucket, known := l.recent[who]; known {
		return bucket
	}
	bucket, known := l.older[who]
	if !known {
		bucket = rate.NewLimiter(rate.Limit(l.perMinute)/60, l.burst)
	}
	if len(l.recent) == callersPerGeneration {
		l.older, l.recent = l.recent, map[caller]*rate.Limiter{}
	}
	l.recent[who] = bucket
	return bucket
}
