package main

import (
	"runtime"
	"sync"

	"upright/gamestate/bastion"
	"upright/gamestate/game"
	"upright/gamestate/game/skill"
)

const minute = 60 * game.TicksPerSecond

// result is how one game went.
type result struct {
	score  int64
	level  int // or in Bastion the wave, since its level is the map
	ticks  int
	idle   int // ticks with nothing to do, in a game that says
	won    bool
	capped bool // it was stopped before its end
	deaths []death
}

type death struct {
	level int
	cause string
	lives int
}

// play fills in the results, using every processor.
func (t *table) play(seeds, minutes int) {
	var games sync.WaitGroup
	running := make(chan struct{}, runtime.GOMAXPROCS(0))
	for i := range t.rows {
		r := &t.rows[i]
		r.results = make([]result, seeds)
		for n := range seeds {
			running <- struct{}{}
			games.Go(func() {
				r.results[n] = playOut(t.start(r, n), r.skill, minutes)
				<-running
			})
		}
	}
	games.Wait()
}

// start begins a row's nth game, counted from 0.
func (t *table) start(r *row, n int) *game.Match {
	options := r.options
	options.Seed = uint64(n + 1)
	match, err := game.NewMatch(t.title, t.rules, options)
	if err != nil {
		panic(err) // the request has checked the options
	}
	return match
}

func playOut(match *game.Match, s skill.Skill, minutes int) (r result) {
	pilot := skill.Pilot(match, s)
	for !match.Over() && match.Tick()/minute < minutes {
		if !countsWaves(match.Title) {
			r.level = match.Status().Current().Level
		}
		match.Step(pilot.Next())
		if idler, ok := match.Game.(skill.Idler); ok && idler.Idle() {
			r.idle++
		}
		for _, event := range match.Events() {
			switch event := event.(type) {
			case *bastion.WaveStarted:
				r.level = event.Wave
			case *game.LifeLost:
				r.deaths = append(r.deaths, death{level: r.level, cause: event.Cause, lives: -event.Lives})
			}
		}
	}
	status := match.Status()
	r.score = status.Current().Score
	r.ticks = match.Tick()
	r.won = status.Won
	r.capped = !status.Over
	return r
}

func countsWaves(title *game.Title) bool { return title == bastion.Title }
