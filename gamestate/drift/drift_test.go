package drift

import (
	"fmt"
	"slices"
	"testing"

	"upright/gamestate/game"
	"upright/gamestate/game/gametest"
)

func TestShipTurnsThrustsCoastsAndWraps(t *testing.T) {
	w := bare(1)
	w.hold(game.Right, 23)
	if angle := w.hull().heading.Degrees(); angle < 85 || angle > 95 {
		t.Fatalf("it faces %d", angle)
	}
	w.hold(game.Up, 80)
	fast := w.hull().motion.Length()
	w.hold(game.Left, 3*second)
	if now := w.hull().motion; fast < revision1.ship.topSpeed-game.One/50 || fast > revision1.ship.topSpeed+game.One/50 || game.Abs(2*now.X-fast) > game.One/8 || w.hull().at.X > fieldSize.X {
		t.Errorf("it reached %d, and three seconds later does %v at %v", fast, now, w.hull().at)
	}
}

func TestFiveKindsSplitTwiceAndPayByTheTable(t *testing.T) {
	for k, want := range map[kind][3]int64{rubble: {25, 50, 100}, shard: {50, 100, 200}, spore: {100, 200, 400}, gyre: {100, 200, 400}, gazer: {200, 400, 800}} {
		w := bare(1)
		b := w.still(k, big, 280, 40)
		for s, points := range want {
			before, count := w.Score, w.bodies.count(only(k))
			w.shootAt(b)
			if grown := w.bodies.count(only(k)) - count; w.Score-before != points || grown != [...]int{1, 1, -1}[s] {
				t.Errorf("a %s %s paid %d, and made %d more", sizeNames[s], revision1.kinds[k].name, w.Score-before, grown)
			}
			for i := range w.bodies.all() {
				if piece := &w.bodies.slots[i]; piece.kind == k && int(piece.size) == s+1 {
					b = piece
				}
			}
			b.at = game.At(280, 100+40*s)
		}
	}
}

func TestEachKindMovesItsOwnWay(t *testing.T) {
	for k, want := range map[kind]string{rubble: "straight", shard: "sharp", spore: "sharp uneven", gyre: "curved", gazer: "curved towards"} {
		w := bare(1)
		w.ship.grace = 1000
		b := w.spawn(k, big, game.At(60, 120), game.North)
		w.wait(1)
		got, uneven := "straight", ""
		for range 210 {
			before := b.motion
			w.wait(1)
			if turn := game.Abs(before.Angle().To(b.motion.Angle())); turn > 1000 {
				got = "sharp"
			} else if turn > 50 && got == "straight" {
				got = "curved"
			}
			if b.motion.Length() < b.speed/2 {
				uneven = " uneven"
			}
		}
		got += uneven
		if game.Abs(b.heading.To(displacement(b.at, middle).Angle())) < 200 {
			got += " towards"
		}
		if got != want {
			t.Errorf("a %s moves %s", revision1.kinds[k].name, got)
		}
	}
}

func TestLevelPaysSecondsLeftTimesItsNumber(t *testing.T) {
	w := bare(7)
	w.timeLeft = 31 * second
	w.shootAt(w.first(rubble))
	w.wait(revision1.campaign.clearedTicks)
	if w.Score != 100+31*7 || w.Level != 8 {
		t.Errorf("%+v", w.Standing)
	}
}

func TestShieldProtectsWhileItsBatteryLasts(t *testing.T) {
	w := bare(1)
	for range revision1.shield.batteryTicks {
		w.still(bolt, big, 160, 120)
		w.hold(game.Alt, 1)
	}
	if w.Lives != 3 || w.ship.battery != 0 || !gametest.Heard(w, "flat") {
		t.Fatalf("%d lives and a battery of %d", w.Lives, w.ship.battery)
	}
	w.still(bolt, big, 160, 120)
	w.hold(game.Alt, 1)
	if w.Lives != 2 {
		t.Error("a flat battery still shields")
	}
}

func TestEachGiftDoesItsJob(t *testing.T) {
	fire := func(w *world) *body {
		w.hold(game.Fire, 1)
		return w.first(shot)
	}
	for g, measure := range map[gift]func(*world) int{
		extraLife:    func(w *world) int { return w.Lives },
		shieldCharge: func(w *world) int { return w.ship.battery },
		bomb:         func(w *world) int { return -w.bodies.count(splitters) },
		fasterShots:  func(w *world) int { return fire(w).motion.Length().Int() },
		fasterTurning: func(w *world) int {
			w.hold(game.Right, 10)
			return w.hull().heading.Degrees()
		},
		moreBullets: func(w *world) int {
			fire(w)
			return w.bodies.count(only(shot))
		},
	} {
		with, without := bare(1), bare(1)
		with.dropGift(g, middle)
		for _, w := range []*world{with, without} {
			w.ship.battery = 10
			w.still(gyre, big, 100, 100)
			w.wait(1)
		}
		if got, plain := measure(with), measure(without); got <= plain {
			t.Errorf("%s makes %d of %d", giftNames[g].id, got, plain)
		}
	}
}

func TestBeetleTakesEightHits(t *testing.T) {
	w, hits := bare(1), 0
	for b := w.still(beetle, big, 280, 40); b.alive(); hits++ {
		w.shootAt(b)
	}
	if hits != 8 || w.Score != 1500 {
		t.Errorf("%d hits for %d", hits, w.Score)
	}
}

