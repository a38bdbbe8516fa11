package bastion

import (
	"slices"
	"testing"

	"upright/gamestate/bastion/chart"
	"upright/gamestate/game"
)

// firstShot is the damage that a post's tower does at once to an enemy beside it.
func firstShot(w *world, e enemy) int {
	target := w.send(e, w.towers[0].cell, 0)
	w.stepTowers()
	return sturdy - target.health
}

func TestWhatAShotDoesDependsOnTheEnemyAndOnOtherTowers(t *testing.T) {
	for name, c := range map[string]struct {
		w    *world
		e    enemy
		want int
	}{
		"a plain shot":                  {post(basic, 0, 0), enemy{}, 8},
		"armour stops most":             {post(basic, 0, 0), enemy{armoured: true}, 2},
		"a sniper pierces it":           {post(sniper, 0, 0), enemy{armoured: true}, 30},
		"frostbite has cracked it":      {post(basic, 0, 0), enemy{armoured: true, cracked: true, chilledFor: 9}, 8},
		"it closes when the chill ends": {post(basic, 0, 0), enemy{armoured: true, cracked: true}, 2},
		"a sniper shatters the frozen":  {post(sniper, 0, 0), enemy{chilledFor: 9}, 45},
		"a wall holds it for a basic":   {post(basic, 0, 0), enemy{blocked: true}, 12},
		"but not if it has a shield":    {post(basic, 0, 0), enemy{blocked: true, armoured: true}, 2},
		"a ballista fells the boss":     {post(sniper, topLevel, 0), enemy{kind: chicken}, 192},
		"frostbite hurts":               {post(freeze, topLevel, 1), enemy{}, 14},
		"nothing hits what hides":       {post(basic, topLevel, 1), enemy{hidden: true}, 0},
	} {
		if got := firstShot(c.w, c.e); got != c.want {
			t.Errorf("%s: %d, want %d", name, got, c.want)
		}
	}
}

func TestAMortarHitsACrowdAndAVolleyOnlyOne(t *testing.T) {
	for branch, want := range []int{1, 2} {
		w := post(basic, topLevel, branch)
		for _, before := range []int{0, 12, 60} {
			w.send(enemy{}, w.towers[0].cell, before)
		}
		w.stepTowers()
		if hurt := len(slices.DeleteFunc(w.enemies, func(e enemy) bool { return e.health == sturdy })); hurt != want {
			t.Errorf("choice %d hurts %d", branch+1, hurt)
		}
	}
}

func TestABeaconHastensOnlyItsNeighbours(t *testing.T) {
	w := post(sniper, topLevel, 1)
	beacon := w.towers[0]
	near, far := tower{cell: beacon.cell + 2}, tower{cell: beacon.cell + 5}
	if w.reloadOf(&near) != 26 || w.reloadOf(&far) != 36 || w.reloadOf(&beacon) != w.grade(&beacon).reload {
		t.Errorf("they reload in %d, %d and %d", w.reloadOf(&near), w.reloadOf(&far), w.reloadOf(&beacon))
	}
}

func TestWallsFindKittiesAndTheLastUpgradeStingsOrStopsBees(t *testing.T) {
	meet := func(level, branch int, e enemy) *enemy {
		w := post(defense, level, branch)
		sent := w.send(e, w.towers[0].cell, 30)
		w.wait(2 * second)
		return sent
	}
	if e := meet(0, 0, enemy{kind: kitty, hidden: true}); e.hidden || e.health != sturdy {
		t.Errorf("a kitty at a wall: %+v", e)
	}
	if e := meet(topLevel, 0, enemy{kind: goblin}); e.health == sturdy {
		t.Error("thorns do not hurt")
	}
	for branch, stops := range []bool{false, true} {
		if e := meet(topLevel, branch, enemy{kind: bee}); e.blocked != stops {
			t.Errorf("choice %d stops a bee: %v", branch+1, e.blocked)
		}
	}
}

func TestColdPutsOutTheChickensFire(t *testing.T) {
	for _, chilledFor := range []int{0, second} {
		w := post(basic, 0, 0)
		w.send(enemy{kind: chicken, chilledFor: chilledFor}, w.towers[0].cell, 0)
		w.wait(2)
		if breathed := len(w.flames) > 0; breathed != (chilledFor == 0) {
			t.Errorf("chilled for %d, it breathes: %v", chilledFor, breathed)
		}
	}
}

