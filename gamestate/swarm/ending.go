package swarm

import "upright/gamestate/game"

// endingRules is what follows the last stage of a voyage. With no stages to one, the game never ends.
type endingRules struct {
	stages             int // in a voyage
	pictures           int
	pictureTicks       int
	tallyTicks         int
	homeTicks          int // for which the last picture shows
	shipBonus          int // for each that is brought home
	gateReach          int // from the picture's side
	gateTicks          int // for which a ship must stay in a gate
	readingTicks       int // before the gates open, so that a stick that is still held chooses nothing
	longestChoiceTicks int // unless a gate is filling
}

// record is what a field keeps for the tally.
type record struct {
	ratings  [4]int // how many of each
	partsOff int
}

// endsVoyage is true on the last stage before an ending.
func (w *world) endsVoyage() bool {
	return w.rules.ending.stages > 0 && w.level%w.rules.ending.stages == 0
}

func (w *world) isLastStage() bool { return w.level == len(w.rules.stages) }

func (w *world) beginEnding() {
	w.begin(surfacing)
	w.blob = blob{wait: w.rules.blob.waitTicks}
	crew := w.crew()
	for i := range crew {
		clear(crew[i].gun.shots[:])
		if crew[i].Lives > 0 {
			game.Emit(&w.EventLog, VoyageEnded{Outcome: crew[i].earning(0), Voyage: w.level / w.rules.ending.stages})
		}
	}
}

// picture is the one of the ending that shows, from 0, and for how long it has.
func (w *world) picture() (index, age int) {
	ticks := w.rules.ending.pictureTicks
	return w.clock / ticks, w.clock % ticks
}

func (w *world) stepEnding() {
	rules := &w.rules.ending
	switch {
	case w.act == surfacing && w.clock == rules.pictures*rules.pictureTicks:
		w.begin(tallying)
		w.Play(cueTally)
	case w.act == tallying && w.clock == rules.tallyTicks && w.isLastStage():
		w.goHome()
	case w.act == tallying && w.clock == rules.tallyTicks:
		w.begin(choosing)
		crew := w.crew()
		for i := range crew {
			crew[i].x = w.launchX(&crew[i])
		}
	case w.act == choosing:
		w.stepChoice()
	}
}

// gateOf is -1 for a ship in the gate that leads home, 1 in the one that leads down again, and 0 between.
func (w *world) gateOf(p *player) int {
	reach := game.Px(w.rules.ending.gateReach)
	switch {
	case p.x <= reach:
		return -1
	case p.x >= game.Px(width)-reach:
		return 1
	default:
		return 0
	}
}

// stepChoice waits until every ship has stayed in the same gate. Doing nothing goes home.
func (w *world) stepChoice() {
	rules := &w.rules.ending
	gate, ships := 0, 0
	crew := w.crew()
	for i := range crew {
		if crew[i].state == flying {
			gate += w.gateOf(&crew[i])
			ships++
		}
	}
	if w.clock < rules.readingTicks || game.Abs(gate) < ships || gate*w.gateFor < 0 {
		w.gateFor = 0
	} else {
		w.gateFor += game.Clamp(gate, -1, 1)
	}
	switch {
	case w.gateFor == rules.gateTicks:
		w.beginStage(w.level + 1)
	case w.gateFor == -rules.gateTicks || w.gateFor == 0 && w.clock >= rules.longestChoiceTicks:
		w.goHome()
	}
}

// goHome cashes in the ships, which ends their players' game.
func (w *world) goHome() {
	w.begin(homeward)
	w.won = true
	crew := w.crew()
	for i := range crew {
		p := &crew[i]
		if p.Lives == 0 {
			continue
		}
		bonus := p.Lives * w.rules.ending.shipBonus
		game.Emit(&w.EventLog, game.LivesCashed{Outcome: game.Outcome{Player: p.index, Points: bonus, Lives: -p.Lives}})
		p.Score += int64(bonus) // not by award, which could give another ship
		p.Lives = 0
		p.state, p.since = lost, 0
	}
	w.Play(cuePerfect)
}