func TestSaucerVisitsAndThrowsEggs(t *testing.T) {
	w := bare(6)
	w.ship.grace = 1 << 20
	w.wait(15 * second)
	if w.first(saucer) == nil || w.first(egg) == nil || !w.sounding("saucer") {
		t.Errorf("%+v", w.Observe())
	}
}

func TestPlatformHuntsFromZeroUntilTheLevelEnds(t *testing.T) {
	w := bare(1)
	w.wait(60*second - 1)
	if w.first(platform) != nil {
		t.Fatal("it came early")
	}
	w.wait(second)
	for range 50 {
		w.shootAt(w.first(platform))
	}
	w.wait(10 * second)
	if w.Lives == 3 || !w.sounding("platform") {
		t.Fatalf("%d lives are left", w.Lives)
	}
	w.shootAt(w.first(rubble))
	if w.first(platform) != nil || w.timeBonus != 0 {
		t.Errorf("it stayed, or %d was paid", w.timeBonus)
	}
}

func TestMagpieAttacksDifferentlyInEachPhase(t *testing.T) {
	w := playing(16)
	w.ship.grace = 1 << 20
	b := w.first(magpie)
	for phase, weapon := range []kind{bolt, egg, gazer} {
		for ticks := 0; w.first(weapon) == nil; ticks++ {
			w.wait(1)
			if ticks > 20*second {
				t.Fatalf("phase %d has no attack", phase)
			}
		}
		w.wait(35)
		gametest.Snapshot(t, Title, w, fmt.Sprint("boss", phase))
		for b.alive() && w.boss.phase == phase {
			w.shootAt(b)
		}
	}
	if w.bodies.count(enemies) != 0 {
		t.Error("something outlived it")
	}
}

func TestFireAdvancesAltSkipsAndTheTimerWaits(t *testing.T) {
	w := newWorld(on(game.Normal, 1))
	for range 5 * second {
		w.Step(game.Input{})
	}
	w.tap(game.Fire)
	if w.currentPage() != &opening1[1] {
		t.Fatalf("it shows %q", w.currentPage().text)
	}
	w.tap(game.Alt)
	if w.currentPage() != &enemyNotes1[rubble][0] || w.timeLeft != 60*second {
		t.Fatalf("it shows %q with %d ticks left", w.currentPage().text, w.timeLeft)
	}
	for range 10 {
		w.Step(game.Press(game.Alt))
	}
	if w.stories.busy() || w.ship.battery != revision1.shield.batteryTicks {
		t.Errorf("skipping left a battery of %d", w.ship.battery)
	}
}

func TestDialogInMidFightSurvivesAThumbOnTheTrigger(t *testing.T) {
	w := bare(1)
	w.dropGift(bomb, game.At(10, 10))
	for range 3 * revision1.story.lockTicks / 2 {
		w.tap(game.Fire)
	}
	if !w.stories.busy() {
		t.Error("it was dismissed unread")
	}
}

func TestCampaignTellsEveryStoryOnceAndIsWon(t *testing.T) {
	w := newWorld(on(game.Easy, 1))
	var told []*page
	most := 0
	for pilot := w.Autopilot(1); !w.over; w.Step(pilot.Next()) {
		most = max(most, w.bodies.used)
		if w.stories.busy() && w.stories.age == 1 {
			told = append(told, w.currentPage())
		} else if w.clock == 4*second && !w.stories.busy() {
			gametest.Snapshot(t, Title, w, fmt.Sprintf("level%02d", w.Level))
		}
	}
	for _, id := range allStories(&revision1) {
		s, mayBeUnseen := revision1.findStory(id), id == storyID{enemyNote, int(platform)}
		if i := slices.Index(told, &s[0]); i < 0 && !mayBeUnseen || slices.Contains(told[i+1:], &s[0]) {
			t.Errorf("%q was not told just once", s[0].text)
		}
	}
	if !w.Status().Won || most > poolSize/2 {
		t.Errorf("it ended at %+v, having used %d slots for %d shots", w.Status(), most, w.fired)
	}
}

// allStories lists those that stop play.
func allStories(rules *revision) []storyID {
	var ids []storyID
	counts := []int{prologue: 1, chapterEnding: len(rules.campaign.chapters), enemyNote: kindCount, giftNote: giftCount}
	if rules.story.radioTicks > 0 {
		counts = counts[:enemyNote]
	}
	for t, count := range counts {
		for index := range count {
			ids = append(ids, storyID{topic(t), index})
		}
	}
	return slices.DeleteFunc(ids, func(id storyID) bool { return rules.findStory(id) == nil })
}

func TestHarderIsHarder(t *testing.T) {
	if testing.Short() {
		t.Skip("plays 90 games")
	}
	var reached []int
	for _, difficulty := range game.Difficulties {
		wins, sum, ticks := 0, 0, 0
		for options := on(difficulty, 1); options.Seed <= 30; options.Seed++ {
			w := newWorld(options)
			for pilot := w.Autopilot(options.Seed); !w.over; {
				w.Step(pilot.Next())
			}
			sum += w.Level
			ticks += w.tick
			if w.won {
				wins++
			}
		}
		t.Logf("%s: %d wins of 30, mean level %d after %d minutes", difficulty, wins, sum/30, ticks/30/60/second)
		reached = append(reached, sum+wins)
	}
	if reached[0] <= reached[1] || reached[1] <= reached[2] {
		t.Errorf("it got as far as %v", reached)
	}
}
