package server

import (
	"context"
	"errors"
	"fmt"
	"testing"
	"testing/synctest"
	"time"
)

func TestUploadsKeepWithinTheirMemoryAtTheCostOfTheHeaviest(t *testing.T) {
	var u uploads
	cut := map[string]int{}
	stall := func(from string, chunks int) {
		one := &upload{from: from, interrupt: func() { cut[from]++ }}
		u.begin(one)
		for range chunks {
			u.grow(one)
		}
	}
	stall("light", 1)
	for i := range 500 {
		stall(fmt.Sprint("heavy", i%10), 32)
		if u.bytes > maxUploadBytes {
			t.Fatalf("%d bytes are held", u.bytes)
		}
	}
	if cut["light"] > 0 || len(cut) != 10 {
		t.Errorf("these were cut off: %v", cut)
	}
}

func TestOneAddressCannotFillTheQueueOrKeepAnotherWaiting(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		q := newQueue(Limits{Verifiers: 1, Queue: 8})
		results := make(chan error, 100)
		play := func() error {
			time.Sleep(time.Second)
			return nil
		}
		for range cap(results) {
			go func() { results <- q.run(t.Context(), "greedy", play) }()
		}
		synctest.Wait()
		if len(results) != 92 || !errors.Is(<-results, errQueueFull) {
			t.Errorf("%d were refused", len(results))
		}
		ctx, cancel := context.WithTimeout(t.Context(), 1500*time.Millisecond)
		defer cancel()
		if err := q.run(ctx, "other", play); err != nil {
			t.Error(err)
		}
		time.Sleep(time.Minute)
		synctest.Wait()
		if q.taken != 0 || len(q.lanes) != 0 {
			t.Errorf("%d places and %d lanes are left", q.taken, len(q.lanes))
		}
	})
}

func TestOverrunsForgetTheCheapestFirst(t *testing.T) {
	var o overruns
	now, costly := time.Now(), digest{2: 1}
	o.add(costly, time.Minute, now)
	for i := range 2 * maxOverruns {
		o.add(digest{byte(i), byte(i >> 8)}, time.Second, now)
	}
	if len(o.files) > maxOverruns || o.spent(costly, now) != time.Minute {
		t.Errorf("%d are kept, and the costly one has %v", len(o.files), o.spent(costly, now))
	}
}
