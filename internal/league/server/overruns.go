package server

import (
	"crypto/sha256"
	"maps"
	"sync"
	"time"
)

const (
	// A file is played until it has had a verifier for this many timeouts, and then rests.
	timeoutsEach = 2
	overrunRest  = 24 * time.Hour
	maxOverruns  = 10_000
)

// digest stands for a file's every byte, so that no other file can spend its time.
type digest = [sha256.Size]byte

// overruns remembers the time that went on checks which did not finish.
type overruns struct {
	mutex sync.Mutex
	files map[digest]overrun
}

type overrun struct {
	spent time.Duration
	last  time.Time
}

func (o *overruns) spent(file digest, now time.Time) time.Duration {
	o.mutex.Lock()
	defer o.mutex.Unlock()
	if now.Sub(o.files[file].last) > overrunRest {
		delete(o.files, file)
	}
	return o.files[file].spent
}

func (o *overruns) add(file digest, spent time.Duration, now time.Time) {
	o.mutex.Lock()
	defer o.mutex.Unlock()
	if o.files == nil {
		o.files = map[digest]overrun{}
	}
	// The cheapest are forgotten first.
	for least := time.Millisecond; len(o.files) >= maxOverruns; least *= 2 {
		maps.DeleteFunc(o.files, func(_ digest, one overrun) bool { return one.spent < least })
	}
	o.files[file] = overrun{o.files[file].spent + spent, now}
}
