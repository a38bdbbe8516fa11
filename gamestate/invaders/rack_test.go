package invaders

import (
	"testing"

	"upright/gamestate/game"
)

func TestA7StartingHeights(t *testing.T) {
	var heights []int
	for wave := 1; wave <= 18; wave++ {
		rack := start(t, onWave(wave)).seen().Rack
		want(t, "rx", rack.X, 24)
		heights = append(heights, rack.Y)
	}
	wantList(t, "ry", heights, []int{128, 152, 168, 176, 176, 176, 184, 184, 184, 152, 168, 176, 176, 176, 184, 184, 184, 152})
}

func TestA8OneInvaderATick(t *testing.T) {
	b := start(t).wait(13)
	want(t, "number 12 is drawn", b.shows(masks1.invaders[0][0], 40, 112), true)
	want(t, "number 13 is not", b.ink(56, 112, 16, 8), 0)
	want(t, "rx on tick 54", b.waitUntilTick(54).rack.x, 24)
	want(t, "rx on tick 55", b.wait(1).rack.x, 26)
	want(t, "number 0 has stepped and changed frame", b.wait(1).shows(masks1.invaders[0][1], 26, 128), true)
}

func TestA8SpeedUpEmerges(t *testing.T) {
	for _, alive := range []int{55, 20, 5, 1} {
		b := start(t).keepOnly(firstOf(alive)...)
		want(t, "ticks for five steps", b.until(func() bool { return b.rack.x == 34 }), 5*alive)
	}
}

func TestA8DeadChoiceWastesATick(t *testing.T) {
	b := start(t).keepOnly(0, 1, 2).wait(1)
	b.rack.alive &^= 1 << 1
	want(t, "ticks to the wrap", b.until(func() bool { return b.rack.x == 26 }), 2)
}

func TestA9DrawingBlanksTheCellAbove(t *testing.T) {
	b := start(t).keepOnly(0)
	b.field.change(30, 119, 0, 0b11)
	b.wait(1)
	want(t, "8 above", b.lit(30, 120), false)
	want(t, "9 above", b.lit(30, 119), true)
}

func TestA10TurnsAtTheEdge(t *testing.T) {
	b := start(t, noBombs)
	// Column 11's ink ends at rx+173, so it touches 213 at rx=40, after 8 passes.
	want(t, "tick of the turn", b.until(func() bool { return b.rack.headingLeft }), 8*55+11)
	b.waitUntilTick(9*55 - 1)
	want(t, "the pass finishes", [2]int{b.rack.x, b.rack.y}, [2]int{40, 128})
	b.wait(1)
	want(t, "down and a step", [2]int{b.rack.x, b.rack.y}, [2]int{38, 136})
}

func TestA10AnyPixelTurnsTheRack(t *testing.T) {
	for y, turns := range map[int]bool{39: false, 40: true, 130: true, 223: true, 224: false} {
		b := start(t)
		b.field.change(213, y, 0, 1)
		want(t, "turned", b.wait(1).rack.headingLeft, turns)
	}
}

func TestA11LastInvaderRunsRight(t *testing.T) {
	b := start(t, noBombs).keepOnly(44).wait(1)
	step := func() int { x := b.rack.x; return b.wait(1).rack.x - x }
	want(t, "before any turn", step(), 2)
	b.until(func() bool { return b.rack.headingLeft })
	want(t, "leftward", step(), -2)
	b.until(func() bool { return !b.rack.headingLeft })
	want(t, "rightward", step(), 3)
}

func TestA12KillFreezesTheRack(t *testing.T) {
	b := start(t, noBombs).wait(54)
	chosen := b.rack.chosen
	b.strike(32, 132)
	want(t, "explosion", b.wait(15).shows(masks1.explosion, 24, 128), true)
	want(t, "ink after the 16th", b.wait(1).ink(24, 128, 16, 8), 0)
	want(t, "choice after the 16th", b.rack.chosen, chosen)
	want(t, "moves on the 17th", b.wait(1).rack.chosen != chosen, true)
}

func TestA13LandingEndsTheGame(t *testing.T) {
	b := start(t, noBombs)
	b.until(func() bool { return b.landed })
	want(t, "ry", b.rack.y, 216)
	want(t, "cannon active", b.seen().Cannon.Active, false)
	b.strike(b.rack.x+8, b.rack.y-60)
	want(t, "alive after a late hit", b.rack.count(), 54)
	want(t, "ticks to the end", b.until(func() bool { return b.Status().Over }), 60)
	want(t, "standing", b.Status().Current(), game.Standing{Score: 0, Lives: 0, Level: 1})
}

// lastKill returns a bench at the end of the tick on which the wave was cleared.
func lastKill(t *testing.T, changes ...option) *bench {
	b := start(t, append(changes, noBombs)...).keepOnly(5).cannonAt(100)
	b.shot = shot{state: shotFlying, x: 112, y: 136}
	b.until(func() bool { return b.rack.alive == 0 })
	return b
}

