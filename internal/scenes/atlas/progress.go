package atlas

import (
	"fmt"

	"upright/gamestate/game"
	"upright/internal/lineup"
	"upright/internal/replay"
	"upright/internal/store/trials"
)

// records is a trials.Store, or on a machine that many share a trials.Book, which lasts until the map is left.
type records interface {
	Find(trials.Key) (record trials.Record, cleared bool)
	Add(trials.Key, trials.Record)
	Ghost(trials.Key) *replay.Replay
}

// progress is how far one player has come on one map. Levels count from 1, and regions from 0.
type progress struct {
	*Scenes
	offering lineup.Offering
	atlas    *game.Atlas
	levels   []level
	records  records
	reached  int // outside the map
}

// level is one trial, and what has been done on it.
type level struct {
	game.Trial
	trials.Record
	number  int
	label   string // as in "Stage 3"
	options game.Options
	cleared bool
}

func (s *Scenes) newProgress(o lineup.Offering) *progress {
	p := &progress{Scenes: s, offering: o, atlas: o.Rules.Atlas, records: trials.Book{}, reached: s.Sessions.Reached(o.ID())}
	if s.Policy.OnePerson {
		p.records = s.Trials
	}
	// Every try has the same seed, and so the same field as its ghost.
	options := game.Defaults(o.Title, o.Rules).With(p.atlas.Switch, 1)
	for i, trial := range p.atlas.Trials() {
		options.Level = i + 1
		l := level{Trial: trial, number: i + 1, label: fmt.Sprint(o.Title.LevelLabel(o.Rules), " ", i+1), options: options}
		l.Record, l.cleared = p.records.Find(l.key())
		p.levels = append(p.levels, l)
	}
	return p
}

func (l *level) key() trials.Key { return trials.KeyOf(l.options) }
func (l *level) medal() medal    { return medalFor(l.Ticks, l.Trial) }

func (p *progress) level(number int) *level { return &p.levels[number-1] }
func (p *progress) last() int               { return len(p.levels) }
func (p *progress) perRegion() int          { return len(p.levels) / len(p.atlas.Regions) }
func (p *progress) regionOf(number int) int { return (number - 1) / p.perRegion() }

func (p *progress) levelsOf(region int) []level {
	return p.levels[region*p.perRegion():][:p.perRegion()]
}

func (p *progress) isOpen(number int) bool {
	return number <= p.reached || p.level(number).cleared || p.level(number-1).cleared
}

// firstToClear returns the number of the first of some levels that is not cleared, or else of the last.
func firstToClear(levels []level) int {
	for _, l := range levels {
		if !l.cleared {
			return l.number
		}
	}
	return levels[len(levels)-1].number
}

// clear notes a win, which also counts as reaching the next level.
func (p *progress) clear(l *level, won trials.Record) {
	p.records.Add(l.key(), won)
	l.Record, l.cleared = p.records.Find(l.key())
	if p.Policy.OnePerson {
		p.Sessions.Reach(p.offering.ID(), min(l.number+1, p.last()))
	}
}

type totals struct {
	cleared, prizes int
	medals          [gold + 1]int // each level counts under its best
}

func (p *progress) totals() (t totals) {
	for _, l := range p.levels {
		t.medals[l.medal()]++
		if l.cleared {
			t.cleared++
		}
		if l.Prize {
			t.prizes++
		}
	}
	return t
}
