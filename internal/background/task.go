// Package background runs work off the frame loop.
package background

import (
	"fmt"
	"runtime/debug"
)

// Task is work on another goroutine. If it panics, the panic is raised again in
// whoever asks for the result. That is the frame loop, which shuts SDL down; a
// panic anywhere else would leave a console with a dead keyboard.
type Task[T any] struct {
	done    chan struct{}
	result  T
	failure string
}

// Start begins the work.
func Start[T any](work func() T) *Task[T] {
	t := &Task[T]{done: make(chan struct{})}
	go func() {
		defer close(t.done)
		defer func() {
			if cause := recover(); cause != nil {
				t.failure = fmt.Sprintf("%v\n\nin the background:\n%s", cause, debug.Stack())
			}
		}()
		t.result = work()
	}()
	return t
}

// Poll returns the result if it is ready.
func (t *Task[T]) Poll() (result T, ready bool) {
	select {
	case <-t.done:
		return t.Wait(), true
	default:
		return result, false
	}
}

// Wait returns the result when it is ready.
func (t *Task[T]) Wait() T {
	<-t.done
	if t.failure != "" {
		panic(t.failure)
	}
	return t.result
}
