package swarm

import (
	"strings"
	"testing"

	"upright/gamestate/game"
)

func TestEachSeaHasItsOwnLookMusicAndCreature(t *testing.T) {
	tracks, looks := map[string]bool{}, map[seaLook]bool{}
	met := ""
	for i, letter := range []string{"p", "e", "g", "s"} {
		stages, here := revision2.stages[i*stagesInSea:][:stagesInSea], ""
		for _, s := range stages {
			for _, w := range s.waves {
				here += w.formation
			}
		}
		expect(t, letter+" is new in its sea", strings.Contains(here, letter) && !strings.Contains(met, letter), true)
		expect(t, "its third stage is a challenge", stages[2].challenge, true)
		expect(t, "its last has a boss", stages[3].titan != nil, true)
		met += here
		tracks[stages[0].sea.music], looks[stages[0].sea.look] = true, true
	}
	expect(t, "tracks", len(tracks), 4)
	expect(t, "looks", len(looks), 4)
}

func TestEveryFlightOfEveryWaveHasMembersAndARoute(t *testing.T) {
	for level := 1; level <= len(revision2.stages); level++ {
		w := sail(voyageAt(level))
		for w.wave = range len(w.stage.waves) {
			w.muster()
			flights := w.stage.wave(w.wave).flights
			for i, count := range w.flights {
				if (count.size >= 4) != (i < len(flights)) || i < len(flights) && flights[i].route == nil {
					t.Errorf("stage %d, wave %d: flight %d of %d has %d", level, w.wave+1, i+1, len(flights), count.size)
				}
			}
		}
	}
}

func TestTheSecondVoyageHasOtherWatersRoutesCreaturesAndMoves(t *testing.T) {
	for i, first := range revision2.stages[:stagesInVoyage] {
		second := revision2.stages[stagesInVoyage+i]
		second.sea.hint = first.sea.hint
		expect(t, first.name+": the same water", first.sea == second.sea, false)
		if first.titan != nil {
			expect(t, first.name+": the same first move", first.titan.moves[0].name == second.titan.moves[0].name, false)
			continue
		}
		expect(t, first.name+": the same way in", first.waves[0].flights[0].route == second.waves[0].flights[0].route, false)
		expect(t, first.name+": the same shoal", first.waves[0].formation == second.waves[0].formation, first.challenge)
	}
}

func TestTheTideBendsShotsEachWayInTurn(t *testing.T) {
	w, p := stillWater(voyageAt(shallowsStage))
	for _, way := range []int{1, -1} {
		w.until(t, "the full tide", func() bool { return w.current() == tide.speed.Part(way, 1) })
		p.gun.add(shot{flying: true, at: game.At(112, 250)})
		w.wait(20)
		expect(t, "where the shot has got to", w.seen().Shots[0].X, 112+20*way)
		w.wait(second)
	}
}

func TestCoralStopsShotsAndBombsUntilItIsWornAwayButNotALance(t *testing.T) {
	w, _ := stillWater(voyageAt(reefStage))
	head := &w.waters.coral[1]
	above := func() *enemy {
		e := w.rest(crab, 4)
		e.state, e.origin, e.at = beaming, game.Vec{}, game.Vec{X: head.at.X, Y: game.Px(100)} // so that it keeps still
		return e
	}
	e := above()
	whole := e.health
	w.shootFrom(head.at.X, single)
	expect(t, "the enemy's health behind coral", e.health, whole)
	w.shootFrom(e.at.X, lance)
	expect(t, "after a lance", e.health, whole-1)
	e.state = gone

	w.drop(bomb{at: game.Vec{X: head.at.X, Y: game.Px(180)}, motion: game.At(0, 2)})
	w.wait(20)
	expect(t, "bombs", w.bombsFlying(), 0)
	expect(t, "the coral's health", head.health, heads.hits-2)
	for head.health > 0 {
		w.shootFrom(head.at.X, single)
	}
	expect(t, "heads in sight", len(w.seen().Coral), heads.count-1)
	expect(t, "ticks to regrow", w.until(t, "new coral", func() bool { return head.health > 0 }), heads.regrowTicks)
}

func TestInTheDarkAShotLightsAGlassfishAndTheNextKillsIt(t *testing.T) {
	w, _ := stillWater(voyageAt(trenchStage))
	e := w.rest(glassfish, 44)
	expect(t, "unlit at first", w.seen().Enemies[0].Unlit, true)
	w.shootFrom(w.home(44).X, single)
	expect(t, "it outlives the shot that lights it", e.present(), true)
	expect(t, "unlit after it", w.seen().Enemies[0].Unlit, false)
	w.shootFrom(e.at.X, single)
	expect(t, "it outlives the next", e.present(), false)

	e = w.rest(glassfish, 44)
	w.startDive(e, e, &w.players[0])
	expect(t, "a diver can be seen and hit", w.isSeen(e) && w.isSolid(e), true)
}

