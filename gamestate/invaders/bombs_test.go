package invaders

import (
	"testing"

	"upright/gamestate/invaders/art"
)

// underFire returns a bench on which invaders may fire from the first tick, at
// a rack that stays put and is not drawn.
func underFire(t *testing.T) *bench {
	b := start(t).cannonAt(16).still()
	b.cannon.activeTicks = revision1.cannon.graceTicks
	return b
}

func TestA22TurnsAreDealtInThrees(t *testing.T) {
	for _, x := range []int{60, 110} {
		b := start(t, noBombs).still()
		for kind := range bombKinds {
			b.dropBomb(kind, x+4*int(kind), 60)
		}
		var moved [bombKinds][]int
		for b.tick < 6 {
			before := b.bombs.slots
			b.wait(1)
			for kind, slot := range b.bombs.slots {
				if slot.y != before[kind].y {
					moved[kind] = append(moved[kind], b.tick)
				}
			}
		}
		wantList(t, "squiggly's ticks", moved[squiggly], []int{1, 4})
		wantList(t, "plunger's ticks", moved[plunger], []int{3, 6})
		wantList(t, "rolling's ticks", moved[rolling], map[int][]int{60: {3, 6}, 110: {2, 5}}[x])
	}
}

func TestA23LowestInvaderFires(t *testing.T) {
	b := underFire(t)
	b.rack.alive &^= 1 << number(0, 11)
	b.field.change(191, 122, 0, 1)
	wantList(t, "bombs", b.wait(1).seen().Bombs, []art.SeenBomb{{Kind: "squiggly", X: 24 + 160 + 7, Y: 112 + 10}})
	want(t, "ink drawn on firing", b.ink(191, 123, 3, 7), 0)
	want(t, "the first move clears where it started", b.wait(3).lit(191, 122), false)
}

func TestA23EmptyColumnFiresNothing(t *testing.T) {
	b := underFire(t).keepOnly(number(0, 5))
	want(t, "bombs", len(b.wait(2).seen().Bombs), 0)
}

func TestA24BombSpeed(t *testing.T) {
	for alive, speed := range map[int]int{9: 4, 8: 5} {
		b := start(t, noBombs).keepOnly(firstOf(alive)...).still()
		bomb := b.dropBomb(squiggly, 60, 100)
		b.wait(9)
		want(t, "y and age after three moves", [2]int{bomb.y, bomb.age}, [2]int{100 + 3*speed, 4})
		want(t, "fourth frame", b.shows(masks1.bombs[squiggly][3], bomb.x, bomb.y), true)
	}
}

func TestA25Reload(t *testing.T) {
	for score, reload := range map[int64]int{
		0: 48, 290: 48, 300: 16, 1090: 16, 1100: 11, 2090: 11, 2100: 8, 3090: 8, 3100: 7, 9990: 7, 10_000: 48,
	} {
		for age, fires := range map[int]bool{reload: false, reload + 1: true} {
			b := underFire(t)
			b.player().Score = score
			b.bombs.slots[plunger] = bomb{state: bombBursting, age: age}
			want(t, "squiggly fired", b.wait(1).bombs.slots[squiggly].state == bombFalling, fires)
		}
	}
}

func TestA26RollingAims(t *testing.T) {
	for x, column := range map[int]int{16: 1, 100: 6, 185: 11} {
		b := underFire(t).cannonAt(x)
		b.rack.x = 16
		b.bombs.slots[plunger].state, b.bombs.slots[squiggly].state = bombRetired, bombRetired
		want(t, "bombs after its first turn", len(b.wait(2).seen().Bombs), 0)
		wantList(t, "after its second", b.wait(1).seen().Bombs, []art.SeenBomb{{Kind: "rolling", X: 16*column + 7, Y: 138}})
	}
}

func TestA26RollingRestsAfterEachBurst(t *testing.T) {
	b := underFire(t)
	b.bombs.slots[rolling] = bomb{state: bombBursting, x: 60, y: 100, burstMoves: 2}
	var states []bombState
	for range 3 {
		b.takeBombTurn(rolling, phaseB)
		states = append(states, b.bombs.slots[rolling].state)
	}
	wantList(t, "states", states, []bombState{bombIdle, bombIdle, bombFalling})
}

