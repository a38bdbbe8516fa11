package swarm

import "upright/gamestate/game"

type boss struct {
	phase   int
	clock   int // ticks of this phase
	health  int // at the start
	nextAt  int // the health at which the phase ends
	volleys int
	rivals  int // the players who were still in at the start
}

func (w *world) reeling() bool { return w.boss.clock < w.rules.boss.reelingTicks }

func (s *swim) at(tick int) game.Vec {
	down := game.Wave(tick, s.downTicks, game.Px(s.downReach))
	if s.staysLow {
		down = max(down, 0)
	}
	return s.middle.Add(game.Vec{X: game.Wave(tick, s.acrossTicks, game.Px(s.acrossReach)), Y: down})
}

func (w *world) hitsFor(p phase) int { return w.scaledHits(p.hits) }

// scaledHits makes a boss tougher by the difficulty, and for two ships.
func (w *world) scaledHits(hits int) int {
	return hits * w.rules.boss.hitsPercent[w.tuning.grade] * (1 + w.boss.rivals) / 200
}

func (w *world) countRivals() {
	for _, p := range w.crew() {
		w.boss.rivals += min(p.Lives, 1)
	}
}

func (w *world) summonBoss() {
	w.countRivals()
	health := 0
	for _, p := range w.stage.boss {
		health += w.hitsFor(p)
	}
	w.enemies[0] = enemy{kind: kraken, state: looming, health: health, at: w.rules.boss.start}
	w.boss.health, w.boss.nextAt = health, health-w.hitsFor(w.stage.boss[0])
}

func (w *world) stepBoss(e *enemy) {
	b, rules, now := &w.boss, &w.rules.boss, &w.stage.boss[w.boss.phase]
	b.clock++
	e.at = e.at.Approach(now.swim.at(b.clock), rules.speed)
	prey := w.target()
	if w.reeling() || prey == nil {
		return
	}
	every := now.every * (w.tuning.patience + rules.patienceFloor) / (100 + rules.patienceFloor)
	if b.clock%every == 0 {
		w.spit(e.at, rules.mouth, &now.attack, bomb{big: true}, b.volleys, prey)
		b.volleys++
	}
	if now.hatch > 0 && b.clock%now.hatch == 0 && b.clock < rules.broodTicks {
		place := 1 + b.clock/now.hatch%(columns-1)
		young := &w.enemies[place]
		*young = w.newEnemy(now.brood, place, 0)
		young.at = e.at
		w.startDive(young, young, prey)
		w.PlayAt(cueDive, e.at.X)
	}
}

func (w *world) strikeBoss(e *enemy, p *player, by string) {
	b, rules := &w.boss, &w.rules.boss
	w.PlayAt(cueClank, e.at.X)
	if w.reeling() {
		return
	}
	e.struck = w.tick
	game.Emit(&w.EventLog, EnemyHit{Outcome: p.earning(rules.hitPoints), Kind: w.spec(e).name, By: by})
	w.award(p, rules.hitPoints)
	w.effects.Sparks(e.at.Add(rules.mouth), 6, 2*game.One, coral)
	e.health--
	if e.health > b.nextAt {
		return
	}
	clear(w.bombs[:])
	w.effects.Burst(e.at, 30, coral)
	w.effects.Shake(24)
	if e.health > 0 {
		w.nextPhase(e, p)
	} else {
		w.sinkBoss(e, p, by)
	}
}

func (w *world) nextPhase(e *enemy, p *player) {
	b, rules := &w.boss, &w.rules.boss
	game.Emit(&w.EventLog, BossPhaseEnded{Outcome: p.earning(rules.phaseBonus), Phase: b.phase + 1, Ticks: b.clock})
	b.phase, b.clock = b.phase+1, 0
	b.nextAt -= w.hitsFor(w.stage.boss[b.phase])
	w.award(p, rules.phaseBonus)
	w.effects.Label(e.at.Add(rules.mouth), "", rules.phaseBonus, ice)
	w.PlayAt(cueRoar, e.at.X)
}

func (w *world) sinkBoss(e *enemy, p *player, by string) {
	points := w.spec(e).points * (len(w.stage.boss) - 1)
	game.Emit(&w.EventLog, BossPhaseEnded{Outcome: p.earning(0), Phase: w.boss.phase + 1, Ticks: w.boss.clock})
	game.Emit(&w.EventLog, EnemyDestroyed{Outcome: p.earning(points), Kind: w.spec(e).name, While: Looming, By: by})
	w.award(p, points)
	w.countKill(p, e.at.Add(w.rules.boss.mouth))
	w.effects.Label(e.at, "", points, gold)
	for i := range 7 {
		w.effects.Burst(e.at.Add(game.Degrees(52*i).Times(game.Px(12+3*i))), 14+4*i, looks[i].color)
	}
	w.effects.Ripple(e.at, 170, gold)
	w.effects.Shake(50)
	w.PlayAt(cueBossDeath, e.at.X)
	clear(w.enemies[:])
}
