package swarm

import (
	"strings"

	"upright/gamestate/game"
)

const columns, rows = 10, 5

// act is the part of a stage that is being played.
type act int

const (
	arriving act = iota // its name is shown
	entering
	fighting
	leaving // after the last kill
)

// field is one stage in progress. By turns, each player has one.
type field struct {
	level  int
	stage  *stage
	tuning tuning
	act    act
	clock  int // ticks of this act

	enemies    [columns * rows]enemy
	flight     int // the last one to be sent in, from 1
	flightHits int
	stageHits  int
	sway       int // ticks of it
	breath     int // ticks of it
	diveIn     int
	anglers    int // dives by them
	boss       boss

	bombs   [bombRoom]bomb
	blob    blob
	captive captive
}

func (w *world) beginStage(level int) {
	*w.field = field{level: level, stage: w.rules.stageOf(level), tuning: w.rules.tune(w.difficulty, level), blob: w.blob, captive: w.captive}
	crew := w.crew()
	for i := range crew {
		if crew[i].Lives > 0 {
			crew[i].Level = level
		}
	}
	place := 0
	for word := range strings.FieldsSeq(w.stage.formation) {
		for k := range w.rules.kinds {
			if w.rules.kinds[k].letter == word[0] {
				w.enemies[place] = w.newEnemy(kind(k), place, int(word[1]-'0'))
			}
		}
		place++
	}
}

func (f *field) begin(a act) { f.act, f.clock = a, 0 }

func (w *world) stepField() {
	w.clock++
	// The formation sways while it fills, and breathes once it is back in the middle.
	if w.act <= entering || w.sway%(w.rules.formation.swayTicks/2) != 0 {
		w.sway++
	} else {
		w.breath++
	}
	switch w.act {
	case arriving:
		w.arrive()
	case entering:
		w.sendFlights()
		w.sendDivers()
	case fighting:
		w.sendDivers()
		if w.count(gone) == len(w.enemies) {
			w.finishStage()
		}
	case leaving:
		if wait := w.leavingTicks(); w.clock >= wait && w.target() != nil {
			w.beginStage(w.level + 1)
		}
	}
	for i := range w.enemies {
		w.stepEnemy(&w.enemies[i])
	}
	w.stepBombs()
	w.stepCaptive()
}

func (w *world) arrive() {
	switch {
	case w.clock == 1 && w.stage.boss != nil:
		w.Play(cueAlarm)
	case w.clock == 1 && w.stage.challenge:
		w.Play(cueChallenge)
	case w.clock == 1:
		w.Play(cueStage)
	case w.clock >= w.rules.pace.arrivingTicks && w.stage.boss != nil:
		w.summonBoss()
		w.begin(fighting)
	case w.clock >= w.rules.pace.arrivingTicks:
		w.begin(entering)
		w.diveIn = w.rules.dive.firstWaits * w.tuning.diveWait
	}
}

// sendFlights starts each flight when the last has landed.
func (w *world) sendFlights() {
	if w.count(queued)+w.count(flyingIn) > 0 || w.count(homing) > w.rules.entry.stragglers || w.target() == nil {
		return
	}
	if w.flight == len(w.stage.flights) {
		w.begin(fighting)
		return
	}
	from := w.stage.flights[w.flight].from
	w.flight, w.flightHits = w.flight+1, 0
	var queues [both]int
	for i := range w.enemies {
		if e := &w.enemies[i]; e.state == waiting && e.flight == w.flight {
			e.side = from
			if from == both {
				e.side = e.homeSide()
			}
			e.state, e.wait = queued, queues[e.side]*w.rules.entry.gapTicks
			queues[e.side]++
		}
	}
}

func (f *field) count(s enemyState) (n int) {
	for i := range f.enemies {
		if f.enemies[i].state == s {
			n++
		}
	}
	return n
}

// calm reports whether the sky is clear enough for a new ship.
func (f *field) calm() bool {
	return f.count(queued)+f.count(flyingIn)+f.count(diving)+f.count(stalking)+f.count(beaming) == 0
}

func (w *world) finishStage() {
	w.begin(leaving)
	if w.stage.challenge {
		w.payTally()
	}
	crew := w.crew()
	for i := range crew {
		p := &crew[i]
		shipOnItsWay := w.captive.state == freed && w.captive.owner == p.index
		if p.Lives > 0 || shipOnItsWay {
			game.Emit(&w.EventLog, game.LevelCleared{Outcome: p.earning(0), Level: w.level})
		}
	}
}

func (w *world) leavingTicks() int {
	if w.stage.challenge || w.stage.boss != nil {
		return w.rules.pace.tallyTicks
	}
	return w.rules.pace.leavingTicks
}

// home is where a place of the formation is just now.
func (w *world) home(place int) game.Vec {
	rules := &w.rules.formation
	sway := game.Wave(w.sway, rules.swayTicks, game.Px(rules.swayReach))
	swell := game.Abs(game.Wave(w.breath, 2*rules.breathTicks, game.Px(rules.breathGap)))
	pitch := game.Px(rules.columnPitch) + swell
	return game.Vec{
		X: game.Px(width/2) + sway + pitch.Part(2*(place%columns)-columns+1, 2),
		Y: game.Px(rules.top) + (game.Px(rules.rowPitch)+swell).Part(place/columns, 1),
	}
}
