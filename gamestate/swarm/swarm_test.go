package swarm

import (
	"slices"
	"strings"
	"testing"

	"upright/gamestate/game"
	"upright/gamestate/game/gametest"
)

var normal = on(game.Normal, 1)

func TestEveryFlightCurvesInAndSettles(t *testing.T) {
	for i, s := range stages1 {
		if s.challenge || s.boss != nil {
			continue
		}
		w, headings := peaceful(i+1), map[int]bool{}
		w.until(t, "the formation", func() bool {
			for _, e := range &w.enemies {
				if e.state == flyingIn && e.flight == 1 {
					headings[e.heading.Sector(8)] = true
				}
				if e.present() && !e.motion.Within(game.Px(4)) {
					t.Fatalf("%s: %+v jumps", s.name, e)
				}
			}
			return w.act == fighting && w.count(homing) == 0
		})
		if want := columns*rows - strings.Count(s.formation, ".."); w.count(settled) != want || len(headings) < 4 {
			t.Errorf("%s: %d of %d settled, after heading in %d directions", s.name, w.count(settled), want, len(headings))
		}
	}
}

func TestFormationSwaysAndThenBreathes(t *testing.T) {
	w := peaceful(1)
	var middles, widths [fighting + 1][]int
	for w.breath < w.rules.formation.breathTicks {
		w.wait(1)
		a, b := w.home(0).X, w.home(columns-1).X
		middles[w.act], widths[w.act] = append(middles[w.act], ((a+b)/2).Int()), append(widths[w.act], (b-a).Int())
		if a < game.Px(8) || b > game.Px(width-8) {
			t.Fatalf("it reaches from %d to %d", a.Int(), b.Int())
		}
	}
	span := func(values []int) int { return slices.Max(values) - slices.Min(values) }
	if span(middles[entering]) < 40 || span(widths[entering]) != 0 || span(widths[fighting]) < 20 {
		t.Errorf("it sways by %d and breathes by %d", span(middles[entering]), span(widths[fighting]))
	}
}

func TestProgrammeHasAChallengeEveryFourthAndLoopsHarder(t *testing.T) {
	for level := 1; level <= 2*len(stages1); level++ {
		if revision1.stageOf(level).challenge != (level%4 == 3) {
			t.Errorf("stage %d", level)
		}
		if first, again := revision1.tune(game.Normal, level), revision1.tune(game.Normal, level+len(stages1)); again.haste <= first.haste || again.bombSpeed <= first.bombSpeed {
			t.Errorf("stage %d comes round as %+v after %+v", level, again, first)
		}
	}
}

func TestDartIsFastAndFiresSlowlyAndJellyTheReverse(t *testing.T) {
	measure := func(k kind) (ticks, bombs int) {
		w, e, p := duel(normal, k)
		p.shield = forever
		w.startDive(e, e, p)
		return w.until(t, "the end of the dive", func() bool {
			if gametest.Heard(w, "bomb") {
				bombs++
			}
			return e.state != diving
		}), bombs
	}
	dartTicks, dartBombs := measure(dart)
	if jellyTicks, jellyBombs := measure(jelly); jellyTicks < 2*dartTicks || dartBombs != 1 || jellyBombs < 5 {
		t.Errorf("a dart fires %d in %d ticks, and a jelly %d in %d", dartBombs, dartTicks, jellyBombs, jellyTicks)
	}
}

func TestCrabShowsEachHitAndFallsByDifficulty(t *testing.T) {
	for difficulty, want := range map[game.Difficulty]int{game.Easy: 2, game.Normal: 3, game.Hard: 4} {
		w, e, _ := duel(on(difficulty, 1), crab)
		hits, faces := 0, map[any]bool{}
		for ; e.state != gone; hits++ {
			faces[w.spriteOf(e, 0)] = true
			w.hit(e)
		}
		if hits != want || len(faces) != min(want, 3) {
			t.Errorf("on %s it took %d hits and had %d looks", difficulty, hits, len(faces))
		}
	}
}

