package api

import "upright/internal/store/scores"

// Club is a league's title, and its tables other than the daily ones.
type Club struct {
	Title  string         `json:"title"`
	Boards []scores.Board `json:"boards"`
}

// Try is a name's entry in a day's challenge. Its rank is that in the day's table.
type Try struct {
	Entry
	Assists []string `json:"assists,omitempty"`
	// Points is what it adds to the month's standing.
	Points int `json:"points"`
}

// Day is part of a daily challenge's table.
type Day struct {
	Date string `json:"date"`
	// Board is that of the tries with no assist.
	Board scores.Board `json:"board"`
	Paging
	Tries []Try `json:"entries"`
}

// Standing is how a name has done in a month's challenges.
type Standing struct {
	Rank   int    `json:"rank,omitempty"`
	Name   string `json:"name"`
	Points int    `json:"points"`
	Wins   int    `json:"wins"`
	Days   int    `json:"days"`
}

// Month is part of a month's standing.
type Month struct {
	Month string `json:"month"` // as in 2027-01
	Paging
	Standings []Standing `json:"standings"`
}

// Player is what a name has played.
type Player struct {
	Name string `json:"name"`
	// Bests has its best on each table.
	Bests []Entry `json:"bests"`
	// Month is its standing in this month.
	Month Standing `json:"month"`
	// Paging is that of Entries, which has its games with the newest first.
	Paging
	Entries []Entry `json:"entries"`
}

// Records lists the scores that were the top of their table when they came, with the newest first.
type Records struct {
	Entries []Entry `json:"entries"`
}
