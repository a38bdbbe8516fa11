package invaders

import (
	"fmt"
	"strings"
	"testing"

	"upright/gamestate/game"
)

// saucerDue returns a bench on which the saucer enters on the next tick.
func saucerDue(t *testing.T) *bench {
	b := start(t, noBombs).cannonAt(102).still()
	b.saucer.due = true
	return b
}

func TestA31SaucerTimer(t *testing.T) {
	b := start(t, noBombs, onWave(2)).still()
	want(t, "first due on", b.until(func() bool { return b.saucer.due }), 1537)
	b.until(func() bool { return !b.saucer.due })
	b.until(func() bool { return b.saucer.due })
	want(t, "next due on", b.tick, 1537+1536)

	for ry, counts := range map[int]bool{128: false, 136: true, 248: true, 256: false} {
		b := start(t).still()
		b.rack.y = ry
		want(t, "counts", b.wait(1).saucer.timer < revision1.saucer.intervalTicks, counts)
	}
}

func TestA32SaucerCrosses(t *testing.T) {
	for fromLeft, ends := range map[bool][2]int{true: {11, 191}, false: {190, 8}} {
		b := saucerDue(t)
		b.saucer.fromLeft = fromLeft
		want(t, "x after entering", b.wait(1).seen().Saucer.X, ends[0])
		want(t, "drawn", b.shows(masks1.saucer, ends[0], 40), true)
		last := 0
		for b.saucer.up {
			last = b.saucer.x
			b.wait(1)
		}
		want(t, "last x", last, ends[1])
		want(t, "ink left", b.ink(0, 40, 224, 8), 0)
	}
}

func TestA32SaucerSharesSquigglysSlot(t *testing.T) {
	for alive, comes := range map[int]bool{8: true, 7: false} {
		b := underFire(t).keepOnly(firstOf(alive)...)
		b.saucer.due = true
		b.wait(1)
		want(t, "saucer", b.saucer.up, comes)
		want(t, "squiggly", b.bombs.slots[squiggly].state == bombFalling, !comes)
	}
	b := saucerDue(t)
	b.dropBomb(squiggly, 60, 60)
	want(t, "saucer while squiggly falls", b.wait(30).saucer.up, false)
}

func TestA33SaucerSide(t *testing.T) {
	var digits strings.Builder
	b := start(t)
	for n, digit := 256, 0; n < 512; n++ {
		b.chooseSaucerSide(n)
		if b.saucer.fromLeft {
			digit |= 8 >> (n % 4)
		}
		if n%4 == 3 {
			fmt.Fprintf(&digits, "%X", digit)
			digit = 0
		}
	}
	want(t, "sides", digits.String(), "AEA37DC92FA2EF97227A6131EA7BE415814FA653A00817E2AABB4B0911532EEB")

	b = start(t, noBombs).cannonAt(102).still()
	sides := []bool{b.saucer.fromLeft}
	for range 7 {
		sides = append(sides, b.fireAndSettle().saucer.fromLeft)
	}
	wantList(t, "0xAE", sides, []bool{true, false, true, false, true, true, true, false})

	b.saucer.due = true
	want(t, "a shot while it is up changes nothing", b.wait(3).fireAndSettle().saucer.fromLeft, false)
	b.until(func() bool { return !b.saucer.up })
	want(t, "side after a saucer", b.saucer.fromLeft, true)
}

func TestA34SaucerValues(t *testing.T) {
	var values []int64
	for shot := 1; shot <= 23; shot++ {
		b := saucerDue(t).wait(30)
		b.shot.ended = shot - 1
		b.strike(b.saucer.x+10, 44)
		values = append(values, b.wait(40).player().Score)
	}
	wantList(t, "by the shot that hit", values, []int64{
		50, 50, 100, 150, 100, 100, 50, 300, 100, 100, 100, 50, 150, 100, 100, 50, 50, 100, 150, 100, 100, 50, 300,
	})
}

func TestA34SaucerRemains(t *testing.T) {
	b := saucerDue(t).wait(30)
	x := b.saucer.x
	b.strike(x+10, 44)
	want(t, "explosion on the 1st move", b.wait(1).shows(masks1.saucerWreck, x, 40), true)
	want(t, "ticks to the 8th", b.until(func() bool { return b.player().Score > 0 }), 7*3)
	want(t, "value", b.shows(masks1.saucerValues[50], x, 40), true)
	b.strike(x+10, 44)
	want(t, "ticks to the 32nd", b.until(func() bool { return b.seen().Saucer == nil }), 24*3)
	want(t, "score after a second hit", b.player().Score, 50)
}

// The trick as a player does it, with nothing but the buttons.
func TestA34CountingShotsPays300(t *testing.T) {
	b := start(t, noBombs, onWave(2)).wait(128)
	for range 22 {
		b.fireAndSettle()
	}
	b.until(func() bool { return b.saucer.up })
	// Try each moment to fire, on a copy, until one hits.
	trial := start(t, noBombs, onWave(2))
	for b.saucer.up {
		trial.Restore(b.Snapshot(nil))
		if trial.hold(game.Fire, 1).wait(80).player().Score == b.player().Score+300 {
			return
		}
		b.wait(1)
	}
	t.Error("no 23rd shot paid 300")
}