func TestDifficultyChangesLivesAndFire(t *testing.T) {
	var lives, bombs []int
	for _, difficulty := range game.Difficulties {
		w, fired := newWorld(on(difficulty, 2)), 0
		lives = append(lives, w.players[0].Lives)
		for range 90 * second {
			w.players[0].shield = 2
			w.wait(1)
			if gametest.Heard(w, "bomb") {
				fired++
			}
		}
		bombs = append(bombs, fired)
	}
	if !slices.Equal(lives, []int{5, 3, 2}) || bombs[0] >= bombs[1] || bombs[1] >= bombs[2] {
		t.Errorf("lives %v, bombs %v", lives, bombs)
	}
}

func TestEscortsKeepStationAndRaiseTheAnglersPrice(t *testing.T) {
	w := peaceful(2)
	w.until(t, "the formation", func() bool { return w.act == fighting && w.count(homing) == 0 })
	e, p := &w.enemies[4], &w.players[0]
	w.startDive(e, e, p)
	w.callEscorts(e, p)
	w.wait(60)
	if w.count(diving) != 3 || !w.enemies[13].at.Sub(e.at).Within(game.Px(32)) {
		t.Fatalf("%d are diving", w.count(diving))
	}
	w.kill(e)
	if p.Score != 1600 {
		t.Errorf("it paid %d", p.Score)
	}
}

func captured(t *testing.T) (*world, *enemy, *player) {
	w, e, p := duel(normal, angler)
	w.startStalking(e, p)
	w.until(t, "the catch", func() bool { return p.state == caught })
	w.wait(40)
	gametest.Snapshot(t, Title, w, "beam")
	if w.Ambience().Loops[1] != "beam" {
		t.Error("the beam is silent")
	}
	w.until(t, "the next ship", func() bool { return p.state == flying && e.state == settled })
	if p.Lives != 2 || w.captive.state != held || w.Ambience().Loops[1] != "" {
		t.Fatalf("%d lives, and the captive is %+v", p.Lives, w.captive)
	}
	return w, e, p
}

func TestCapturedShipIsWonBackAsAPair(t *testing.T) {
	w, e, p := captured(t)
	w.startDive(e, e, p)
	w.wait(30)
	w.kill(e)
	w.until(t, "the pair", func() bool { return p.pair })
	w.hold(game.Fire, 1)
	if p.gun.inFlight() != 2 {
		t.Errorf("a pair fires %d", p.gun.inFlight())
	}
	gametest.Snapshot(t, Title, w, "pair")
	p.shield = 0
	w.bombShip(p)
	if p.pair || p.state != flying || p.Lives != 2 {
		t.Errorf("after a hit: %+v", p.ship)
	}
}

func TestCaptiveIsLostWithACaptorAtRest(t *testing.T) {
	w, e, p := captured(t)
	w.kill(e)
	w.wait(5 * second)
	if p.pair || w.captive.state != noCaptive {
		t.Errorf("the captive is %+v", w.captive)
	}
}

func TestShotInTheAirBreaksTheBeamAndSavesTheLife(t *testing.T) {
	w, e, p := duel(normal, angler)
	w.startStalking(e, p)
	w.until(t, "the catch", func() bool { return p.state == caught })
	w.kill(e)
	if p.state != flying || p.Lives != 3 {
		t.Errorf("%d lives, in state %d", p.Lives, p.state)
	}
}

func TestAnglersUseTheirBeamUnprompted(t *testing.T) {
	w := newWorld(normal)
	w.until(t, "a beam", func() bool { w.players[0].shield = 2; return w.count(beaming) > 0 })
}

