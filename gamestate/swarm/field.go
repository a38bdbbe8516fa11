package swarm

import (
	"strings"

	"upright/gamestate/game"
)

const columns, rows, maxFlights = 10, 5, 6

// flightCount is how many a flight has, and how many of those were destroyed on their way in.
type flightCount struct{ size, taken int }

// act is the part of a stage that is being played.
type act int

const (
	arriving act = iota // its name is shown
	entering
	fighting
	leaving // after the last kill
	// These are an ending.
	surfacing // its pictures
	tallying
	choosing // between going home and another voyage
	homeward
)

// field is one stage in progress. By turns, each player has one.
type field struct {
	level  int
	stage  *stage
	tuning tuning
	act    act
	clock  int // ticks of this act

	enemies    [columns * rows]enemy
	wave       int // from 0
	flights    [maxFlights]flightCount
	flight     int // the last one to be sent in, from 1
	flightHits int
	stageHits  int
	sway       int // ticks of it
	breath     int // ticks of it
	diveIn     int
	anglers    int // dives by them
	boss       boss
	fight      fight

	waters waters
	lanes  [laneRoom]lane
	net    net
	merit  merit
	// gateFor is the ticks for which the ships have been in a gate of the ending, below 0 in the one for home.
	gateFor int
	// These last from stage to stage, as the blob and the captive do.
	chain  chain
	record record

	bombs   [bombRoom]bomb
	blob    blob
	captive captive
}

func (w *world) beginStage(level int) {
	*w.field = field{
		level: level, stage: w.stageAt(level), tuning: w.rules.tune(w.difficulty, level),
		blob: w.blob, captive: w.captive, chain: w.chain, record: w.record,
	}
	crew := w.crew()
	for i := range crew {
		if crew[i].Lives > 0 {
			crew[i].Level = level
		}
	}
	w.floodField()
	w.muster()
}

// muster readies the enemies of a wave.
func (w *world) muster() {
	w.refreshChain()
	w.flight = 0
	clear(w.flights[:])
	place := 0
	for word := range strings.FieldsSeq(w.stage.wave(w.wave).formation) {
		for k := range w.rules.kinds {
			if w.rules.kinds[k].letter == word[0] {
				w.enemies[place] = w.newEnemy(kind(k), place, int(word[1]-'0'))
				w.flights[word[1]-'1'].size++
				w.merit.targets++
			}
		}
		place++
	}
	w.dealKinds()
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
		w.stepFighting()
	case leaving:
		w.leave()
	case surfacing, tallying, choosing, homeward:
		w.stepEnding()
	}
	w.stepWaters()
	for i := range w.enemies {
		w.stepEnemy(&w.enemies[i])
	}
	w.stepDominoes()
	w.stepBombs()
	w.stepLanes()
	w.stepCaptive()
}

func (w *world) stepFighting() {
	w.sendDivers()
	if w.stage.titan != nil {
		w.stepFight()
	}
	switch {
	case w.count(gone) < len(w.enemies) || w.isSinking():
	case w.wave+1 < len(w.stage.waves):
		w.wave++
		w.muster()
		w.beginEntry()
	default:
		w.finishStage()
	}
}

func (w *world) leave() {
	switch {
	case w.clock < w.leavingTicks() || w.target() == nil:
	case w.endsVoyage():
		w.beginEnding()
	default:
		w.beginStage(w.level + 1)
	}
}

// inEnding is true from an ending's first picture until the next stage, if there is one.
func (f *field) inEnding() bool { return f.act >= surfacing }

func (w *world) beginEntry() {
	w.begin(entering)
	w.diveIn = w.rules.dive.firstWaits * w.tuning.diveWait
}

func (w *world) arrive() {
	switch {
	case w.clock == 1 && w.stage.hasBoss():
		w.Play(cueAlarm)
	case w.clock == 1 && w.stage.challenge:
		w.Play(cueChallenge)
	case w.clock == 1:
		w.Play(cueStage)
	case w.clock >= w.rules.pace.arrivingTicks && w.stage.titan != nil:
		w.summonTitan()
		w.begin(fighting)
	case w.clock >= w.rules.pace.arrivingTicks && w.stage.boss != nil:
		w.summonBoss()
		w.begin(fighting)
	case w.clock >= w.rules.pace.arrivingTicks:
		w.beginEntry()
	}
}

// sendFlights starts each flight as the last one lands.
func (w *world) sendFlights() {
	rules, flights := &w.rules.entry, w.stage.wave(w.wave).flights
	overlap := rules.overlap
	if w.stage.challenge || w.flight == len(flights) {
		overlap = 0
	}
	if w.count(queued) > 0 || w.count(flyingIn) > overlap || w.count(homing) > rules.stragglers || w.target() == nil {
		return
	}
	if w.flight == len(flights) {
		w.begin(fighting)
		return
	}
	from := flights[w.flight].from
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
	return f.count(queued)+f.count(flyingIn)+f.count(diving)+f.count(stalking)+f.count(beaming)+f.count(coiling) == 0
}

func (w *world) finishStage() {
	w.begin(leaving)
	if w.stage.challenge {
		w.payTally()
	}
	w.rate()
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
	if w.stage.challenge || w.stage.hasBoss() {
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