func TestAnActivePlumeMeltsBombsAndDoublesAShot(t *testing.T) {
	w, _ := stillWater(voyageAt(ventsStage))
	jet := &w.waters.plumes[0]
	for damage, age := range map[int]int{1: 0, 2: plumes.buildTicks} {
		e := w.rest(snail, 44)
		whole := e.health
		*jet = plume{x: e.at.X, age: age}
		w.waters.plumes[1].age = 0
		w.drop(bomb{at: game.Vec{X: jet.x, Y: game.Px(plumes.top)}, motion: game.At(0, 1)})
		w.shootFrom(jet.x, single)
		expect(t, "damage", whole-e.health, damage)
		expect(t, "bombs left", w.bombsFlying(), 2-damage)
		clear(w.bombs[:])
	}
}

func TestAPufferShedsSpinesOnlyIfItDiesAtRest(t *testing.T) {
	w, p := stillWater(voyageAt(shallowsStage))
	diver := w.rest(puffer, 4)
	w.startDive(diver, diver, p)
	w.destroy(diver)
	expect(t, "spines from a diver", w.bombsFlying(), 0)
	w.destroy(w.rest(puffer, 4))
	expect(t, "spines from one at rest", w.bombsFlying(), 3)
}

func TestAnEelMarksItsLaneBeforeItStrikesAndItsDeathEndsIt(t *testing.T) {
	for _, killed := range []bool{false, true} {
		w, p := stillWater(voyageAt(reefStage))
		e := w.rest(eel, 4)
		w.diveIn = 0
		w.until(t, "a lane", func() bool { return len(w.seen().Lanes) > 0 })
		w.diveIn = forever
		expect(t, "its place", w.seen().Lanes[0].X, p.x.Int())
		w.wait(revision2.bolt.warningTicks - 2)
		expect(t, "the ship during the warning", p.state, flying)
		if killed {
			w.destroy(e)
		}
		w.wait(2)
		expect(t, "the ship is flying", p.state == flying, killed)
	}
}

func TestTheBlobOffersEachGunAtItsOwnPlace(t *testing.T) {
	for i, gun := range revision2.blob.gives {
		w, p := stillWater(voyageAt(shallowsStage))
		w.blob.wait = 1
		p.x = game.Px(34 + 52*i)
		w.until(t, "the drops", func() bool { return len(w.seen().Drops) == 4 })
		w.until(t, "a catch", func() bool { return !w.blob.falling })
		expect(t, "the gun", p.weapon, gun)
		expect(t, "ticks to the next blob", w.blob.wait, 20*second)
	}
	w, p := stillWater(voyageAt(shallowsStage))
	w.blob.wait, p.x = 1, game.Px(width/2)
	w.wait(1)
	w.until(t, "a miss", func() bool { return !w.blob.falling })
	expect(t, "the gun of a ship between two drops", p.weapon, single)
	expect(t, "ticks to the next blob", w.blob.wait, 30*second)
}

func TestTwoShipsTakeADropEach(t *testing.T) {
	w, _ := stillWater(inPairs(voyageAt(shallowsStage)))
	w.blob.wait = 1
	w.players[0].x, w.players[1].x = game.Px(34), game.Px(190)
	w.wait(1)
	w.until(t, "the catches", func() bool { return !w.blob.falling })
	expect(t, "the guns", [...]weapon{w.players[0].weapon, w.players[1].weapon}, [...]weapon{spread, stream})
}

func TestTheNetCatchesWhatFallsBetweenTwoShipsAndIsThrownWhenFull(t *testing.T) {
	w, _ := stillWater(inPairs(voyageAt(trenchStage)))
	left, right := w.rest(minnow, 44), w.rest(minnow, 45)
	fall := func() {
		w.drop(bomb{at: game.At(width/2, 250), motion: game.At(0, 2)})
		w.wait(5)
	}
	w.players[1].x += game.Px(60)
	fall()
	expect(t, "a net between ships that are far apart", w.seen().Net == nil, true)
	expect(t, "its catches", w.net.catches, 0)
	w.players[1].x -= game.Px(60)
	clear(w.bombs[:])
	for range revision2.net.catches {
		expect(t, "thrown early", w.net.thrown, false)
		fall()
	}
	w.until(t, "its flight", func() bool { return !w.net.thrown })
	expect(t, "enemies left in its way", left.present() || right.present(), false)
	expect(t, "they share the points", w.players[0].Score > 0 && w.players[0].Score == w.players[1].Score, true)
}