func TestBlobComesAfter20SecondsOr30WhenMissed(t *testing.T) {
	w := peaceful(1)
	p, falling := &w.players[0], func() bool { return w.blob.falling }
	var waits []int
	var given []string
	for _, catch := range []bool{true, false, true, true, true, true} {
		waits = append(waits, w.until(t, "a blob", falling)/second)
		w.until(t, "its end", func() bool {
			p.x = game.Px(10)
			if catch {
				p.x = w.blob.at.X
			} else if w.blob.at.X < game.Px(width/2) {
				p.x = game.Px(width - 10)
			}
			return !falling()
		})
		given = append(given, w.rules.weapons[p.weapon].name)
	}
	if !slices.Equal(waits, []int{20, 20, 30, 20, 20, 20}) || strings.Join(given, " ") != "spread spread lance seeker stream spread" {
		t.Errorf("after %v seconds it gave %v", waits, given)
	}
}

func TestEachWeaponFiresItsOwnWay(t *testing.T) {
	armed := func(with weapon) (*world, *enemy, *player) {
		w, e, p := duel(normal, minnow)
		p.weapon, p.gun.rested = with, second
		return w, e, p
	}
	w, _, p := armed(spread)
	w.hold(game.Fire, 10)
	if s := p.gun.shots; p.gun.inFlight() != 3 || s[1].at.X >= s[0].at.X || s[2].at.X <= s[0].at.X {
		t.Errorf("spread: %+v", s[:3])
	}

	w, e, p := armed(lance)
	w.enemies[14] = *e
	w.enemies[14].place = 14
	w.hold(game.Fire, 1)
	w.wait(40)
	if p.kills != 2 || p.hits != 1 {
		t.Errorf("lance: %d kills in %d hits", p.kills, p.hits)
	}

	w, _, p = armed(seeker)
	p.x -= game.Px(40)
	w.hold(game.Fire, 1)
	w.wait(70)
	if p.kills != 1 {
		t.Error("seeker: it missed")
	}

	for with, want := range map[weapon]int{single: 2, stream: 5} {
		w, _, p = armed(with)
		p.x = game.Px(10)
		most := 0
		for tick := range 100 {
			w.hold(game.Fire*game.Buttons(tick%2), 1)
			most = max(most, p.gun.inFlight())
		}
		if most != want {
			t.Errorf("%s: %d at once", w.rules.weapons[with].name, most)
		}
	}
}

func TestEveryTenthKillSoundsAndPays(t *testing.T) {
	w, e, p := duel(normal, minnow)
	for kill, fresh := 1, *e; kill <= 30; kill++ {
		before, want := p.Score, int64(50)
		if kill%10 == 0 {
			want += 250
		}
		*e = fresh
		w.hit(e)
		if p.Score-before != want || gametest.Heard(w, "tenth") != (kill%10 == 0) {
			t.Errorf("kill %d paid %d with %v", kill, p.Score-before, w.Cues())
		}
	}
}

func TestChallengeIsHarmlessAndPaysForAll(t *testing.T) {
	w := newWorld(on(game.Hard, 3))
	p := &w.players[0]
	w.until(t, "the tally", func() bool {
		if w.bombsFlying() > 0 {
			t.Fatal("a bomb")
		}
		for i := range w.enemies {
			if e := &w.enemies[i]; e.present() {
				w.strike(e, p, 1, "single")
			}
		}
		return w.act == leaving
	})
	if want := int64(32*100 + 8*160 + 4*250 + 5*1000 + 10_000); p.Score != want || !gametest.Heard(w, "perfect") {
		t.Errorf("it paid %d, not %d", p.Score, want)
	}
}

func TestKrakenGoesThroughItsPhases(t *testing.T) {
	for level, phases := range map[int]int{8: 3, 16: 4} {
		w := peaceful(level)
		w.until(t, "the boss", func() bool { return w.enemies[0].present() })
		roars := 0
		for e := &w.enemies[0]; e.present(); {
			if w.boss.clock == w.rules.boss.reelingTicks {
				w.until(t, "an attack", func() bool { return w.bombsFlying() > 0 })
			}
			w.hit(e)
			if gametest.Heard(w, "roar") {
				roars++
			}
		}
		w.until(t, "the next stage", func() bool { return w.level > level })
		if roars != phases-1 {
			t.Errorf("stage %d had %d phases", level, roars+1)
		}
	}
}

