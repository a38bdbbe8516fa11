package game

// Event is something that happened in play, for medals, statistics and coaching.
// It is a pointer to a struct that embeds Outcome: one of those below, or one of
// the game's own. No rule reads an event.
type Event interface {
	Result() Outcome
}

// Outcome is what an event did to a player's standing. Over a game, the outcomes
// add up to every change of score and of lives.
type Outcome struct {
	Player int // from 0
	Points int
	Lives  int // gained, or below 0 lost
}

// Result implements Event.
func (o Outcome) Result() Outcome { return o }

// The events that mean the same in every game.
type (
	// ShotFired is one press of the trigger that fired, with however many barrels.
	ShotFired struct {
		Outcome
		Shots int
	}
	// LifeLost has a short name for its cause, such as the kind of an enemy.
	LifeLost struct {
		Outcome
		Cause string
	}
	// LifeGained is an extra life.
	LifeGained struct{ Outcome }
	// LivesCashed trades all of a winner's lives for points. It is not a death.
	LivesCashed struct{ Outcome }
	// LevelCleared comes once for each player who clears a level, before the next begins.
	LevelCleared struct {
		Outcome
		Level int
	}
	// Bonus is points that no other event accounts for.
	Bonus struct {
		Outcome
		Reason string
	}
)

// EventSource is a Game that says what happens in it.
type EventSource interface {
	// Events returns what happened in the last Step, in order. The slice and the
	// events are valid until the next Step.
	Events() []Event
}

// EventLog collects one tick's events. A game that embeds it is an EventSource.
type EventLog struct {
	events []Event // this tick's, and after them earlier ones to be used again
	count  int
}

// ClearEvents forgets the last tick's events. Step calls it first.
func (l *EventLog) ClearEvents() { l.count = 0 }

// Events implements EventSource.
func (l *EventLog) Events() []Event { return l.events[:l.count:l.count] }

// Emit adds an event to a log. It reuses the memory of an earlier tick's event of
// the same type, so that steady play allocates nothing.
func Emit[E any, P interface {
	*E
	Event
}](log *EventLog, event E) {
	spare := log.count
	for spare < len(log.events) && !is[P](log.events[spare]) {
		spare++
	}
	if spare == len(log.events) {
		log.events = append(log.events, P(new(E)))
	}
	*log.events[spare].(P) = event
	log.events[log.count], log.events[spare] = log.events[spare], log.events[log.count]
	log.count++
}

func is[T any](event Event) bool {
	_, ok := event.(T)
	return ok
}

// Events returns what happened in the last Step, or nil if the game does not say.
func (m *Match) Events() []Event {
	if source, ok := m.Game.(EventSource); ok {
		return source.Events()
	}
	return nil
}
