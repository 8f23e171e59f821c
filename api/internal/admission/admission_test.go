package admission

import (
	"net/netip"
	"testing"
	"testing/synctest"
	"time"
)

func TestCallersAreServedAlternately(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		queue, served := NewQueue(1, 9, 0, time.Minute), make(chan byte)
		named := func(name byte) Caller { return CallerWith([32]byte{name}) }
		_ = queue.Take(t.Context(), named('a'))
		for _, name := range []byte("aaabbbc") {
			go func() {
				if queue.Take(t.Context(), named(name)) == nil {
					served <- name
				}
			}()
			synctest.Wait()
		}
		order := []byte("a")
		for range 7 {
			queue.Give(named(order[len(order)-1]))
			order = append(order, <-served)
		}
		if queue.Give(named('a')); string(order) != "abcababa" || len(queue.shares) != 0 {
			t.Errorf("served %s, and %d callers are still kept", order, len(queue.shares))
		}
	})
}

func TestRateLimiterRefillsAndStaysSmall(t *testing.T) {
	limiter, now, regular := NewRateLimiter(6, 1), time.Now(), Caller{}
	for _, step := range []struct{ at, wait int }{{0, 0}, {4, 6}, {5, 5}, {10, 0}} {
		if wait := limiter.Take(regular, now.Add(time.Duration(step.at)*time.Second)); wait.Round(time.Second).Seconds() != float64(step.wait) {
			t.Errorf("at second %d: wait %v, want %d s", step.at, wait, step.wait)
		}
	}
	now = now.Add(10 * time.Second)
	for i := range 3 * callersPerGeneration {
		if limiter.Take(CallerAt(netip.AddrFrom4([4]byte{10, byte(i >> 16), byte(i >> 8), byte(i)})), now); i%1000 == 0 && limiter.Take(regular, now) == 0 {
			t.Fatal("a crowd of others freed a limited caller")
		}
	}
	if held := len(limiter.recent) + len(limiter.older); held > 2*callersPerGeneration {
		t.Errorf("it holds %d callers", held)
	}
}