func TestNewShipIsNeverHitAsItAppears(t *testing.T) {
	w, _, p := duel(normal, minnow)
	p.weapon = lance
	w.bombShip(p)
	w.until(t, "the next ship", func() bool { return p.state == flying })
	for range 2 * second {
		w.bombShip(p)
	}
	if p.Lives != 2 || p.weapon != single {
		t.Errorf("%d lives and weapon %d", p.Lives, p.weapon)
	}
}

func TestBombThatOnlyGrazesAWingMisses(t *testing.T) {
	for offset, lives := range map[int]int{7: 3, 4: 2} {
		w, _, p := duel(normal, minnow)
		w.drop(bomb{at: w.placeOf(&p.ship).Add(game.At(offset, -20)), motion: game.At(0, 2)})
		w.wait(20)
		if p.Lives != lives {
			t.Errorf("%d pixels off leaves %d lives", offset, p.Lives)
		}
	}
}

func TestByTurnsEachKeepsTheirOwnStage(t *testing.T) {
	w, e, first := duel(normal.For(2), minnow)
	w.kill(e)
	w.bombShip(first)
	w.until(t, "the second player", func() bool { return w.active == 1 })
	if w.count(waiting) < 30 {
		t.Errorf("the second player faces %d", w.count(waiting))
	}
	w.players[1].shield = 0
	w.bombShip(&w.players[1])
	w.until(t, "the first player", func() bool { return w.active == 0 })
	if w.count(settled) != 1 || first.Score != 50 || w.players[1].Score != 0 {
		t.Errorf("%d are left, and it stands at %+v", w.count(settled), w.Status())
	}
}

func TestTogetherEachSteersTheirOwnShipUntilBothAreOut(t *testing.T) {
	options := normal.For(2)
	options.Together = true
	w, _, one := duel(options, minnow)
	two := &w.players[1]
	x1, x2 := one.x, two.x
	for range 20 {
		w.Step(game.Input{Players: [2]game.Buttons{game.Left, game.Right | game.Fire}})
	}
	gametest.Snapshot(t, Title, w, "together")
	if one.x >= x1 || two.x <= x2 || one.fired != 0 || two.fired == 0 {
		t.Errorf("%+v and %+v", one.ship, two.ship)
	}
	for _, p := range []*player{one, two} {
		if w.over {
			t.Error("it ended early")
		}
		p.Lives, p.shield = 1, 0
		w.bombShip(p)
		w.wait(w.rules.ship.lostTicks)
	}
	if !w.over {
		t.Error("it goes on")
	}
}

func TestReportCountsShotsAndHits(t *testing.T) {
	w, _, _ := duel(normal, minnow)
	for range 4 {
		w.wait(40)
		w.hold(game.Fire, 1)
	}
	if got := w.Report(0); got[0].Value != "4" || got[1].Value != "1" || got[2].Value != "25%" {
		t.Errorf("%v", got)
	}
}

func TestStarsStreamAtSeveralDepthsAndUnevenRates(t *testing.T) {
	s := newStarField(1)
	before, speeds, places, gaps := s, map[int]bool{}, map[int]bool{}, map[int64]bool{}
	for range 12 {
		s.step(false)
	}
	for i, star := range before.stars[1:100] {
		speeds[s.y(star)-before.y(star)], places[star.x], gaps[star.born-before.stars[i].born] = true, true, true
	}
	if len(speeds) != depths || len(places) < 50 || len(gaps) < 8 {
		t.Errorf("%d speeds, %d places and %d gaps", len(speeds), len(places), len(gaps))
	}
}
