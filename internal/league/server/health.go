package server

import (
	"context"
	"os"
	"sync"
	"sync/atomic"
	"time"
)

const (
	// restFactor is how many times as long as a check took must pass before the next.
	restFactor = 20
	// patience is how long a question waits for a check. A longer one answers a later question.
	patience = time.Second
)

// health is what is known of damage to an open database. Damage, once found, stays.
type health struct {
	damage atomic.Pointer[damage]

	mutex     sync.Mutex
	checked   os.FileInfo // the file, as it last passed
	notBefore time.Time
	running   chan struct{} // closed when the check in hand ends; nil if there is none
	cancel    context.CancelFunc
}

// note passes an error on, and remembers it if it shows damage.
func (h *health) note(err error) error {
	if found := asDamage(err); found != nil {
		h.damage.CompareAndSwap(nil, found)
	}
	return err
}

func (h *health) passed(path string) { h.checked, _ = os.Stat(path) }

// recheck looks at the database again if its file has changed, which a checkpoint does, but so does a copy over it.
func (h *health) recheck(path string) {
	if done := h.start(path); done != nil {
		select {
		case <-done:
		case <-time.After(patience):
		}
	}
}

func (h *health) start(path string) (done chan struct{}) {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	now, err := os.Stat(path)
	if err != nil || !os.SameFile(now, h.checked) {
		h.damage.CompareAndSwap(nil, &damage{"its file was removed or replaced while in use"})
		return nil
	}
	unchanged := now.Size() == h.checked.Size() && now.ModTime().Equal(h.checked.ModTime())
	if unchanged || h.running != nil || time.Now().Before(h.notBefore) {
		return h.running
	}
	ctx, cancel := context.WithCancel(context.Background())
	done = make(chan struct{})
	h.running, h.cancel = done, cancel
	go func() {
		defer close(done)
		defer cancel()
		began := time.Now()
		err := h.note(examine(ctx, path, "mode=ro", checkStructure))
		h.mutex.Lock()
		defer h.mutex.Unlock()
		h.running, h.notBefore = nil, time.Now().Add(restFactor*time.Since(began))
		if err == nil {
			h.checked = now
		}
	}()
	return done
}

// stop waits for the check in hand to give up.
func (h *health) stop() {
	h.mutex.Lock()
	running, cancel := h.running, h.cancel
	h.mutex.Unlock()
	if running != nil {
		cancel()
		<-running
	}
}
