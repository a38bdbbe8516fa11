package bastion

import (
	"image"

	"upright/gamestate/game"
)

// power is the meteor, which right answers in a row charge and the player aims.
type power struct {
	streak  int // since the last charge or wrong answer
	charges int
	sight   game.Vec // while it is aimed

	meteorAt  game.Vec
	meteorAge int // steps since the last was called; 0 if none has been
}

const meteorName = "meteor"

func (w *world) hasPower() bool { return w.rules.power.streak > 0 }

func (w *world) meteorFalling() bool { return w.meteorAge > 0 && w.meteorAge < w.rules.power.fallSteps }

func (w *world) mayStudy() bool { return len(w.towers) >= w.rules.power.studyTowers }

// charge counts an answer. A charge that has been earned outlasts a wrong one.
func (w *world) charge(right bool) {
	rules := &w.rules.power
	switch {
	case !w.hasPower():
	case !right:
		w.streak = 0
	case w.streak+1 < rules.streak:
		w.streak++
		w.Play(cueStreak)
	case w.charges < rules.maxCharges:
		w.streak = 0
		w.charges++
		game.Emit(&w.EventLog, PowerCharged{Charges: w.charges})
		w.effects.Ripple(game.At(middleOf(w.rules.layout.power).X, middleOf(w.rules.layout.power).Y), 40, gold)
		w.Play(cueCharged)
	}
}

// usePower takes aim or, with no charge, buys a question towards one.
func (w *world) usePower() {
	if w.charges == 0 {
		w.study()
		return
	}
	w.mode = aiming
	field := middleOf(w.rules.layout.field)
	w.sight = game.At(field.X, field.Y)
	if leader := w.leader(); leader != nil {
		w.sight = leader.at
	}
	w.moveSight(game.Vec{})
}

// leader is the enemy that is nearest to the base, or nil.
func (w *world) leader() (leader *enemy) {
	for i := range w.enemies {
		if e := &w.enemies[i]; leader == nil || w.toGo(e) < w.toGo(leader) {
			leader = e
		}
	}
	return leader
}

// moveSight lets it go down over the shop, where choosing puts the meteor away.
func (w *world) moveSight(by game.Vec) {
	field := w.rules.layout.field
	w.sight.X = game.Clamp(w.sight.X+by.X, game.Px(field.Min.X), game.Px(field.Max.X-1))
	w.sight.Y = game.Clamp(w.sight.Y+by.Y, game.Px(field.Min.Y), game.Px(field.Max.Y+cellSize/2))
}

func (w *world) sightOnField() bool { return image.Point(w.sight.Point()).In(w.rules.layout.field) }

func (w *world) callMeteor() {
	if !w.sightOnField() {
		w.cancel()
		return
	}
	w.charges--
	w.meteorAt, w.meteorAge = w.sight, 1
	w.mode = browsing
	w.focus = control{kind: powerButton}
	w.PlayAt(cueMeteor, w.sight.X)
}

// stepMeteor's blast ignores armour, cover and hiding.
func (w *world) stepMeteor() {
	if w.meteorAge == 0 {
		return
	}
	rules := &w.rules.power
	w.meteorAge++
	if w.meteorAge != rules.fallSteps {
		return
	}
	blast, killsBefore, struck := circle{w.meteorAt, game.Px(rules.radius)}, w.kills, 0
	for i := range w.enemies {
		e := &w.enemies[i]
		if e.health <= 0 || !blast.contains(e.at) {
			continue
		}
		struck++
		if e.hidden {
			w.uncover(e)
		}
		e.stunnedFor = rules.stunSteps
		w.hurt(e, w.unitHealth*rules.weight, TowerInfo{Kind: meteorName, At: w.meteorAt.Point()})
	}
	game.Emit(&w.EventLog, MeteorFell{At: w.meteorAt.Point(), Struck: struck, Killed: w.kills - killsBefore})
	w.effects.Sparks(w.meteorAt, 30, 3*game.One, ember)
	w.effects.Shake(10)
	w.PlayAt(cueImpact, w.meteorAt.X)
}
