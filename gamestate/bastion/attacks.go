package bastion

import (
	"upright/gamestate/bastion/chart"
	"upright/gamestate/game"
)

// maxChill keeps an enemy moving, in percent of its speed.
const maxChill = 85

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
		t.reload = w.reloadOf(t)
		t.firedAt, t.aim = w.clock, target.at
		w.PlayAt(w.shotCue(t), t.cell.middle().X)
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

func (w *world) rangeOf(t *tower) circle { return circle{t.cell.middle(), game.Px(w.reachOf(t))} }

func (c circle) contains(at game.Vec) bool { return at.Sub(c.middle).Within(c.radius) }

func (w *world) underCover(e *enemy) bool {
	return w.rules.ground.coverHides && w.under(e.at) == chart.Cover
}

// inSight reports whether a tower with this range can attack an enemy.
func (w *world) inSight(e *enemy, reach circle) bool {
	return e.health > 0 && !e.hidden && reach.contains(e.at) && !w.underCover(e)
}

func (w *world) reveal(t *tower) {
	for i := range w.enemies {
		if e := &w.enemies[i]; e.hidden && e.health > 0 && w.rangeOf(t).contains(e.at) && !w.underCover(e) {
			w.uncover(e)
		}
	}
}

func (w *world) uncover(e *enemy) {
	e.hidden = false
	game.Emit(&w.EventLog, EnemyRevealed{Kind: w.rules.enemies[e.kind].name})
	w.effects.Ripple(e.at, 16, enemyTints[kitty])
	w.PlayAt(cueReveal, e.at.X)
}

func (w *world) pickTarget(t *tower) (picked *enemy) {
	var best int64
	reach := w.rangeOf(t)
	for i := range w.enemies {
		e := &w.enemies[i]
		if !w.inSight(e, reach) {
			continue
		}
		gap := e.at.Sub(reach.middle)
		rank := [...]int64{first: -int64(w.toGo(e)), strongest: int64(e.health), closest: -gap.Dot(gap)}[t.priority]
		if picked == nil || rank > best {
			picked, best = e, rank
		}
	}
	return picked
}

// chill slows all in range. An enemy that is chilled already keeps the stronger of the two.
func (w *world) chill(t *tower) {
	grade, reach := w.grade(t), w.rangeOf(t)
	w.effects.Ripple(reach.middle, w.reachOf(t), ice)
	for i := range w.enemies {
		e := &w.enemies[i]
		if !w.inSight(e, reach) {
			continue
		}
		if e.chilledFor == 0 {
			e.chill, e.cracked = 0, false
		}
		e.chill = max(e.chill, min(w.powerOf(t), maxChill))
		e.cracked = e.cracked || grade.cracksArmour
		e.chilledFor = w.rules.chillSteps
		if grade.sting > 0 {
			w.hurt(e, grade.sting, w.describe(t))
		}
	}
}

func (w *world) shoot(t *tower, target *enemy) {
	blast := circle{target.at, game.Px(w.grade(t).splash)}
	for i := range w.enemies {
		if e := &w.enemies[i]; e == target || blast.radius > 0 && w.inSight(e, blast) {
			w.hit(t, e)
		}
	}
}

func (e *enemy) shielded() bool { return e.armoured && (!e.cracked || e.chilledFor == 0) }

// hit works out a shot's damage, and shows what made it more or less.
func (w *world) hit(t *tower, e *enemy) {
	grade, teamwork := w.grade(t), &w.rules.teamwork
	percent := 100
	if t.kind == sniper && e.chilledFor > 0 && teamwork.shatterPercent > 0 {
		percent += teamwork.shatterPercent
		w.effects.Sparks(e.at, 8, 2*game.One, ice)
		w.PlayAt(cueShatter, e.at.X)
	}
	if t.kind == basic && e.blocked && !e.shielded() && teamwork.pinnedPercent > 0 {
		percent += teamwork.pinnedPercent
		w.effects.Sparks(e.at, 3, 2*game.One, ember)
	}
	if w.rules.enemies[e.kind].boss {
		percent += grade.bossPercent
	}
	if e.shielded() && !grade.pierces {
		percent -= percentOf(percent, w.rules.march.armourPercent)
		w.effects.Sparks(e.at, 2, game.One, mist)
		w.PlayAt(cueClink, e.at.X)
	}
	w.hurt(e, max(percentOf(w.powerOf(t), percent), 1), w.describe(t))
}

func (w *world) hurt(e *enemy, damage int, by TowerInfo) {
	e.health -= damage
	e.struckAt = w.clock
	if e.health <= 0 {
		w.payForKill(by, e)
	}
}

func (w *world) payForKill(by TowerInfo, e *enemy) {
	spec := &w.rules.enemies[e.kind]
	points := spec.points
	if w.wave > w.plan.waves+w.rules.points.extraWaves {
		points = 0
	}
	w.Score += int64(points)
	w.coins += e.coins
	w.kills++
	game.Emit(&w.EventLog, EnemyKilled{
		Outcome: game.Outcome{Points: points}, Kind: spec.name, By: by, Coins: e.coins,
		RoadPercent: 100 * e.distance.Int() / w.roadOf(e).Length().Int(), Chilled: e.chilledFor > 0, Blocked: e.blocked,
	})
	w.effects.Sparks(e.at, 8+spec.weight, 2*game.One, enemyTints[e.kind])
	w.effects.Ripple(e.at, 10, enemyTints[e.kind])
	w.effects.Label(e.at, "+", e.coins, gold)
	w.PlayAt(cueKill, e.at.X)
}
