// Package cache keeps large pictures for as long as they are in use, so that memory
// does not grow with every stage and game that has been seen.
package cache

import (
	"slices"
	"sync"
	"sync/atomic"
)

// patience is how many frames after the last painting the unused pictures are dropped.
const patience = 60

var (
	frame atomic.Int64

	mutex   sync.Mutex
	held    []*entry
	sweepAt int64 // a frame, or 0 for never
)

// entry is a picture that has been painted.
type entry struct {
	used atomic.Int64 // the last frame
	drop func()
}

// Value is like sync.OnceValue, but Tick may drop the result, which is then painted again
// when it is next wanted. So paint must always make the same picture, and no rule may read it.
func Value[T any](paint func() T) func() T {
	var (
		painting sync.Mutex
		current  atomic.Pointer[T]
	)
	e := &entry{drop: func() { current.Store(nil) }}
	return func() T {
		e.used.Store(frame.Load())
		if picture := current.Load(); picture != nil {
			return *picture
		}
		painting.Lock()
		defer painting.Unlock()
		picture := current.Load()
		if picture == nil {
			picture = new(paint())
			current.Store(picture)
			hold(e)
		}
		return *picture
	}
}

func hold(e *entry) {
	mutex.Lock()
	defer mutex.Unlock()
	held = append(held, e)
	sweepAt = frame.Load() + patience
}

// Tick counts a frame. Soon after a picture is painted, it drops those that have not been wanted
// since, and reports true. Time alone drops nothing, so a game that was paused needs no painting.
func Tick() (swept bool) {
	now := frame.Add(1)
	mutex.Lock()
	defer mutex.Unlock()
	if now != sweepAt {
		return false
	}
	held = slices.DeleteFunc(held, func(e *entry) bool {
		unused := e.used.Load() <= now-patience
		if unused {
			e.drop()
		}
		return unused
	})
	return true
}
