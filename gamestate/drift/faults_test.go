package drift

// These are the faults that games like this one are known for.

import (
	"fmt"
	"slices"
	"testing"

	"upright/gamestate/game"
	"upright/gamestate/game/gametest"
	"upright/render"
)

func TestGridAgreesWithAllPairs(t *testing.T) {
	var g grid
	random, found := game.Rand(1), 0
	for range 2000 {
		bodies := make([]body, random.Below(80))
		for i := range bodies {
			bodies[i] = body{
				kind: kind(random.Below(kindCount)), radius: game.Px(random.Between(1, 20)), motion: random.Angle().Times(game.Px(random.Below(14))),
				at: game.Vec{X: game.Fixed(random.Below(int(fieldSize.X))), Y: game.Fixed(random.Below(int(fieldSize.Y)))},
			}
		}
		var want []contact
		for i, ours := range bodies {
			for j, theirs := range bodies {
				if when, touching := closestApproach(&ours, &theirs); touching && ours.kind.in(friendly) && theirs.alive() && !theirs.kind.in(friendly) {
					want = append(want, contact{i, j, when})
				}
			}
		}
		slices.SortFunc(want, contact.compare)
		if got := g.find(bodies); !slices.Equal(got, want) {
			t.Fatalf("the grid found %v, not %v", got, want)
		}
		found += len(want)
	}
	if found < 2000 {
		t.Errorf("only %d contacts were tried", found)
	}
}

func TestCollisionsCrossTheSeam(t *testing.T) {
	w := bare(1)
	w.hull().at = game.At(2, 2)
	w.still(rubble, big, width-5, height-5)
	w.wait(1)
	if w.Lives != 2 {
		t.Error("the ship was not hit across the corner")
	}
}

func TestFastShotNeverPassesThroughASmallEnemy(t *testing.T) {
	for start := range 40 {
		w := bare(1)
		w.still(shard, small, 5, 60)
		w.bodies.add(body{kind: shot, at: game.At(width-50+start, 64), motion: game.At(20, 0), radius: game.One, health: 5})
		w.wait(5)
		if w.first(shard) != nil {
			t.Fatalf("a shot from %d went through", start)
		}
	}
}

func TestOneShotBreaksOneEnemyAndOneEnemyStopsOneShot(t *testing.T) {
	w := bare(1)
	b := w.still(gyre, big, 80, 80) // on the corner of four sectors
	w.still(gyre, big, 81, 81)
	w.shootAt(b)
	if w.Score != 100 {
		t.Errorf("one shot paid %d", w.Score)
	}
	w = bare(1)
	b = w.still(gyre, big, 80, 80)
	w.bodies.add(body{kind: shot, at: b.at, health: 9})
	w.shootAt(b)
	if w.Score != 100 || w.bodies.count(only(shot)) != 1 {
		t.Errorf("two shots paid %d", w.Score)
	}
}

func TestDeadSlotsAreReused(t *testing.T) {
	w := bare(1)
	for range 3 * poolSize {
		w.shootAt(w.still(shard, small, 280, 40))
	}
	if w.bodies.used > 6 || w.Score != 3*poolSize*200 {
		t.Errorf("%d slots are in use after %d points", w.bodies.used, w.Score)
	}
}

func TestNoDeathJustAfterASpawnOrWithNothingTouching(t *testing.T) {
	monkey, deaths := &gametest.Monkey{Rand: 3}, 0
	for played := 0; played < gametest.LongRun()/5; {
		options := on(game.Hard, monkey.Rand.Between(1, len(levels1)))
		options.Seed = monkey.Rand.Uint64()
		for w := newWorld(options); !w.over; played++ {
			before := *w
			w.Step(monkey.Next())
			if w.Lives >= before.Lives {
				continue
			}
			deaths++
			// 4 pixels of hull, and what the two can move in a tick.
			if before.hull().age < 2*second || before.clock < 2*second-1 || !before.threatened(before.hull().at, 4+6) {
				t.Fatalf("the ship died aged %d, among %+v", before.hull().age, before.Observe())
			}
		}
	}
	if deaths == 0 {
		t.Error("nothing died")
	}
}

func TestEveryWordOfEveryPageShows(t *testing.T) {
	checkPages(t, "page", &revision1)
	checkPages(t, "scene", &revision2)
}

func checkPages(t *testing.T, name string, rules *revision) {
	t.Helper()
	pen := render.Pen{Face: gametest.Fonts().Text, Color: render.White}
	ink := func(c *render.Canvas) (n int) {
		for _, pixel := range c.Pix {
			if pixel == render.White {
				n++
			}
		}
		return n
	}
	for i, id := range allStories(rules) {
		for j, p := range rules.findStory(id) {
			w := bare(16)
			w.rules = rules
			w.stories = storyPlayer{queue: [storyQueueSize]storyID{id}, queued: 1, page: j, age: revision1.story.typingTicks}
			full := ink(gametest.Snapshot(t, Title, w, fmt.Sprintf("%s%02d-%d", name, i, j)))
			w.currentPage().text = ""
			blank := ink(gametest.Snapshot(t, Title, w, "blank"))
			w.currentPage().text = p.text
			alone := render.NewCanvas(2000, 20)
			pen.Left(alone, 0, 0, p.text)
			if shown := full - blank; shown != ink(alone) {
				t.Errorf("%q shows %d of %d pixels", p.text, shown, ink(alone))
			}
		}
	}
}

func TestFinaleIsToldBeforeTheGameEnds(t *testing.T) {
	w := bare(16)
	w.shootAt(w.first(rubble))
	for range revision1.campaign.clearedTicks + revision1.story.lockTicks {
		w.Step(game.Input{})
	}
	finale := chapterEndings1[len(chapterEndings1)-1]
	for i := range finale {
		if w.over || w.currentPage() != &finale[i] {
			t.Fatalf("page %d was not shown", i)
		}
		w.tap(game.Fire)
	}
	if !w.Status().Won {
		t.Error("it was not won")
	}
}

func TestNoSoundOutlastsItsCause(t *testing.T) {
	w := bare(1)
	b := w.still(saucer, big, 280, 40)
	w.hold(game.Up|game.Alt, revision1.enemies.arrivalTicks)
	if !w.sounding("thrust") || !w.sounding("shield") || !w.sounding("saucer") {
		t.Fatalf("it sounds %v", w.Ambience())
	}
	w.queueStory(storyID{giftNote, int(bomb)})
	if w.Ambience().Loops != [4]string{} {
		t.Errorf("a dialog sounds %v", w.Ambience())
	}
	w.strike(b, 2, ByShot)
	w.still(rubble, big, w.hull().at.X.Int(), w.hull().at.Y.Int())
	w.hold(game.Up, 2)
	if w.Lives != 2 || w.Ambience().Loops != [4]string{} {
		t.Errorf("a wreck sounds %v", w.Ambience())
	}
}

func TestManyDeathsAtOnceMakeFewSoundsAndTheBombLeads(t *testing.T) {
	w := bare(1)
	for i := range 90 {
		w.still(rubble+kind(i%5), size(i%3), 110+i, 60)
	}
	w.dropGift(bomb, middle)
	w.wait(1)
	if w.bodies.count(splitters) != 1 || len(w.Cues()) > 6 || !slices.Contains(w.Cues(), cueBomb) || cueBomb.Priority <= cueBreaks[big].Priority {
		t.Errorf("it sounds %v", w.Cues())
	}
}
