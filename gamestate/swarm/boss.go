package swarm

import "upright/gamestate/game"

// phase is one part of a fight with the kraken.
type phase struct {
	hits   int // that end it, on normal
	swim   func(tick int) game.Vec
	attack func(*world, *enemy, *player)
	every  int // ticks, on normal
	brood  kind
	hatch  int // ticks between two of its brood; 0 for none
}

var youngKraken = []phase{
	{hits: 16, swim: patrol, attack: fan, every: 90},
	{hits: 16, swim: loop, attack: snipe, every: 50, brood: minnow, hatch: 80},
	{hits: 18, swim: pounce, attack: curtain, every: 110},
}

var oldKraken = []phase{
	{hits: 20, swim: patrol, attack: fan, every: 70, brood: minnow, hatch: 150},
	{hits: 20, swim: loop, attack: sprinkle, every: 11},
	{hits: 20, swim: patrol, attack: snipe, every: 45, brood: dart, hatch: 70},
	{hits: 24, swim: pounce, attack: curtain, every: 85, brood: jelly, hatch: 260},
}

const (
	reelingTicks = 3 * second / 2 // between phases, when it neither fires nor can be hurt
	phaseBonus   = 1000
)

type boss struct {
	phase   int
	clock   int // ticks of this phase
	health  int // at the start
	nextAt  int // the health at which the phase ends
	volleys int
	rivals  int // the players who were still in at the start
}

func (b *boss) reeling() bool { return b.clock < reelingTicks }

func patrol(tick int) game.Vec {
	return game.At(width/2, 70).Add(game.Vec{X: game.Wave(tick, 420, game.Px(70)), Y: game.Wave(tick, 140, game.Px(6))})
}

func loop(tick int) game.Vec {
	return game.At(width/2, 92).Add(game.Vec{X: game.Wave(tick, 360, game.Px(76)), Y: game.Wave(tick, 180, game.Px(30))})
}

func pounce(tick int) game.Vec {
	return game.At(width/2, 62).Add(game.Vec{X: game.Wave(tick, 310, game.Px(72)), Y: max(game.Wave(tick, 240, game.Px(84)), 0)})
}

func (w *world) spit(e *enemy, direction game.Angle, percent int) {
	w.drop(bomb{at: e.at.Add(game.At(0, 12)), motion: direction.Times(w.tuning.bombSpeed.Part(percent, 100)), big: true})
}

func fan(w *world, e *enemy, prey *player) {
	for i := -2; i <= 2; i++ {
		w.spit(e, aim(e.at, prey)+game.Degrees(15*i), 75)
	}
}

func snipe(w *world, e *enemy, prey *player) {
	for _, percent := range [...]int{90, 105, 120} {
		w.spit(e, aim(e.at, prey), percent)
	}
}

func sprinkle(w *world, e *enemy, _ *player) {
	w.spit(e, game.South+game.Degrees(game.Wave(w.boss.volleys, 13, game.Px(42)).Int()), 70)
}

// curtain is a slow arc, whose gaps change places each time.
func curtain(w *world, e *enemy, _ *player) {
	for i := -4; i <= 4; i++ {
		w.spit(e, game.South+game.Degrees(16*i+8*(w.boss.volleys%2)), 55)
	}
}

func (w *world) hitsFor(p phase) int { return p.hits * (3 + w.tuning.grade) * (1 + w.boss.rivals) / 8 }

func (w *world) summonBoss() {
	for _, p := range w.crew() {
		w.boss.rivals += min(p.Lives, 1)
	}
	health := 0
	for _, p := range w.stage.boss {
		health += w.hitsFor(p)
	}
	w.enemies[0] = enemy{kind: kraken, state: looming, health: health, at: game.At(width/2, -50)}
	w.boss.health, w.boss.nextAt = health, health-w.hitsFor(w.stage.boss[0])
}

func (w *world) stepBoss(e *enemy) {
	b, now := &w.boss, w.stage.boss[w.boss.phase]
	b.clock++
	e.at = e.at.Approach(now.swim(b.clock), 5*game.One/2)
	prey := w.target()
	if b.reeling() || prey == nil {
		return
	}
	if b.clock%(now.every*(w.tuning.patience+50)/150) == 0 {
		now.attack(w, e, prey)
		b.volleys++
	}
	// The brood runs out, so that nobody can sit and harvest it.
	if now.hatch > 0 && b.clock%now.hatch == 0 && b.clock < 30*second {
		place := 1 + b.clock/now.hatch%(columns-1)
		young := &w.enemies[place]
		*young = w.newEnemy(now.brood, place, 0)
		young.at = e.at
		w.startDive(young, young, prey)
		w.Play(cueDive)
	}
}

func (w *world) strikeBoss(e *enemy, p *player) {
	b, mouth := &w.boss, e.at.Add(game.At(0, 12))
	w.Play(cueClank)
	if b.reeling() {
		return
	}
	e.struck = w.tick
	w.award(p, 50)
	w.effects.Sparks(mouth, 6, 2*game.One, coral)
	e.health--
	if e.health > b.nextAt {
		return
	}
	clear(w.bombs[:])
	w.effects.Burst(e.at, 30, coral)
	w.effects.Shake(24)
	if e.health > 0 {
		b.phase, b.clock = b.phase+1, 0
		b.nextAt -= w.hitsFor(w.stage.boss[b.phase])
		w.award(p, phaseBonus)
		w.effects.Label(mouth, "", phaseBonus, ice)
		w.Play(cueRoar)
		return
	}
	points := kinds[kraken].points * (len(w.stage.boss) - 1)
	w.award(p, points)
	w.countKill(p, mouth)
	w.effects.Label(e.at, "", points, gold)
	for i := range 7 {
		w.effects.Burst(e.at.Add(game.Degrees(52*i).Times(game.Px(12+3*i))), 14+4*i, looks[i].color)
	}
	w.effects.Ripple(e.at, 170, gold)
	w.effects.Shake(50)
	w.Play(cueBossDeath)
	clear(w.enemies[:])
}
