package medals

import (
	"errors"
	"maps"
	"slices"

	"upright/gamestate/game"
	"upright/internal/store/disk"
)

// RecentScores is how many are kept for each rule set.
const RecentScores = 30

// Key names a medal, as in "swarm/first-flight".
type Key string

// KeyOf returns the key of one of a title's medals.
func KeyOf(title *game.Title, medal *game.Medal) Key { return Key(title.ID + "/" + medal.ID) }

// Record is how far any game has come towards a medal.
type Record struct {
	Best   int     `json:"best"`
	Earned *Earned `json:"earned,omitempty"`
}

// Earned says which game earned a medal, and when.
type Earned struct {
	Game    string   `json:"game"` // its ID, which names its replay
	Date    string   `json:"date"` // for show only, and "" if it is not known
	Tick    int      `json:"tick"`
	Player  int      `json:"player,omitempty"`
	Assists []string `json:"assists,omitempty"`
}

// improves reports whether a record earns the medal for the first time, or for the first time with no assist.
func (r Record) improves(old Record) bool {
	return r.Earned != nil && (old.Earned == nil || len(old.Earned.Assists) > 0 && len(r.Earned.Assists) == 0)
}

// Totals are the lifetime figures of a title.
type Totals struct {
	Games         int   `json:"games"`
	Wins          int   `json:"wins"`
	Ticks         int64 `json:"ticks"`
	Points        int64 `json:"points"`
	Shots         int64 `json:"shots"`
	LivesLost     int   `json:"lives_lost"`
	LevelsCleared int   `json:"levels_cleared"`
}

func (t Totals) plus(more Totals) Totals {
	return Totals{
		Games: t.Games + more.Games, Wins: t.Wins + more.Wins, Ticks: t.Ticks + more.Ticks, Points: t.Points + more.Points,
		Shots: t.Shots + more.Shots, LivesLost: t.LivesLost + more.LivesLost, LevelsCleared: t.LevelsCleared + more.LevelsCleared,
	}
}

// Score is that of one finished game.
type Score struct {
	Points int64  `json:"points"`
	Date   string `json:"date"`
}

// Trophies is the contents of the file.
type Trophies struct {
	Format int            `json:"format"`
	Medals map[Key]Record `json:"medals"`
	// Totals is by title, and Recent by GAME/RULES, with the oldest first.
	Totals map[string]Totals  `json:"totals"`
	Recent map[string][]Score `json:"recent"`
	// Counted has the IDs of the games that are in those, so that none is added twice.
	Counted []string `json:"counted"`
}

func noTrophies() Trophies {
	return Trophies{Format: format, Medals: map[Key]Record{}, Totals: map[string]Totals{}, Recent: map[string][]Score{}, Counted: []string{}}
}

func parse(file []byte) (t Trophies, err error) {
	err = disk.UnmarshalFormat(file, format, &t)
	if err == nil && (t.Medals == nil || t.Totals == nil || t.Recent == nil) {
		err = errors.New(`it lacks "medals", "totals" or "recent"`)
	}
	return t, err
}

// Of returns a medal's record.
func (t *Trophies) Of(title *game.Title, medal *game.Medal) Record {
	return t.Medals[KeyOf(title, medal)]
}

// Count is how many of a title's medals have been earned.
func (t *Trophies) Count(title *game.Title) (earned int) {
	for _, medal := range title.Medals {
		if t.Of(title, medal).Earned != nil {
			earned++
		}
	}
	return earned
}

// Add returns the medals that a game has improved. Adding it again changes nothing.
func (t *Trophies) Add(g Game) (improved []Key) {
	for key, record := range g.records {
		old := t.Medals[key]
		if record.improves(old) {
			old.Earned = record.Earned
			improved = append(improved, key)
		}
		old.Best = max(old.Best, record.Best)
		t.Medals[key] = old
	}
	if g.totals == nil || slices.Contains(t.Counted, g.ID) {
		return improved
	}
	t.Counted = append(t.Counted, g.ID)
	if g.totals.Games == 0 {
		return improved
	}
	options := g.Recording.Options
	t.Totals[options.Game] = t.Totals[options.Game].plus(*g.totals)
	if g.score != nil {
		id := options.Game + "/" + options.Rules
		recent := t.Recent[id]
		recent = append(recent, *g.score)
		t.Recent[id] = recent[max(len(recent)-RecentScores, 0):]
	}
	return improved
}

// games lists those that hold a medal.
func (t *Trophies) games() (ids []string) {
	for record := range maps.Values(t.Medals) {
		if record.Earned != nil {
			ids = append(ids, record.Earned.Game)
		}
	}
	return ids
}
