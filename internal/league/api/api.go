// Package api is what the league's server and its clients agree on. docs/league.md describes it.
package api

import (
	"errors"
	"fmt"

	"upright/gamestate/catalog"
	"upright/gamestate/game"
	"upright/internal/daily"
	"upright/internal/replay"
	"upright/internal/store/scores"
)

// The limits of what can be sent.
const (
	MaxBytes = 1 << 20
	MaxTicks = 4 * 60 * 60 * game.TicksPerSecond
	MaxName  = 16 // characters
)

// Entry is one score.
type Entry struct {
	ID     int64        `json:"id"`
	Board  scores.Board `json:"board"`
	Rank   int          `json:"rank,omitempty"` // 0 in a list that is in order of time
	Name   string       `json:"name"`
	Score  int64        `json:"score"`
	Level  int          `json:"level"`
	Date   string       `json:"date"`   // of receipt, in UTC
	Replay string       `json:"replay"` // a path on the server
	// Ticks is the game's length, on a board that ranks equal scores by time.
	Ticks int `json:"ticks,omitempty"`
}

// ReplayPath is where an entry's replay can be downloaded.
func ReplayPath(id int64) string { return fmt.Sprintf("/v1/replays/%d", id) }

// Receipt answers a score that was sent.
type Receipt struct {
	Entry
	// Duplicate is set if the league had the game already.
	Duplicate bool `json:"duplicate"`
}

// Paging says which part of a list an answer holds.
type Paging struct {
	Total int `json:"total"`
	Page  int `json:"page"`
	Pages int `json:"pages"`
}

// Page is part of a board.
type Page struct {
	Board scores.Board `json:"board"`
	Paging
	Entries []Entry `json:"entries"`
}

// Refusal is the body of any answer that is not a success.
type Refusal struct {
	Status int    `json:"-"`
	Reason string `json:"error"`
	// Final is set if sending the same again can never succeed.
	Final bool `json:"final"`
}

func (r *Refusal) Error() string { return r.Reason }

// Eligible says why the league would not take a game, as far as can be told without playing it.
func Eligible(r *replay.Replay) error {
	switch o := r.Options; {
	case r.Ticks() > MaxTicks:
		return errors.New("the game is longer than 4 hours")
	case !r.Result.Finished:
		return errors.New("the game is not finished")
	case o.Players != 1:
		return errors.New("the league takes only one-player games")
	case o.Quiz.Questions != nil || o.Quiz.Name != "":
		return errors.New("the league takes only Bastion's built-in packs")
	case !scores.Ranked(o):
		return whyUnranked(o)
	case r.Result.Scores[0] <= 0:
		return errors.New("the game scored no points")
	}
	return nil
}

func whyUnranked(o game.Options) error {
	if _, err := daily.Of(o); o.Daily != "" && err != nil {
		return err
	}
	if title, rules, err := catalog.Find(o.Game, o.Rules); err == nil && title.IsTwist(rules) && o.Daily == "" {
		return errors.New("a twist is ranked only as a day's challenge")
	}
	return errors.New("the game is not ranked: it had a chosen seed, the autopilot or a practice option")
}
