package disk

import (
	"slices"
	"strings"
	"sync"
	"time"

	"upright/internal/background"
	"upright/internal/notice"
)

const retryInterval = 10 * time.Second

// Writer does the writing off the frame loop, one job at a time and in order. A
// job that fails is kept and tried again, so it must be safe to repeat.
type Writer struct {
	FS
	notices *notice.Queue
	worker  *background.Task[struct{}]
	wake    chan struct{}
	stop    chan struct{}

	running sync.Mutex // held while jobs run

	mutex   sync.Mutex
	waiting []job
	failed  []job
}

type job struct {
	key string
	run func() error
}

// NewWriter starts a writer, which must be closed. It posts one notice when a job first fails.
func NewWriter(fsys FS, notices *notice.Queue) *Writer {
	w := &Writer{FS: fsys, notices: notices, wake: make(chan struct{}, 1), stop: make(chan struct{})}
	w.worker = background.Start(func() struct{} {
		retry := time.NewTicker(retryInterval)
		defer retry.Stop()
		for {
			select {
			case <-w.wake:
				w.runJobs(false)
			case <-retry.C:
				w.runJobs(true)
			case <-w.stop:
				return struct{}{}
			}
		}
	})
	return w
}

// Do queues a job. It takes the place of any with the same key that is not done.
func (w *Writer) Do(key string, run func() error) {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	same := func(j job) bool { return j.key == key }
	w.failed = slices.DeleteFunc(w.failed, same)
	w.waiting = append(slices.DeleteFunc(w.waiting, same), job{key, run})
	select {
	case w.wake <- struct{}{}:
	default:
	}
}

// Flush tries every job now, and reports whether none is left.
func (w *Writer) Flush() bool { return w.runJobs(true) }

func (w *Writer) runJobs(retry bool) (allDone bool) {
	w.running.Lock()
	defer w.running.Unlock()
	w.mutex.Lock()
	jobs := w.waiting
	w.waiting = nil
	if retry {
		jobs, w.failed = append(w.failed, jobs...), nil
	}
	w.mutex.Unlock()

	allDone = true
	for _, j := range jobs {
		if err := j.run(); err != nil {
			allDone = false
			w.keepForRetry(j)
			cause, _, _ := strings.Cut(err.Error(), "\n")
			w.notices.Once("write", "Cannot save ("+cause+"). Play goes on, and saving will be tried again.")
		}
	}
	return allDone
}

func (w *Writer) keepForRetry(failed job) {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	if !slices.ContainsFunc(w.waiting, func(j job) bool { return j.key == failed.key }) {
		w.failed = append(w.failed, failed)
	}
}

// CheckAlive raises a job's panic again. Call it on every frame.
func (w *Writer) CheckAlive() { w.worker.Poll() }

// Close gives every job a last try.
func (w *Writer) Close() {
	close(w.stop)
	w.worker.Wait()
	w.Flush()
}
