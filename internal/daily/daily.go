// Package daily works out each date's challenge. Every copy of the program must agree on it
// for ever, so nothing here may change what a date gives.
package daily

import (
	"fmt"
	"reflect"
	"time"

	"upright/gamestate/catalog"
	"upright/gamestate/game"
)

const secondsADay = 24 * 60 * 60

// Date is a day in UTC, counted from 1 January 1970.
type Date int

// DateOf returns the day that a time falls on.
func DateOf(t time.Time) Date { return Date(max(t.Unix(), 0) / secondsADay) }

// Parse reads a date such as 2027-01-31.
func Parse(text string) (Date, error) {
	t, err := time.Parse(time.DateOnly, text)
	if err != nil || t.Unix() < 0 {
		return 0, fmt.Errorf("%.20q is not a date from 1970 on: write it like 2027-01-31", text)
	}
	return DateOf(t), nil
}

// Time is the start of the day.
func (d Date) Time() time.Time { return time.Unix(int64(d)*secondsADay, 0).UTC() }

func (d Date) String() string { return d.Time().Format(time.DateOnly) }

// MarshalText lets a date be a key in JSON.
func (d Date) MarshalText() ([]byte, error) { return []byte(d.String()), nil }

// UnmarshalText is Parse.
func (d *Date) UnmarshalText(text []byte) (err error) {
	*d, err = Parse(string(text))
	return err
}

// Challenge is one date's game.
type Challenge struct {
	Date  Date
	Title *game.Title
	Twist *game.RuleSet
	Seed  uint64
}

// On returns a date's challenge.
func On(date Date) Challenge {
	entry := schedule[int(date)%len(schedule)]
	title, twist, _ := catalog.Find(entry.game, entry.twist) // a test finds them all
	random := game.Rand(date)
	return Challenge{Date: date, Title: title, Twist: twist.At(1), Seed: random.Uint64() >> 32}
}

// Options returns those of a ranked try.
func (c Challenge) Options() game.Options {
	options := game.Defaults(c.Title, c.Twist)
	options.Seed, options.Daily = c.Seed, c.Date.String()
	return options
}

// Of returns the challenge that a game claims to be a try at, or says why it is none.
func Of(options game.Options) (Challenge, error) {
	date, err := Parse(options.Daily)
	if err != nil {
		return Challenge{}, err
	}
	challenge := On(date)
	want := challenge.Options()
	// These are marks, which no rule reads.
	want.Autofire, want.Slow, want.Coached = options.Autofire, options.Slow, options.Coached
	want.Autopilot, want.Practice, want.Edited = options.Autopilot, options.Practice, options.Edited
	if !reflect.DeepEqual(options, want) {
		return Challenge{}, fmt.Errorf("this is not the game of %s, which is %s with seed %d", date, challenge.Title.Caption(challenge.Twist), challenge.Seed)
	}
	return challenge, nil
}
