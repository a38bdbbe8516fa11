package server

import (
	"context"
	"net/http"
	"sync"
)

var errQueueFull = refuseForNow(http.StatusServiceUnavailable, "the league is checking too many games: try again shortly")

// queue has the games that have arrived whole take turns at the verifiers. Each address waits in
// a lane of its own first, so that one with many games delays another by only a few.
type queue struct {
	places, placesEach int
	verifiers          chan struct{} // a token is a game that is being played

	mutex sync.Mutex
	taken int
	lanes map[string]*lane
}

type lane struct {
	taken int
	front chan struct{} // a token is a game that may ask for a verifier
}

func newQueue(limits Limits) *queue {
	places := limits.Verifiers + limits.Queue
	keptForOthers := (limits.Queue + 7) / 8
	return &queue{places: places, placesEach: places - keptForOthers, verifiers: make(chan struct{}, limits.Verifiers), lanes: map[string]*lane{}}
}

// run does some work on a verifier, once it is this address's turn.
func (q *queue) run(ctx context.Context, from string, work func() error) error {
	lane := q.join(from)
	if lane == nil {
		return errQueueFull
	}
	defer q.leave(from)
	for _, gate := range []chan struct{}{lane.front, q.verifiers} {
		select {
		case gate <- struct{}{}:
			defer func() { <-gate }()
		case <-ctx.Done():
			return ctx.Err()
		}
	}
	return work()
}

// join returns nil if there is no place.
func (q *queue) join(from string) *lane {
	q.mutex.Lock()
	defer q.mutex.Unlock()
	own := q.lanes[from]
	if own == nil {
		own = &lane{front: make(chan struct{}, cap(q.verifiers))}
	}
	if q.taken >= q.places || own.taken >= q.placesEach {
		return nil
	}
	q.lanes[from] = own
	q.taken++
	own.taken++
	return own
}

func (q *queue) leave(from string) {
	q.mutex.Lock()
	defer q.mutex.Unlock()
	q.taken--
	q.lanes[from].taken--
	if q.lanes[from].taken == 0 {
		delete(q.lanes, from)
	}
}
