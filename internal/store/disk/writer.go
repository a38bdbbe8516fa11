package disk

import (
	"slices"
	"strings"
	"sync"
	"time"

	"upright/internal/background"
)

const retryInterval = 10 * time.Second

// Writer does the writing off the frame loop, one job at a time and in order. A
// job that fails is kept and tried again, so it must be safe to repeat.
type Writer struct {
	FS
	worker *background.Task[struct{}]
	wake   chan struct{}
	stop   chan struct{}

	running sync.Mutex // held while jobs run

	mutex   sync.Mutex
	waiting []job
	failed  []job
	said    map[string]bool
	notices []string
}

type job struct {
	key string
	run func() error
}

// NewWriter starts a writer, which must be closed.
func NewWriter(fsys FS) *Writer {
	w := &Writer{FS: fsys, wake: make(chan struct{}, 1), stop: make(chan struct{}), said: map[string]bool{}}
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
			w.keep(j)
			cause, _, _ := strings.Cut(err.Error(), "\n")
			w.Say("write", "Cannot save ("+cause+"). Play goes on, and saving will be tried again.")
		}
	}
	return allDone
}

func (w *Writer) keep(failed job) {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	if !slices.ContainsFunc(w.waiting, func(j job) bool { return j.key == failed.key }) {
		w.failed = append(w.failed, failed)
	}
}

// Say leaves a notice for the player, unless there has been one on this topic.
func (w *Writer) Say(topic, notice string) {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	if !w.said[topic] {
		w.said[topic], w.notices = true, append(w.notices, notice)
	}
}

// Notices returns what has been said since the last call. Call it on every
// frame: it is also where a job's panic surfaces.
func (w *Writer) Notices() []string {
	w.worker.Poll()
	w.mutex.Lock()
	defer w.mutex.Unlock()
	notices := w.notices
	w.notices = nil
	return notices
}

// Close gives every job a last try.
func (w *Writer) Close() {
	close(w.stop)
	w.worker.Wait()
	w.Flush()
}
