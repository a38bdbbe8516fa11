package bastion

import (
	"slices"

	"upright/gamestate/bastion/chart"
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
	kind              enemyKind
	health            int
	coins             int
	road              int        // an index of the map's
	distance          game.Fixed // along it
	at                game.Vec
	lane              int // pixels off the middle of the road, and further back from a wall
	hidden            bool
	armoured, rushing bool
	cracked           bool // its armour, while it is chilled
	blocked           bool // by a wall
	wall              cell // which one
	stunnedFor        int  // steps
	chilledFor        int  // steps
	chill             int  // percent of its speed that it loses
	reload            int  // steps until it can breathe fire

	// No rule reads these.
	fullHealth int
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
			w.stepEnemy(e)
		}
	}
	w.enemies = slices.DeleteFunc(w.enemies, func(e enemy) bool { return e.health <= 0 })
}

func (w *world) stepEnemy(e *enemy) {
	if e.stunnedFor > 0 {
		e.stunnedFor--
		return
	}
	w.walk(e)
	w.breatheFire(e)
}

func (w *world) roadOf(e *enemy) *chart.Road { return &w.Roads[e.road] }

// toGo is how far an enemy is from the base.
func (w *world) toGo(e *enemy) game.Fixed { return w.roadOf(e).Length() - e.distance }

func (w *world) speedOf(e *enemy) game.Fixed {
	spec, ground := &w.rules.enemies[e.kind], &w.rules.ground
	percent := 100
	if e.rushing {
		percent += w.rules.march.rushPercent
	}
	switch letter := w.under(e.at); {
	case spec.flies:
	case letter == chart.Mud:
		percent += percent * ground.mudSpeed / 100
	case letter == chart.Ice:
		percent += percent * ground.iceSpeed / 100
	}
	speed := spec.speed.Part(percent, 100)
	if e.chilledFor > 0 {
		speed = speed.Part(100-e.chill, 100)
	}
	return speed
}

func (w *world) walk(e *enemy) {
	speed := w.speedOf(e)
	e.chilledFor = max(e.chilledFor-1, 0)
	wall := w.wallBefore(e)
	e.blocked = wall != nil
	if e.blocked {
		e.wall = wall.cell
		w.bite(e, wall)
		return
	}
	e.distance += speed
	e.at = w.roadOf(e).Along(e.distance)
	if w.toGo(e) <= 0 {
		w.breach(e)
	}
}

func (w *world) bite(e *enemy, wall *tower) {
	spec, bites := &w.rules.enemies[e.kind], w.rules.march.bitesASecond
	if w.clock%(second/bites) != 0 {
		return
	}
	if e.hidden && w.rules.teamwork.wallsReveal {
		w.uncover(e)
	}
	if thorns := w.grade(wall).thorns; thorns > 0 {
		w.hurt(e, thorns, w.describe(wall))
	}
	w.damageTower(wall, spec.bite/bites, spec.name)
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
	w.owed += e.coins
	w.breachedAt = w.tick
	w.effects.Burst(e.at, 14, crimson)
	w.effects.Shake(8)
	w.PlayAt(cueBreach, e.at.X)
}

// wallBefore returns the wall that stops an enemy, or nil.
func (w *world) wallBefore(e *enemy) *tower {
	flies := w.rules.enemies[e.kind].flies
	gap := w.rules.march.wallGap + game.Px(e.lane)
	for i := range w.towers {
		t := &w.towers[i]
		if ahead := t.distances[e.road] - e.distance; t.kind == defense && ahead > 0 && ahead <= gap && (!flies || w.grade(t).netted) && w.hasRoom(t, e) {
			return t
		}
	}
	return nil
}

// hasRoom reports whether a wall can hold an enemy, beside those that it holds already.
func (w *world) hasRoom(wall *tower, e *enemy) bool {
	room := w.grade(wall).holds
	if room == 0 || e.blocked {
		return true
	}
	for i := range w.enemies {
		if other := &w.enemies[i]; other.blocked && other.wall == wall.cell && other.health > 0 {
			room--
		}
	}
	return room > 0
}

// breatheFire sends a flame at the nearest tower.
func (w *world) breatheFire(e *enemy) {
	e.reload--
	if !w.rules.enemies[e.kind].breathesFire || e.reload > 0 || e.chilledFor > 0 && w.rules.teamwork.coldQuenches {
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