func TestA14NextWave(t *testing.T) {
	b := lastKill(t)
	b.field.clear(masks1.shield, 32, 192)
	b.wait(30).hold(game.Fire, 18)
	want(t, "wave 48 ticks on", b.player().Level, 1)
	want(t, "shots fired meanwhile", b.player().shots, 0)
	b.wait(1)
	want(t, "standing", b.Status().Current(), game.Standing{Score: 10, Lives: 3, Level: 2})
	want(t, "shield restored", b.shows(masks1.shield, 32, 192), true)
	want(t, "rack", [3]int{b.rack.x, b.rack.y, b.rack.count()}, [3]int{24, 152, 55})
}

func TestA14DeathDelaysTheNextWave(t *testing.T) {
	b := lastKill(t).wait(40).die()
	want(t, "ticks from the removal", b.until(func() bool { return b.player().Level == 2 }), 49)
}

func TestA14DeathRestartsOnlyTheCannon(t *testing.T) {
	b := start(t, noBombs).wait(200)
	b.strike(b.rack.x+8, 132)
	b.die()
	want(t, "alive", b.rack.count(), 54)
	want(t, "cannon x", b.cannon.x, 16)
}

func TestA45ShieldHitKillsTheRowAbove(t *testing.T) {
	b := start(t, noBombs).keepOnly(number(2, 1), number(4, 5)).cannonAt(180)
	b.rack.x, b.rack.y = 10, 216
	b.still().fire().until(func() bool { return b.shot.state != shotFlying })
	want(t, "the shot stopped in the right shield", [2]int{b.shot.x, b.shot.y}, [2]int{188, 204})
	want(t, "row 2, column 1 lives", b.rack.lives(number(2, 1)), false)
	want(t, "scored as row 1", b.player().Score, 10)
}

func TestA46Rainbow(t *testing.T) {
	for n, leavesTrail := range map[int]bool{0: true, 22: false, 44: false} {
		b := start(t, noBombs).keepOnly(n)
		b.until(func() bool { return b.rack.stride == 3 })
		_, y := b.wait(40).rack.cell(n)
		want(t, "trail", b.ink(20, y, 80, 8) > 0, leavesTrail)
	}
}

func TestA46TrailAtTheEdgeMakesItPlunge(t *testing.T) {
	b := start(t, noBombs).keepOnly(1)
	b.until(func() bool { return b.rack.x > 100 && b.field.litAtEdge(leftEdge) })
	b.until(func() bool { return b.rack.headingLeft })
	if ticks := b.until(func() bool { return b.landed }); ticks > 30 {
		t.Errorf("it took %d ticks to come down from the right edge", ticks)
	}
}

func TestA47WipeTakesNoTicks(t *testing.T) {
	b := lastKill(t).wait(49)
	fresh := start(t, noBombs, onWave(2)).wait(1)
	want(t, "the new wave's first tick is a whole one", b.wave == fresh.wave, true)
}

func TestA2ChoiceFollowsTheShotTurns(t *testing.T) {
	b := start(t).keepOnly(10).cannonAt(16)
	b.rack.chosen, b.rack.drawn = 10, true
	b.cannon.activeTicks, b.bombs.counterAtTickStart = revision1.cannon.graceTicks, 2
	b.runPhaseB()
	want(t, "bomb's x, from the reference before its step", b.bombs.slots[squiggly].x, 24+160+7)
	want(t, "rx", b.rack.x, 26)
}

func TestA9ExplosionBlanksTheCellAbove(t *testing.T) {
	b := start(t, noBombs).keepOnly(0, 5)
	b.field.change(30, 120, 0, 1)
	b.strike(30, 132)
	want(t, "lit once it is drawn", b.lit(30, 120), false)
	b.field.change(30, 120, 0, 1)
	want(t, "lit once it is erased", b.wait(16).lit(30, 120), false)
}

func TestA10A11LeftEdge(t *testing.T) {
	for x, stride := range map[int]int{8: -2, 9: 2, 10: -2} {
		b := start(t).keepOnly(3, 4)
		b.rack.headingLeft, b.rack.stride = true, -2
		b.field.change(x, 100, 0, 1)
		want(t, "stride with two alive", b.wait(1).rack.stride, stride)
	}
}

func TestA13OnlyTheShotIsCheckedAfterALanding(t *testing.T) {
	b := start(t, noBombs)
	b.landed, b.player().Score = true, 1500
	b.field.change(213, 100, 0, 1)
	b.wait(1)
	want(t, "turned, or won a life", b.rack.headingLeft || b.player().Lives != 3, false)
}

func TestA14ExtraLifeWaitsForTheNextWave(t *testing.T) {
	b := start(t, noBombs).keepOnly(5).cannonAt(100)
	b.player().Score, b.shot = 1490, shot{state: shotFlying, x: 112, y: 136}
	b.until(func() bool { return b.player().Lives == 4 })
	want(t, "wave", b.player().Level, 2)
}

func TestA14A38TurnMayBeginWithNoInvaders(t *testing.T) {
	b := lastKill(t, twoPlayers).swap().swap()
	want(t, "wave after 49 ticks", b.hold(game.Fire, 49).player().Level, 1)
	want(t, "wave after 50", b.wait(1).player().Level, 2)
}
