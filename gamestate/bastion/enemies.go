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

var enemyKinds = [...]struct {
	name   string
	weight int // its share of a wave's health and coins
	speed  game.Fixed
	harm   int // to the base
	bite   int // to a wall, each second
	points int
}{
	slime:   {"slime", 4, game.One * 58 / 100, 1, 6, 10},
	goblin:  {"goblin", 11, game.One * 42 / 100, 2, 14, 30},
	bee:     {"bee", 2, game.One * 105 / 100, 1, 0, 10},
	kitty:   {"kitty", 4, game.One * 70 / 100, 1, 8, 20},
	chicken: {"chicken", 26, game.One * 40 / 100, 5, 30, 200},
}

const (
	wallGap    = 16 * game.One // from an enemy to the wall that stops it
	fireReach  = 56 * game.One
	fireReload = 5 * second / 2
	fireDamage = 30
)

type enemy struct {
	kind               enemyKind
	health, fullHealth int
	coins              int
	distance           game.Fixed // along the road
	at                 game.Vec
	lane               int // pixels off the middle of the road, for show
	hidden             bool
	chilledFor, chill  int // steps left, and the percent of its speed that it loses
	reload             int
	blocked            bool
	struckAt           int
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
			w.breathe(e)
		}
	}
	w.enemies = slices.DeleteFunc(w.enemies, func(e enemy) bool { return e.health <= 0 })
}

func (w *world) walk(e *enemy) {
	spec := &enemyKinds[e.kind]
	speed := spec.speed
	if e.chilledFor > 0 {
		e.chilledFor--
		speed = speed.Part(100-e.chill, 100)
	}
	wall := w.wallBefore(e)
	e.blocked = wall != nil
	if e.blocked {
		if w.clock%(second/2) == 0 {
			w.damage(wall, spec.bite/2)
		}
		return
	}
	e.distance += speed
	e.at = w.along(e.distance)
	if e.distance >= w.length() {
		e.health, w.Lives, w.struckAt = 0, max(w.Lives-spec.harm, 0), w.tick
		w.effects.Burst(e.at, 14, crimson)
		w.effects.Shake(8)
		w.Play(cueBreach)
	}
}

func (w *world) wallBefore(e *enemy) *tower {
	for i := range w.towers {
		if t := &w.towers[i]; t.kind == defense && e.kind != bee && t.distance > e.distance && t.distance-e.distance <= wallGap+game.Px(e.lane) {
			return t
		}
	}
	return nil
}

// breathe has a chicken set fire to the nearest tower.
func (w *world) breathe(e *enemy) {
	e.reload--
	if e.kind != chicken || e.reload > 0 {
		return
	}
	nearest, reach := cell(-1), fireReach
	for i := range w.towers {
		if gap := w.towers[i].cell.middle().Sub(e.at); gap.Within(reach) {
			nearest, reach = w.towers[i].cell, gap.Length()
		}
	}
	if nearest >= 0 {
		e.reload, w.flames = fireReload, append(w.flames, flame{e.at, nearest})
		w.Play(cueFire)
	}
}

func (w *world) stepFlames() {
	for i := range w.flames {
		f := &w.flames[i]
		f.at = f.at.Approach(f.target.middle(), 3*game.One/2)
		w.effects.Spark(f.at, game.Vec{Y: -game.One}, 12, ember)
		if t := w.towerOn(f.target); t != nil && f.at == f.target.middle() {
			w.effects.Burst(f.at, 9, ember)
			w.damage(t, fireDamage)
		}
	}
	w.flames = slices.DeleteFunc(w.flames, func(f flame) bool { return f.at == f.target.middle() })
}

func (w *world) wound(e *enemy, damage int) {
	e.health, e.struckAt = e.health-damage, w.clock
	if e.health > 0 {
		return
	}
	w.coins, w.kills = w.coins+e.coins, w.kills+1
	// Past the plan there is nothing to gain by holding a question back.
	if w.wave <= w.waves+1 {
		w.Score += int64(enemyKinds[e.kind].points)
	}
	w.effects.Sparks(e.at, 8+enemyKinds[e.kind].weight, 2*game.One, enemyTints[e.kind])
	w.effects.Ripple(e.at, 10, enemyTints[e.kind])
	w.effects.Label(e.at, "+", e.coins, gold)
	w.Play(cueKill)
}
