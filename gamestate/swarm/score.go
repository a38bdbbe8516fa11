package swarm

import (
	"cmp"

	"upright/gamestate/game"
)

// award adds points that an event has just accounted for.
func (w *world) award(p *player, points int) {
	p.Score += int64(points)
	if every := w.rules.score.extraShipEvery; every > 0 && p.Score >= p.extraShipAt && p.Lives > 0 {
		p.extraShipAt = (p.Score/every + 1) * every
		w.gainLife(p)
		w.effects.Label(w.placeOf(&p.ship).Add(game.At(0, -14)), "EXTRA SHIP", 0, mint)
		w.Play(cueExtraShip)
	}
}

func (w *world) gainLife(p *player) {
	p.Lives++
	game.Emit(&w.EventLog, game.LifeGained{Outcome: game.Outcome{Player: p.index, Lives: 1}})
}

// strike is a hit on an enemy, by a weapon's name or ByRamming.
func (w *world) strike(e *enemy, p *player, damage int, by string) {
	if e.kind == kraken {
		w.strikeBoss(e, p, by)
		return
	}
	if e.isTitan() {
		w.strikeTitan(e, p, damage, by)
		return
	}
	spec := w.spec(e)
	e.struck = w.tick
	e.health -= damage
	if e.health > 0 {
		game.Emit(&w.EventLog, EnemyHit{Outcome: p.earning(0), Kind: spec.name, By: by})
		w.effects.Sparks(e.at, 6, 2*game.One, steel)
		w.PlayAt(cmp.Or(looks[e.kind].hurt, cueClank), e.at.X)
		if e.state != settled {
			w.linkShot(p, 0)
		}
		return
	}
	w.linkKill(e, p)
	points, escorts := spec.points, 0
	if e.state != settled {
		points *= w.rules.score.inFlightFactor * w.multiplier()
	}
	if e.state == settled && w.hasDominoes() {
		points = w.topple(e, p)
	}
	if e.kind == angler && e.state == diving {
		escorts = e.escorts
		points <<= escorts
		w.effects.Label(e.at, "", points, ice)
	}
	game.Emit(&w.EventLog, EnemyDestroyed{Outcome: p.earning(points), Kind: spec.name, While: doings[e.state], Escorts: escorts, By: by})
	w.award(p, points)
	w.countKill(p, e.at)
	if w.stage.challenge {
		w.countChallengeHit(p, e.at)
	}
	w.loosen(e)
	w.shedSpines(e)
	w.effects.Burst(e.at, 8+2*min(spec.toughness[1], 3), looks[e.kind].color)
	w.PlayAt(looks[e.kind].death, e.at.X)
	e.state = gone
}

func (w *world) countKill(p *player, at game.Vec) {
	rules := &w.rules.score
	p.kills++
	if p.kills%rules.bonusKill == 0 {
		game.Emit(&w.EventLog, game.Bonus{Outcome: p.earning(rules.killBonus), Reason: "kills"})
		w.award(p, rules.killBonus)
		w.effects.Label(at.Add(game.At(0, 10)), "BONUS ", rules.killBonus, gold)
		w.effects.Ripple(at, 26, gold)
		w.PlayAt(cueTenth, at.X)
	}
}

func (w *world) countChallengeHit(p *player, at game.Vec) {
	rules := &w.rules.score
	w.stageHits++
	w.flightHits++
	if w.flightHits == rules.flightSize {
		bonus := rules.flightBonus + rules.flightBonusStep*min(w.level/rules.flightBonusStages, rules.flightBonusSteps)
		w.linkShot(p, w.rules.chain.flight)
		game.Emit(&w.EventLog, game.Bonus{Outcome: p.earning(bonus), Reason: "flight"})
		w.award(p, bonus)
		w.effects.Label(at, "", bonus, ice)
		w.PlayAt(cueFlight, at.X)
	}
}

// targets is the number of enemies in a challenge stage.
func (w *world) targets() int { return w.rules.score.flightSize * len(w.stage.wave(0).flights) }

func (w *world) perfect() bool { return w.stageHits == w.targets() }

// tally is the bonus of a challenge stage.
func (w *world) tally() int {
	if w.perfect() {
		return w.rules.score.perfectChallenge
	}
	return w.rules.score.challengeHit * w.stageHits
}

func (w *world) payTally() {
	crew := w.crew()
	for i := range crew {
		if p := &crew[i]; p.Lives > 0 {
			game.Emit(&w.EventLog, ChallengeEnded{Outcome: p.earning(w.tally()), Hits: w.stageHits, Targets: w.targets()})
			w.award(p, w.tally())
		}
	}
	if w.perfect() {
		w.Play(cuePerfect)
	} else {
		w.Play(cueTally)
	}
}