func TestGroundMatters(t *testing.T) {
	w := newCampaign(onMap(5, 1))
	find := func(letter byte) cell { return cell(slices.Index([]byte(w.Ground), letter)) }
	plain, hill, crystal := tower{cell: find(chart.Plot)}, tower{cell: find(chart.Hill)}, tower{cell: find(chart.Crystal)}
	if w.reachOf(&hill) <= w.reachOf(&plain) || w.powerOf(&crystal) <= w.powerOf(&plain) || w.powerOf(&hill) != w.powerOf(&plain) {
		t.Error("a hill or a crystal does not do its job")
	}
	speedOn := func(w *world, k enemyKind, letter byte) game.Fixed {
		return w.speedOf(&enemy{kind: k, at: cell(slices.Index([]byte(w.Ground), letter)).middle()})
	}
	fen := newCampaign(onMap(4, 1))
	if usual := speedOn(w, slime, '.'); speedOn(w, slime, chart.Ice) <= usual || speedOn(fen, slime, chart.Mud) >= usual || speedOn(fen, bee, chart.Mud) != speedOn(fen, bee, '.') {
		t.Error("ice or mud does not do its job")
	}
	covered := enemy{health: 1, at: find(chart.Cover).middle()}
	if w.inSight(&covered, circle{covered.at, game.Px(50)}) {
		t.Error("a tower sees under cover")
	}
}

func TestEveryMapIsSound(t *testing.T) {
	for _, m := range revision2.terrains() {
		onRoad := map[byte]bool{}
		for i := range m.Roads {
			road := &m.Roads[i]
			if road.Along(road.Length()) != m.baseAt() || pointOf(road.Points[0]).In(revision2.layout.field) {
				t.Errorf("%s: road %d does not run from outside to the base", m.Name, i)
			}
			for _, point := range road.Points {
				onRoad[m.under(point)] = true
				if slices.ContainsFunc(m.plots, func(c cell) bool { return c.middle().Sub(point).Within(game.Px(22)) }) {
					t.Fatalf("%s: a plot is on the road at %v", m.Name, point.Point())
				}
			}
			if !slices.ContainsFunc(m.wallSites, func(c cell) bool { return m.distancesOf(c)[i] > 0 }) {
				t.Errorf("%s: road %d cannot be walled", m.Name, i)
			}
		}
		for _, letter := range []byte{chart.Mud, chart.Ice, chart.Cover} {
			if slices.Contains([]byte(m.Ground), letter) && !onRoad[letter] {
				t.Errorf("%s: no road crosses %c", m.Name, letter)
			}
		}
		if slices.ContainsFunc(m.wallSites, func(c cell) bool { return m.distancesOf(c) == [maxRoads]game.Fixed{} }) || (len(m.gates) > 1) != (m.spec.secondGateWave > 0) {
			t.Errorf("%s has a wall site or a gate that is of no use", m.Name)
		}
	}
}

func TestAWaveIsWhatWasAnnounced(t *testing.T) {
	for level := range ruleSet2.MaxLevel {
		w := newCampaign(onMap(level+1, 1))
		taken := map[int]bool{}
		for wave := 1; wave <= 12; wave++ {
			next := w.Observe().(observation).Next
			w.coming = nil
			w.startWave()
			has := func(test func(e enemy) bool) bool { return slices.ContainsFunc(w.coming, test) }
			asked := map[string]bool{
				"slimes": has(func(e enemy) bool { return e.kind == slime }), "swarm": has(func(e enemy) bool { return e.kind == bee }),
				"armour": has(func(e enemy) bool { return e.armoured }), "stampede": has(func(e enemy) bool { return e.rushing }),
				"prowl": has(func(e enemy) bool { return e.hidden }),
			}
			boss := has(func(e enemy) bool { return e.kind == chicken })
			strays := has(func(e enemy) bool { return !slices.Contains(next.Gates, w.Roads[e.road].Points[0].Point()) })
			if !asked[next.Theme] || boss != next.Boss || boss != (wave%2 == 0) || strays || w.Level != wave {
				t.Errorf("%s, wave %d: %+v was announced", w.Name, wave, next)
			}
			for _, e := range w.coming {
				taken[e.road] = true
			}
		}
		if len(taken) != len(w.Roads) {
			t.Errorf("%s: only the roads %v are taken", w.Name, taken)
		}
	}
}

func TestAWallHoldsOnlySoMany(t *testing.T) {
	w := post(defense, 0, 0)
	for n := range 6 {
		w.send(enemy{}, w.towers[0].cell, 30+4*n)
	}
	w.wait(3 * second)
	past := slices.DeleteFunc(w.enemies, func(e enemy) bool { return e.distance < w.towers[0].distances[0] })
	if len(past) != 3 {
		t.Errorf("%d of 6 are past it", len(past))
	}
}
