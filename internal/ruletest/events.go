package ruletest

import (
	"errors"
	"fmt"
	"slices"
	"testing"

	"upright/gamestate/game"
)

// Audit checks that a match's events account for all that happens to its players.
type Audit struct {
	match    *game.Match
	standing [game.MaxPlayers]game.Standing // as the events have it
	cleared  [game.MaxPlayers]int           // the last level, or 0
}

// NewAudit starts from the match as it stands.
func NewAudit(match *game.Match) *Audit {
	return &Audit{match: match, standing: match.Status().Players}
}

// Tick checks the tick that has just been played.
func (a *Audit) Tick() error {
	if _, ok := a.match.Game.(game.EventSource); !ok {
		return errors.New("the game has no events")
	}
	for _, event := range a.match.Events() {
		if err := a.add(event); err != nil {
			return fmt.Errorf("tick %d: %+v %w", a.match.Tick(), event, err)
		}
	}
	for player, actual := range a.match.Status().Players {
		expected := &a.standing[player]
		// A player who is brought back into a game for two catches up with the other.
		// Waves and the like are not levels that are cleared.
		if a.cleared[player] == expected.Level || a.match.Options.Together || a.match.Rules.ProgressWord != "" {
			expected.Level = actual.Level
		}
		if a.match.Rules.Timed {
			expected.Lives = actual.Lives // the match tops them up
		}
		if actual != *expected {
			return fmt.Errorf("tick %d: player %d has %+v, but the events give %+v", a.match.Tick(), player+1, actual, *expected)
		}
	}
	return nil
}

func (a *Audit) add(event game.Event) error {
	outcome := event.Result()
	a.standing[outcome.Player].Score += int64(outcome.Points)
	a.standing[outcome.Player].Lives += outcome.Lives

	lost, isLoss := event.(*game.LifeLost)
	_, isGain := event.(*game.LifeGained)
	_, isCashed := event.(*game.LivesCashed)
	if (isLoss || isCashed) != (outcome.Lives < 0) || isGain != (outcome.Lives > 0) {
		return errors.New("breaks the rule that LifeLost, LifeGained and LivesCashed change the lives, and nothing else does")
	}
	if isCashed && (outcome.Points <= 0 || a.standing[outcome.Player].Lives != 0) {
		return errors.New("does not trade all of the lives for points")
	}
	if isLoss && lost.Cause == "" {
		return errors.New("has no cause")
	}
	if cleared, ok := event.(*game.LevelCleared); ok {
		if cleared.Level <= a.cleared[outcome.Player] {
			return errors.New("has come before")
		}
		a.cleared[outcome.Player] = cleared.Level
	}
	return nil
}

// EventsOf returns copies of the last tick's events of one type.
func EventsOf[E any](source game.EventSource) (events []E) {
	for _, event := range source.Events() {
		if e, ok := any(event).(*E); ok {
			events = append(events, *e)
		}
	}
	return events
}

// Expect checks the last tick's events of one type.
func Expect[E comparable](t *testing.T, source game.EventSource, want ...E) {
	t.Helper()
	if got := EventsOf[E](source); !slices.Equal(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
}
