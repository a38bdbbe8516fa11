package rapid

import (
	"image"
	"slices"
	"testing"

	"upright/gamestate/game"
	"upright/internal/ruletest"
)

func TestTheTwistsAreFrozen(t *testing.T) {
	ruletest.Pin(t, &windfall, "dfefe01f2e27a7d5")
	ruletest.Pin(t, &warPaint, "5e60bfc358ee14eb")
}

// startTwist returns a game in which no bomb falls.
func startTwist(rules *revision, seed uint64) *world {
	w := newWorld(rules, game.Options{Difficulty: game.Normal, Seed: seed, Level: 1, Players: 1})
	w.bomb.wait = 1 << 30
	return w
}

// fallOf kills an invader, stands so far from its gem's mark, and returns what the gem paid.
func (w *world) fallOf(offMark int) int64 {
	const n = 5
	w.grid.alive |= 1 << n
	w.strike(n)
	before := w.player().Score
	x, _ := w.gemLanding(w.gems[n].from)
	w.cannonX = x - muzzle + offMark
	for w.gems[n].falling {
		w.hold(0, 1)
	}
	return w.player().Score - before
}

func TestWindfallPaysMoreForEachCatchInARow(t *testing.T) {
	w := startTwist(&windfall, 1)
	paid := []int64{w.fallOf(0), w.fallOf(0), w.fallOf(0), w.fallOf(50), w.fallOf(0)}
	if !slices.Equal(paid, []int64{50, 100, 150, 0, 50}) {
		t.Errorf("got %v", paid)
	}
	w.catches = 30
	if got := w.fallOf(0); got != 1000 {
		t.Errorf("a long run pays %d", got)
	}
	w.dropBombOnCannon()
	if w.gemWorth() != 50 {
		t.Error("the run has outlasted a life")
	}
}

func TestAGemBouncesOffTheSides(t *testing.T) {
	w := startTwist(&windfall, 1)
	for _, c := range []struct{ wind, from, want int }{{unit, 100, 130}, {-unit, 18, 28}, {unit, 206, 196}} {
		w.grid.wind = c.wind
		if got := w.gemAt(image.Pt(c.from, 0), 30).X; got != c.want {
			t.Errorf("%+v: got %d", c, got)
		}
	}
}

func TestTheLastKillOfAGridWinsTheGemsInTheAir(t *testing.T) {
	w := startTwist(&windfall, 1)
	w.grid.alive = 0b11
	w.shootInvader(0)
	w.shootInvader(1)
	if w.halt != cleared || w.player().Score != 10+10+50+100 {
		t.Errorf("halt %d, with %d points", w.halt, w.player().Score)
	}
}

// paintOnly gives some invaders the cannon's colour, and all the rest the next.
func (w *world) paintOnly(own ...int) {
	for n := range invaders {
		w.grid.paint(n, w.color+1)
	}
	for _, n := range own {
		w.grid.paint(n, w.color)
	}
}

func TestWarPaintJoinsGroupsAndThenBurstsThem(t *testing.T) {
	w := startTwist(&warPaint, 1)
	w.paintOnly(0, 2, 2+columns, 3+2*columns) // the last touches only at a corner
	w.shootInvader(1)
	if w.grid.count() != invaders || w.player().Score != 0 || w.color != 0 {
		t.Fatal("paint has killed")
	}
	w.shootInvader(1)
	if dead := invaders - w.grid.count(); dead != 4 || w.player().Score != 20+40+60+80 || w.color != 1 {
		t.Errorf("%d died for %d points, and the colour is %d", dead, w.player().Score, w.color)
	}
}

func TestWarPaintHasOneShotInFlightAtATime(t *testing.T) {
	w := startTwist(&warPaint, 1)
	w.fire()
	w.fire()
	if shots := w.player().shots; shots != 1 {
		t.Errorf("%d were fired", shots)
	}
}

func TestAGroupDoesNotWrapRoundTheGrid(t *testing.T) {
	const ends = 1<<(columns-1) | 1<<columns
	for _, n := range []int{columns - 1, columns} {
		if got := groupOf(n, ends); got != 1<<n {
			t.Errorf("the group of %d is %b", n, got)
		}
	}
}

func TestAnInvaderThatTouchesNoneBurstsAtAnyColour(t *testing.T) {
	w := startTwist(&warPaint, 1)
	w.paintOnly()
	w.grid.alive = 0b101
	w.shootInvader(0)
	if w.grid.alive != 0b100 {
		t.Errorf("%b are left", w.grid.alive)
	}
}

func TestATwistsGridOutlastsABombButNotALanding(t *testing.T) {
	w := startTwist(&warPaint, 1)
	w.grid.alive = 0b111
	w.dropBombOnCannon()
	w.hold(0, w.rules.haltTicks)
	if w.grid.alive != 0b111 {
		t.Errorf("%b came back after a bomb", w.grid.alive)
	}
	w.land()
	w.hold(0, w.rules.haltTicks)
	if w.grid.count() != invaders {
		t.Errorf("%d came back after a landing", w.grid.count())
	}
}

func TestTheSeedDealsATwistsGrid(t *testing.T) {
	for _, rules := range []*revision{&windfall, &warPaint} {
		if startTwist(rules, 1).grid == startTwist(rules, 2).grid {
			t.Error("two seeds deal one grid")
		}
	}
}
