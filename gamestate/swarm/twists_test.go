package swarm

import (
	"testing"

	"upright/gamestate/game"
	"upright/internal/ruletest"
)

// emptySea is stillWater for a game against the clock, and has no tide either.
func emptySea(rules *revision) (*world, *player) {
	w := rules.start(game.Defaults(Title, scoreAttack)).(*world)
	calm := *w.stage
	calm.sea = becalmed(calm.sea)
	w.stage = &calm
	clear(w.enemies[:])
	w.enemies[len(w.enemies)-1].state = waiting
	w.begin(fighting)
	w.diveIn, w.blob.wait = forever, forever
	w.players[0].shield = 0
	return w, &w.players[0]
}

func TestHarpoonsThatMissMustBeFetched(t *testing.T) {
	w, p := emptySea(&harpoonTwist)
	p.x = game.Px(20)
	w.hold(game.Fire, second)
	w.hold(game.Right, 2*second)
	w.hold(game.Fire, 5*second)
	expect(t, "thrown", p.fired, 3)
	expect(t, "on the floor", len(w.seen().Harpoons.Strays), 3)
	w.hold(game.Left, 3*second)
	expect(t, "in hand", w.seen().Harpoons.InHand, 3)
}

func TestAHarpoonThatSkewersPaysMoreForEachAndComesBack(t *testing.T) {
	w, p := emptySea(&harpoonTwist)
	for row, k := range []kind{minnow, snail, minnow} {
		w.rest(k, row*columns+4)
	}
	w.shootFrom(w.home(4).X, lance)
	expect(t, "the score", p.Score, 50+300+200+50+400)
	expect(t, "in hand", w.harpoonsInHand(p), 3)
}

func TestOnlyAnUnshieldedCloseShaveBuildsTheChain(t *testing.T) {
	for _, c := range []struct {
		name               string
		gap, shield, links int
	}{{"close on the left", -10, 0, 2}, {"on the mark", 16, 0, 2}, {"wide", 17, 0, 0}, {"a hit", 3, 0, 0}, {"shielded", 10, forever, 0}} {
		w, p := emptySea(&grazeTwist)
		p.shield = c.shield
		w.drop(bomb{at: w.placeOf(&p.ship).Add(game.At(c.gap, -30)), motion: game.At(0, 1)})
		w.wait(second)
		expect(t, c.name, w.chain.links, c.links)
	}
}

func TestKillsNeitherBuildNorKeepACloseShavesChain(t *testing.T) {
	w, p := emptySea(&grazeTwist)
	w.chain = chain{links: 4, ticks: 9}
	e := w.rest(minnow, 4)
	w.startDive(e, e, p)
	w.destroy(e)
	expect(t, "the chain", w.chain, chain{links: 4, ticks: 9})
	expect(t, "the score", p.Score, 50*2*2)
}

func TestDominoesToppleOnlyTheirOwnKindWhereItTouches(t *testing.T) {
	w, p := emptySea(&dominoTwist)
	first := w.rest(dart, 10)
	for _, place := range []int{0, 1, 2} {
		w.rest(dart, place)
	}
	w.rest(jelly, 3)
	w.rest(dart, 4)  // beyond the jelly
	w.rest(dart, 9)  // next to the first in number, but at the other side
	w.rest(dart, 13) // at a corner
	w.destroy(first)
	w.wait(second)
	expect(t, "left", w.count(settled), 4)
	expect(t, "the score", p.Score, 50+100+150+200)
	expect(t, "links", w.chain.links, 0)
}

func TestDominoesCloseUpIntoLongerRunsThatBuildTheChain(t *testing.T) {
	w, _ := emptySea(&dominoTwist)
	for place := range 7 {
		w.rest(dart, place)
	}
	w.rest(dart, 3+columns)
	w.destroy(w.rest(jelly, 3))
	w.wait(second)
	expect(t, "where it has risen to", w.enemies[3].at, w.home(3))
	w.destroy(&w.enemies[0])
	w.wait(second)
	expect(t, "left", w.count(settled), 0)
	expect(t, "links", w.chain.links, 1)
}

func TestDominoesAreDealtByTheSeedWhateverHasBeenPlayed(t *testing.T) {
	secondDeal := func(seed, ticks int) (kinds [columns * rows]kind) {
		_, w := timedMatch(t, twists[2], seed)
		w.hold(game.Fire|game.Left, ticks)
		w.beginStage(2)
		for i := range kinds {
			kinds[i] = w.enemies[i].kind
		}
		return kinds
	}
	expect(t, "after some play", secondDeal(1, 5*second), secondDeal(1, 0))
	expect(t, "another seed's is the same", secondDeal(2, 0) == secondDeal(1, 0), false)
}

func TestATrophyPaysForThePartsThatAreLeftOn(t *testing.T) {
	for _, spoilt := range []bool{false, true} {
		_, w := timedMatch(t, twists[3], 1)
		p, body := &w.players[0], &w.enemies[0]
		p.shield = forever
		w.until(t, "the boss", func() bool { return w.act == fighting && !w.isArriving() })
		for range 6 {
			w.strike(body, p, 1, "single")
		}
		expect(t, "the chain", w.multiplier(), 2)
		want, before := 2*8000, p.Score
		if spoilt {
			for i := range len(w.stage.titan.parts) / 2 {
				w.destroy(&w.enemies[1+i])
			}
			expect(t, "what parts pay", p.Score-before, 0)
			want = 4000
		}
		w.ClearEvents()
		w.destroy(body)
		ruletest.Expect(t, w, game.Bonus{Outcome: p.earning(want), Reason: "trophy"})
	}
}
