package bastion

import (
	"slices"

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
	kind     towerKind
	level    int // from 0
	cell     cell
	distance game.Fixed // along the road, of a wall
	damage   int
	reload   int // steps
	priority priority

	// The step and the target of its last shot, which are only seen.
	firedAt int
	aim     game.Vec
}

func (t *tower) shoots() bool { return t.kind == basic || t.kind == sniper }

func (w *world) grade(t *tower) *grade { return &w.rules.towers[t.kind].grades[t.level] }

// nextGrade is what an upgrade would make of a tower, or nil at the top level.
func (w *world) nextGrade(t *tower) *grade {
	if grades := w.rules.towers[t.kind].grades; t.level+1 < len(grades) {
		return &grades[t.level+1]
	}
	return nil
}

func (w *world) resale(t *tower) (coins int) {
	for _, g := range w.rules.towers[t.kind].grades[:t.level+1] {
		coins += g.price
	}
	return coins * w.rules.economy.refundPercent / 100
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
	t.distance = w.distanceOf(t.cell)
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

func (w *world) stepTowers() {
	for i := range w.towers {
		t := &w.towers[i]
		t.reload--
		if t.kind == sniper {
			w.reveal(t)
		}
		if t.reload > 0 || t.kind == defense {
			continue
		}
		target := w.pickTarget(t)
		if target == nil {
			continue
		}
		t.reload = w.grade(t).reload
		t.firedAt, t.aim = w.clock, target.at
		w.PlayAt(towerCues[t.kind], t.cell.middle().X)
		if t.kind == freeze {
			w.chill(t)
		} else {
			w.shoot(t, target)
		}
	}
}

// circle is the ground that a tower can reach.
type circle struct {
	middle game.Vec
	radius game.Fixed
}

func (w *world) rangeOf(t *tower) circle { return circle{t.cell.middle(), game.Px(w.grade(t).reach)} }

func (c circle) contains(at game.Vec) bool { return at.Sub(c.middle).Within(c.radius) }

func (e *enemy) targetable() bool { return e.health > 0 && !e.hidden }

func (w *world) reveal(t *tower) {
	for i := range w.enemies {
		if e := &w.enemies[i]; e.hidden && e.health > 0 && w.rangeOf(t).contains(e.at) {
			e.hidden = false
			game.Emit(&w.EventLog, EnemyRevealed{Kind: w.rules.enemies[e.kind].name})
			w.effects.Ripple(e.at, 16, enemyTints[kitty])
			w.PlayAt(cueReveal, e.at.X)
		}
	}
}

func (w *world) pickTarget(t *tower) (picked *enemy) {
	var best int64
	reach := w.rangeOf(t)
	for i := range w.enemies {
		e := &w.enemies[i]
		if !e.targetable() || !reach.contains(e.at) {
			continue
		}
		gap := e.at.Sub(reach.middle)
		rank := [...]int64{first: int64(e.distance), strongest: int64(e.health), closest: -gap.Dot(gap)}[t.priority]
		if picked == nil || rank > best {
			picked, best = e, rank
		}
	}
	return picked
}

// chill slows all in range. An enemy that is chilled already keeps the stronger of the two.
func (w *world) chill(t *tower) {
	grade, reach := w.grade(t), w.rangeOf(t)
	w.effects.Ripple(reach.middle, grade.reach, ice)
	for i := range w.enemies {
		if e := &w.enemies[i]; e.targetable() && reach.contains(e.at) {
			if e.chilledFor == 0 {
				e.chill = 0
			}
			e.chill = max(e.chill, grade.power)
			e.chilledFor = w.rules.chillSteps
		}
	}
}
