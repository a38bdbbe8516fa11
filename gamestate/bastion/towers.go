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

const topLevel = 2 // counted from 0

// grade is a tower at one level.
type grade struct {
	price  int
	health int
	reach  int // pixels
	power  int // damage, or for Freeze the percent of speed that it takes
	reload int
}

var towerKinds = [...]struct {
	name, title, about string
	grades             [topLevel + 1]grade
}{
	basic:   {"basic", "Basic", "Shoots quickly", [...]grade{{50, 100, 60, 7, 36}, {60, 160, 66, 13, 32}, {80, 240, 72, 21, 28}}},
	freeze:  {"freeze", "Freeze", "Slows all near it", [...]grade{{60, 100, 52, 40, 180}, {65, 160, 62, 52, 170}, {80, 240, 72, 64, 160}}},
	defense: {"defense", "Defense", "Blocks the road", [...]grade{{price: 40, health: 300}, {price: 45, health: 700}, {price: 60, health: 1400}}},
	sniper:  {"sniper", "Sniper", "Far, and sees Kitty", [...]grade{{90, 100, 120, 32, 130}, {90, 160, 135, 62, 120}, {110, 240, 150, 100, 110}}},
}

const (
	chillSteps = 2 * second
	refund     = 60 // percent of all that was spent on it
)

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
	level    int
	cell     cell
	distance game.Fixed // along the road, of a wall
	damage   int
	reload   int
	priority priority
	firedAt  int
	aim      game.Vec
}

func (t *tower) grade() *grade { return &towerKinds[t.kind].grades[t.level] }

func (t *tower) shoots() bool { return t.kind == basic || t.kind == sniper }

func (t *tower) resale() (coins int) {
	for _, g := range towerKinds[t.kind].grades[:t.level+1] {
		coins += g.price
	}
	return coins * refund / 100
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
	w.raze(t.cell)
	t.damage, t.distance = 0, w.distanceOf(t.cell)
	w.towers = append(w.towers, t)
	w.effects.Ripple(t.cell.middle(), 26, gold)
	w.effects.Sparks(t.cell.middle(), 18, 2*game.One, gold)
}

func (w *world) raze(c cell) {
	w.towers = slices.DeleteFunc(w.towers, func(t tower) bool { return t.cell == c })
}

func (w *world) damage(t *tower, amount int) {
	t.damage += amount
	if t.damage >= t.grade().health {
		w.effects.Burst(t.cell.middle(), 16, ember)
		w.Play(cueCollapse)
		w.raze(t.cell)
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
		target := w.pick(t)
		if target == nil {
			continue
		}
		t.reload, t.firedAt, t.aim = t.grade().reload, w.clock, target.at
		w.Play(towerCues[t.kind])
		if t.kind == freeze {
			w.chill(t)
		} else {
			w.wound(target, t.grade().power)
		}
	}
}

func (t *tower) covers(e *enemy) bool {
	return e.health > 0 && e.at.Sub(t.cell.middle()).Within(game.Px(t.grade().reach))
}

func (w *world) reveal(t *tower) {
	for i := range w.enemies {
		if e := &w.enemies[i]; e.hidden && t.covers(e) {
			e.hidden = false
			w.effects.Ripple(e.at, 16, enemyTints[kitty])
			w.Play(cueReveal)
		}
	}
}

func (w *world) pick(t *tower) (picked *enemy) {
	var best int64
	for i := range w.enemies {
		e := &w.enemies[i]
		if e.hidden || !t.covers(e) {
			continue
		}
		gap := e.at.Sub(t.cell.middle())
		if rank := [...]int64{first: int64(e.distance), strongest: int64(e.health), closest: -gap.Dot(gap)}[t.priority]; picked == nil || rank > best {
			picked, best = e, rank
		}
	}
	return picked
}

func (w *world) chill(t *tower) {
	w.effects.Ripple(t.cell.middle(), t.grade().reach, ice)
	for i := range w.enemies {
		if e := &w.enemies[i]; !e.hidden && t.covers(e) {
			if e.chilledFor == 0 {
				e.chill = 0
			}
			e.chilledFor, e.chill = chillSteps, max(e.chill, t.grade().power)
		}
	}
}
