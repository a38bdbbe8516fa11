package drift

import (
	"fmt"
	"testing"

	"upright/gamestate/game"
	"upright/gamestate/game/gametest"
	"upright/internal/ruletest"
)

// damageFrom fires one shot at a boss from a direction, and returns the health that it takes.
func (w *world) damageFrom(b *body, direction game.Angle) int {
	before := b.health
	w.bodies.add(body{kind: shot, at: wrap(b.at.Add(direction.Times(b.radius + game.Px(4)))), motion: direction.Times(-game.Px(4)), radius: game.One, health: 2})
	w.wait(3)
	return before - b.health
}

func TestTheDredgerIsHurtOnlyFromAstern(t *testing.T) {
	w, b := facingBoss(4)
	w.until(t, "a stall", func() bool { return w.boss.act == helpless && b.motion == game.Vec{} })
	for degrees, want := range map[int]int{0: 0, 80: 0, -80: 0, 130: 1, 180: 1} {
		expect(t, fmt.Sprint("from ", degrees), w.damageFrom(b, b.heading+game.Degrees(degrees)), want)
	}
}

func TestEveryChargeIsMarkedAndHoldsItsLineForAThirdOfASecondFirst(t *testing.T) {
	for level, phase := range map[int]int{4: 2, 12: 0, 16: swooping} {
		w, b := facingBoss(level)
		w.boss = boss{phase: phase}
		w.hull().motion = game.At(1, 0)
		for range 3 {
			w.until(t, "a warning", func() bool { return w.isAiming(b) })
			marked, steady := 0, 0
			for w.isAiming(b) {
				heading := b.heading
				w.hold(game.Up, 1)
				marked++
				steady++
				if b.heading != heading {
					steady = 0
				}
			}
			if marked < 3*second/4 || steady < second/3 || !gametest.Heard(w, "charge") {
				t.Errorf("the %s marked its lane for %d ticks, %d of them steady", w.kindName(b), marked, steady)
			}
		}
	}
}

func TestTheDredgerSucksFromItsSecondPhase(t *testing.T) {
	for phase, want := range []bool{false, true} {
		w, b := facingBoss(4)
		w.boss.phase = phase
		w.wait(second / 2)
		expect(t, "drawn in", along(w.hull().motion, outward(w.hull().at, b.at)) > 0, want)
	}
}

func TestOnlyAnAnchorInTowBaresOldRimeAndHeFreezesAgain(t *testing.T) {
	w, b := facingBoss(8)
	expect(t, "damage to the shell", w.damageFrom(b, game.North), 0)
	w.hull().at = wrap(b.at.Add(game.At(0, 120)))
	w.loads[0].at, w.loads[0].moored = wrap(b.at.Add(game.At(0, 45))), false
	w.wait(second)
	expect(t, "armoured beside a loose anchor", w.armoured(b), true)

	w.loads[0].at = wrap(b.at.Add(game.At(0, 45)))
	w.hull().at = wrap(b.at.Add(game.At(10, 45)))
	holdUntil[ShellBroken](t, w, 0, 2)
	ruletest.Expect(t, w, LoadDropped{Cargo: "anchor", Cause: "rime"})
	w.hull().at = wrap(b.at.Add(middle))
	expect(t, "damage when bare", w.damageFrom(b, game.North), 1)
	w.wait(rime2.bareTicks + rime2.growTicks)
	expect(t, "damage afterwards", w.damageFrom(b, game.North), 0)
}

func TestTheCreepersBudsOpenToTheLanternAndGuardItsHead(t *testing.T) {
	w, head := facingBoss(12)
	w.wait(2 * second)
	tail := &w.bodies.slots[w.bodies.used-1]
	expect(t, "strung out", displacement(head.at, tail.at).Within(game.Px(40)), false)
	expect(t, "a bud in the dark is armoured", w.armoured(tail), true)
	w.loads[0].moored = false
	for range creeper2.openTicks {
		w.loads[0].at = tail.at
		w.wait(1)
	}
	expect(t, "in the light", w.armoured(tail), false)
	for w.first(bud) != nil {
		expect(t, "the head is armoured", w.armoured(head), true)
		w.destroy(w.first(bud), ByShot)
	}
	w.strike(head, 1000, ByShot)
	expect(t, "buds of the second phase", w.bodies.count(only(bud)), creeper2.buds[1])
}

// armouredMagpie returns the last fight, at its last phase.
func armouredMagpie() (*world, *body) {
	w, b := facingBoss(16)
	for range inArmour {
		w.strike(b, 1000, ByShot)
		w.wait(w.bossSpec().invulnerableTicks)
	}
	return w, b
}

func (w *world) wearOut(b *body) {
	w.hull().at = wrap(b.at.Add(middle))
	for !w.resting(b) {
		w.strike(b, 1000, ByBomb)
	}
}

func TestTheMagpiesLastPhaseIsWonOnlyByTowingItToEachCrane(t *testing.T) {
	w, b := armouredMagpie()
	for plates := 3; plates > 0; plates-- {
		w.until(t, "its waking", func() bool { return !w.resting(b) })
		w.wearOut(b)
		expect(t, "plates", w.platesLeft(b), plates)
		gametest.Snapshot(t, Title, w, fmt.Sprint("plates", plates))
		w.hull().at = b.at
		holdUntil[LoadHooked](t, w, 0, 1)
		l := &w.loads[w.findLoad(bird)]
		l.at = w.nearestBerth(l).at
		w.wait(1)
		expect(t, "heard", gametest.Heard(w, "strip"), true)
	}
	expect(t, "cleared", len(ruletest.EventsOf[game.LevelCleared](w)), 1)
}

func TestTheMagpieWakesIfItIsNotHookedOrNotHauledInTime(t *testing.T) {
	for _, hooks := range []bool{false, true} {
		w, b := armouredMagpie()
		w.fixtures = fixtureList{}
		w.wearOut(b)
		w.ship.grace = 0
		if hooks {
			w.hull().at = b.at
		}
		for w.resting(b) {
			for w.bodies.count(harmful&^bosses) > 0 {
				w.bodies.find(harmful &^ bosses).dead = true
			}
			w.wait(1)
		}
		w.wait(second / 4)
		expect(t, "lives", w.Lives, 3)
		expect(t, "in tow", w.tow.count, 0)
		expect(t, "plates", w.platesLeft(b), 3)
	}
}

func TestAShipWithOneBarrelIsOfferedAnotherForABoss(t *testing.T) {
	expect(t, "the gift", flying(4).first(pickup).gift, moreBullets)
	expect(t, "with two barrels", flying(8).first(pickup), nil)
}
