package bastion

import (
	"slices"

	"upright/gamestate/game"
)

type enemyKind int

const (
	slime enemyKind = iota
	goblin
	bee
	kitty
	chicken
)

const enemyKindCount = int(chicken) + 1

type enemy struct {
	kind       enemyKind
	health     int
	coins      int
	distance   game.Fixed // along the road
	at         game.Vec
	lane       int // pixels off the middle of the road, and further back from a wall
	hidden     bool
	chilledFor int // steps
	chill      int // percent of its speed that it loses
	reload     int // steps until it can breathe fire

	// No rule reads these.
	fullHealth int
	blocked    bool
	struckAt   int // the step of the last hit
}

// flame is a chicken's fire on its way to a tower.
type flame struct {
	at     game.Vec
	target cell
}

func (w *world) stepEnemies() {
	for i := range w.enemies {
		if e := &w.enemies[i]; e.health > 0 {
			w.walk(e)
			w.breatheFire(e)
		}
	}
	w.enemies = slices.DeleteFunc(w.enemies, func(e enemy) bool { return e.health <= 0 })
}

func (w *world) walk(e *enemy) {
	spec := &w.rules.enemies[e.kind]
	speed := spec.speed
	if e.chilledFor > 0 {
		e.chilledFor--
		speed = speed.Part(100-e.chill, 100)
	}
	wall := w.wallBefore(e)
	e.blocked = wall != nil
	if e.blocked {
		if bites := w.rules.march.bitesASecond; w.clock%(second/bites) == 0 {
			w.damageTower(wall, spec.bite/bites, spec.name)
		}
		return
	}
	e.distance += speed
	e.at = w.along(e.distance)
	if e.distance >= w.length() {
		w.breach(e)
	}
}

// breach is an enemy reaching the base.
func (w *world) breach(e *enemy) {
	spec := &w.rules.enemies[e.kind]
	e.health = 0
	// Another may have taken the last life in the same step.
	if lost := min(spec.harm, w.Lives); lost > 0 {
		w.Lives -= lost
		game.Emit(&w.EventLog, game.LifeLost{Outcome: game.Outcome{Lives: -lost}, Cause: spec.name})
	}
	w.breachedAt = w.tick
	w.effects.Burst(e.at, 14, crimson)
	w.effects.Shake(8)
	w.PlayAt(cueBreach, e.at.X)
}

// wallBefore returns the wall that stops an enemy, or nil.
func (w *world) wallBefore(e *enemy) *tower {
	if w.rules.enemies[e.kind].flies {
		return nil
	}
	gap := w.rules.march.wallGap + game.Px(e.lane)
	for i := range w.towers {
		if t := &w.towers[i]; t.kind == defense && t.distance > e.distance && t.distance-e.distance <= gap {
			return t
		}
	}
	return nil
}

// breatheFire sends a flame at the nearest tower.
func (w *world) breatheFire(e *enemy) {
	e.reload--
	if !w.rules.enemies[e.kind].breathesFire || e.reload > 0 {
		return
	}
	nearest, reach := cell(-1), game.Px(w.rules.fire.reach)
	for i := range w.towers {
		if gap := w.towers[i].cell.middle().Sub(e.at); gap.Within(reach) {
			nearest, reach = w.towers[i].cell, gap.Length()
		}
	}
	if nearest >= 0 {
		e.reload = w.rules.fire.reloadSteps
		w.flames = append(w.flames, flame{e.at, nearest})
		w.PlayAt(cueFire, e.at.X)
	}
}

func (w *world) stepFlames() {
	for i := range w.flames {
		f := &w.flames[i]
		f.at = f.at.Approach(f.target.middle(), w.rules.fire.speed)
		w.effects.Spark(f.at, game.Vec{Y: -game.One}, 12, ember)
		if t := w.towerOn(f.target); t != nil && f.at == f.target.middle() {
			w.effects.Burst(f.at, 9, ember)
			w.damageTower(t, w.rules.fire.damage, "fire")
		}
	}
	w.flames = slices.DeleteFunc(w.flames, func(f flame) bool { return f.at == f.target.middle() })
}

func (w *world) shoot(by *tower, e *enemy) {
	e.health -= w.grade(by).power
	e.struckAt = w.clock
	if e.health <= 0 {
		w.payForKill(by, e)
	}
}

func (w *world) payForKill(by *tower, e *enemy) {
	spec := &w.rules.enemies[e.kind]
	points := spec.points
	if w.wave > w.plan.waves+w.rules.points.extraWaves {
		points = 0
	}
	w.Score += int64(points)
	w.coins += e.coins
	w.kills++
	game.Emit(&w.EventLog, EnemyKilled{
		Outcome: game.Outcome{Points: points}, Kind: spec.name, By: w.describe(by), Coins: e.coins,
		RoadPercent: 100 * e.distance.Int() / w.length().Int(), Chilled: e.chilledFor > 0, Blocked: e.blocked,
	})
	w.effects.Sparks(e.at, 8+spec.weight, 2*game.One, enemyTints[e.kind])
	w.effects.Ripple(e.at, 10, enemyTints[e.kind])
	w.effects.Label(e.at, "+", e.coins, gold)
	w.PlayAt(cueKill, e.at.X)
}
