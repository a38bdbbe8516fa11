// Package notice carries messages for the player from any goroutine to whoever shows them.
package notice

import "sync"

// Queue holds notices until they are taken. The zero value is ready to use.
type Queue struct {
	mutex   sync.Mutex
	topics  map[string]bool
	waiting []string
}

// Post adds a notice.
func (q *Queue) Post(text string) {
	q.mutex.Lock()
	defer q.mutex.Unlock()
	q.waiting = append(q.waiting, text)
}

// Once adds a notice, unless there has been one on this topic.
func (q *Queue) Once(topic, text string) {
	q.mutex.Lock()
	defer q.mutex.Unlock()
	if q.topics[topic] {
		return
	}
	if q.topics == nil {
		q.topics = map[string]bool{}
	}
	q.topics[topic] = true
	q.waiting = append(q.waiting, text)
}

// Take returns what has been posted since the last call.
func (q *Queue) Take() []string {
	q.mutex.Lock()
	defer q.mutex.Unlock()
	notices := q.waiting
	q.waiting = nil
	return notices
}