func TestA27ColumnLists(t *testing.T) {
	for kind, list := range map[bombKind][]int{
		plunger:  {1, 7, 1, 1, 1, 4, 11, 1, 6, 3, 1, 1, 11, 9, 2, 8, 1, 7},
		squiggly: {11, 1, 6, 3, 1, 1, 11, 9, 2, 8, 2, 11, 4, 7, 10, 11, 1},
	} {
		b := underFire(t)
		var fired []int
		for range list {
			slot := &b.bombs.slots[kind]
			b.takeBombTurn(kind, phaseA)
			fired = append(fired, b.rack.column(slot.x))
			slot.state, slot.age = bombIdle, 0
		}
		wantList(t, bombNames[kind], fired, list)
	}
}

func TestA27EmptyColumnUsesAnEntry(t *testing.T) {
	b := underFire(t).keepOnly(number(0, 1), number(0, 2))
	// Squiggly's 11 is empty in phase A, so phase B takes the 1.
	wantList(t, "bombs", b.wait(1).seen().Bombs, []art.SeenBomb{{Kind: "squiggly", X: 31, Y: 138}})
}

func TestA27PlungerRetires(t *testing.T) {
	for alive, state := range map[int]bombState{2: bombIdle, 1: bombRetired} {
		b := start(t, noBombs).keepOnly(firstOf(alive)...).still()
		bomb := b.dropBomb(plunger, 110, 200)
		want(t, "state", b.wait(60).bombs.slots[plunger].state, state)
		want(t, "age", bomb.age, 0)
	}
}

func TestA28BombStopsAndBursts(t *testing.T) {
	b := start(t, noBombs).still()
	bomb := b.dropBomb(plunger, 110, 200)
	b.until(func() bool { return len(b.seen().Bombs) == 0 })
	want(t, "stopped at", bomb.y, 228)
	want(t, "burst", b.wait(3).shows(masks1.bombBurst, 108, 230), true)
	want(t, "ticks of burst", b.until(func() bool { return bomb.state == bombIdle }), 9)
}

func TestA28AnyOverlapInTheBandKills(t *testing.T) {
	for y, kills := range map[int]bool{209: false, 210: true, 218: true, 219: false} {
		b := start(t, noBombs).cannonAt(16).still()
		b.field.change(111, y+5, 0, 1)
		b.dropBomb(plunger, 110, y-4)
		want(t, "cannon hit from afar", b.wait(3).cannon.hit, kills)
	}
}

func TestA29ShotAgainstShot(t *testing.T) {
	outcomes := map[[2]bool]bool{}
	for gap := range 24 {
		b := start(t, noBombs).still()
		b.rack.y = 48
		bomb := b.dropBomb(rolling, 109, 100)
		b.shot = shot{state: shotFlying, x: 110, y: 160 + gap*4}
		b.wait(gap + 20)
		outcomes[[2]bool{b.shot.state == shotFlying, bomb.state == bombFalling}] = true
		want(t, "score", b.player().Score, 0)
	}
	if !outcomes[[2]bool{false, true}] && !outcomes[[2]bool{true, false}] || outcomes[[2]bool{true, true}] {
		t.Errorf("survivors (shot, bomb): %v; want at least one to stop, and sometimes only one", outcomes)
	}
}

func TestA44DeathRow(t *testing.T) {
	for ry, dies := range map[int]bool{208: false, 200: true} {
		b := underFire(t).cannonAt(56)
		b.rack.y = ry
		b.until(func() bool { return b.bombs.slots[rolling].state == bombStopped })
		want(t, "hit by a bomb from right above", b.cannon.hit, dies)
	}
}

func TestA28AnyOverlapStopsABomb(t *testing.T) {
	b := start(t, noBombs).still()
	b.field.change(111, 90, 0, 1)
	bomb := b.dropBomb(plunger, 110, 60)
	b.until(func() bool { return bomb.state != bombFalling })
	want(t, "stopped at", bomb.y, 88)
}
