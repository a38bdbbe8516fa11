package bastion

import (
	"slices"

	"upright/gamestate/bastion/chart"
	"upright/gamestate/game"
)

type towerKind int

const (
	basic towerKind = iota
	freeze
	defense
	sniper
)

const towerKindCount = int(sniper) + 1

// priority is which enemy a tower picks.
type priority int

const (
	first priority = iota
	strongest
	closest
)

var priorityNames = [...]string{"first", "strongest", "closest"}

type tower struct {
	kind      towerKind
	level     int // from 0
	branch    int // which choice it is, at the top level
	cell      cell
	distances [maxRoads]game.Fixed // along each road, of a wall
	damage    int
	reload    int // steps
	priority  priority

	// These are only seen.
	builtAt int      // the tick
	firedAt int      // the step
	aim     game.Vec // of that shot
}

func (t *tower) shoots() bool { return t.kind == basic || t.kind == sniper }

func (w *world) grade(t *tower) *grade { return &w.rules.towers[t.kind].grades[t.level+t.branch] }

const topLevel = 2

// offers is what an upgrade could make of a tower: nothing at the top level.
func (w *world) offers(t *tower) []grade {
	grades := w.rules.towers[t.kind].grades
	switch t.level {
	case topLevel:
		return nil
	case topLevel - 1:
		return grades[topLevel:]
	default:
		return grades[t.level+1:][:1]
	}
}

// upgraded is a tower as one of its offers would leave it.
func (t *tower) upgraded(offer int) tower {
	return tower{kind: t.kind, cell: t.cell, priority: t.priority, level: t.level + 1, branch: offer}
}

func (w *world) resale(t *tower) int {
	coins := w.grade(t).price
	for _, g := range w.rules.towers[t.kind].grades[:t.level] {
		coins += g.price
	}
	return coins * w.rules.economy.refundPercent / 100
}

// reachOf allows for a hill.
func (w *world) reachOf(t *tower) int {
	reach := w.grade(t).reach
	if w.Ground[t.cell] == chart.Hill {
		reach += percentOf(reach, w.rules.ground.hillReach)
	}
	return reach
}

// powerOf allows for a crystal.
func (w *world) powerOf(t *tower) int {
	power := w.grade(t).power
	if w.Ground[t.cell] == chart.Crystal {
		power += percentOf(power, w.rules.ground.crystalPower)
	}
	return power
}

// reloadOf allows for a tower nearby that hastens it. A second such does no more.
func (w *world) reloadOf(t *tower) int {
	reload := w.grade(t).reload
	for i := range w.towers {
		if other := &w.towers[i]; w.hastens(other, t) {
			return reload - percentOf(reload, w.grade(other).hastePercent)
		}
	}
	return reload
}

func (w *world) hastens(beacon, t *tower) bool {
	return w.grade(beacon).hastePercent > 0 && beacon.cell != t.cell && t.kind != defense &&
		beacon.cell.middle().Sub(t.cell.middle()).Within(game.Px(w.rules.teamwork.hasteReach))
}

func (w *world) towerOn(c cell) *tower {
	for i := range w.towers {
		if w.towers[i].cell == c {
			return &w.towers[i]
		}
	}
	return nil
}

// build puts a tower up, in place of whatever stands there.
func (w *world) build(t tower) {
	w.removeTower(t.cell)
	t.damage = 0
	t.builtAt = w.tick
	t.distances = w.distancesOf(t.cell)
	w.towers = append(w.towers, t)
	if t.level == 0 {
		game.Emit(&w.EventLog, TowerBuilt{Tower: w.describe(&t)})
	} else {
		game.Emit(&w.EventLog, TowerUpgraded{Tower: w.describe(&t)})
	}
	w.effects.Ripple(t.cell.middle(), 26, gold)
	w.effects.Sparks(t.cell.middle(), 18, 2*game.One, gold)
}

func (w *world) sell(t *tower) {
	coins := w.resale(t)
	w.coins += coins
	game.Emit(&w.EventLog, TowerSold{Tower: w.describe(t), Coins: coins})
	w.effects.Label(t.cell.middle(), "+", coins, gold)
	w.removeTower(t.cell)
}

// removeTower moves the later towers down, so no pointer to a tower is valid after it.
func (w *world) removeTower(c cell) {
	w.towers = slices.DeleteFunc(w.towers, func(t tower) bool { return t.cell == c })
}

func (w *world) damageTower(t *tower, amount int, cause string) {
	t.damage += amount
	if t.damage >= w.grade(t).health {
		game.Emit(&w.EventLog, TowerDestroyed{Tower: w.describe(t), Cause: cause})
		w.effects.Burst(t.cell.middle(), 16, ember)
		w.PlayAt(cueCollapse, t.cell.middle().X)
		w.removeTower(t.cell)
	}
}
