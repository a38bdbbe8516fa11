package swarm

import (
	"strings"

	"upright/gamestate/game"
)

const (
	columns, rows = 10, 5
	flightGap     = 8 // ticks from one enemy of a flight to the next
	arrivingTicks = 5 * second / 2
	tallyTicks    = 4 * second

	flightBonus    = 1000
	challengeHit   = 100
	challengeBonus = 10_000
)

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
	*w.field = field{level: level, stage: stageOf(level), tuning: tune(w.options.Difficulty, level), blob: w.blob, captive: w.captive}
	crew := w.crew()
	for i := range crew {
		if crew[i].Lives > 0 {
			crew[i].Level = level
		}
	}
	place := 0
	for word := range strings.FieldsSeq(w.stage.formation) {
		for k, t := range kinds {
			if t.letter == word[0] {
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
	if w.act <= entering || w.sway%(swayPeriod/2) != 0 {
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
	case w.clock >= arrivingTicks && w.stage.boss != nil:
		w.summonBoss()
		w.begin(fighting)
	case w.clock >= arrivingTicks:
		w.begin(entering)
		// Early on, the formation is left in peace to fill.
		w.diveIn = 7 * w.tuning.diveWait
	}
}

// sendFlights starts each flight when the last has landed.
func (w *world) sendFlights() {
	if w.count(queued)+w.count(flyingIn) > 0 || w.count(homing) > 2 || w.target() == nil {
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
			e.state, e.wait = queued, queues[e.side]*flightGap
			queues[e.side]++
		}
	}
}

func (f *field) count(s state) (n int) {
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
	if !w.stage.challenge {
		return
	}
	crew := w.crew()
	for i := range crew {
		if crew[i].Lives > 0 {
			w.award(&crew[i], w.tally())
		}
	}
	if w.perfect() {
		w.Play(cuePerfect)
	} else {
		w.Play(cueTally)
	}
}

func (f *field) leavingTicks() int {
	if f.stage.challenge || f.stage.boss != nil {
		return tallyTicks
	}
	return second
}

const flightSize = 8 // in a challenge stage

func (f *field) perfect() bool { return f.stageHits == flightSize*len(f.stage.flights) }

// tally is the bonus of a challenge stage.
func (f *field) tally() int {
	if f.perfect() {
		return challengeBonus
	}
	return challengeHit * f.stageHits
}

const (
	swayPeriod   = 384
	breathPeriod = 256
)

// home is where a place of the formation is just now.
func (f *field) home(place int) game.Vec {
	sway := game.Wave(f.sway, swayPeriod, game.Px(24))
	swell := game.Abs(game.Wave(f.breath, 2*breathPeriod, game.Px(3)))
	pitch := game.Px(17) + swell
	return game.Vec{
		X: game.Px(width/2) + sway + pitch.Part(2*(place%columns)-columns+1, 2),
		Y: game.Px(46) + (game.Px(15)+swell).Part(place/columns, 1),
	}
}
