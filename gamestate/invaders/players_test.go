package invaders

import (
	"fmt"
	"strings"
	"testing"

	"upright/gamestate/game"
	"upright/render"
)

func TestA35DisplayWrapsButTheTotalIsKept(t *testing.T) {
	b := start(t)
	b.player().Score = 9990
	b.strike(30, 68)
	want(t, "total", b.Status().Current().Score, 10_020)
	wantText(t, picture(b, testView()), 24, 24, "0020")
}

func TestA35HighScoreChangesWhenAGameEnds(t *testing.T) {
	b := start(t, noBombs).cannonAt(16)
	b.player().Score, b.player().Lives = 500, 1
	wantText(t, picture(b, testView()), 88, 24, "0000")
	wantText(t, picture(b.die(), testView()), 88, 24, "0500")
}

func TestA36Options(t *testing.T) {
	for _, threshold := range []int{1500, 1000} {
		b := start(t, func(o *game.Options) {
			*o = o.With(revision1.livesSwitch(), 6).With(revision1.extraLifeSwitch(), threshold)
		})
		b.player().Score = int64(threshold) - 10
		want(t, "lives", b.wait(1).player().Lives, 6)
		b.player().Score += 10
		want(t, "lives at the threshold", b.wait(1).player().Lives, 7)
		want(t, "fanfare", b.heard("extra-life"), true)
		want(t, "sixth spare", b.shows(masks1.cannon, 104, 240), true)
		b.player().Score += 10_000
		want(t, "only one", b.wait(1).player().Lives, 7)
	}
}

func TestA36PricesShownOrHidden(t *testing.T) {
	page, view := coinPage(false), testView()
	play(page)
	view.CoinsPerCredit = 2
	wantText(t, picture(page, view), 48, 192, "2 UP     4 COINS")
	view.HidePrices = true
	wantText(t, picture(page, view), 48, 192, "                ")
}

// play runs a show to its end and returns its length.
func play(show game.Show) int {
	ticks := 1
	for show.Step() {
		ticks++
	}
	return ticks
}

func TestA37Prompt(t *testing.T) {
	show := start(t).Opening()
	var shown []bool
	for range 10 {
		c := picture(show, testView())
		wantText(t, c, 56, 112, "READY PLAYER 1")
		shown = append(shown, reads(c, 24, 24, "0000"))
		show.Step()
	}
	wantList(t, "score shown", shown, []bool{true, true, true, true, false, false, false, false, true, true})
	want(t, "length", 10+play(show), 176)
}

// swap loses a life and waits for the other player's turn to begin.
func (b *bench) swap() *bench {
	b.t.Helper()
	b.die().until(func() bool { return b.stage == stagePlay })
	return b
}

func TestA38TurnsSwap(t *testing.T) {
	b := start(t, noBombs, twoPlayers).wait(130).die()
	want(t, "ticks to the swap", b.until(func() bool { return b.Status().Active == 1 }), 128)
	wantText(t, picture(b, testView()), 56, 112, "READY PLAYER 2")
	want(t, "active after the prompt", b.wait(176).cannon.active(), false)
	want(t, "x on the turn's first tick", b.hold(game.Right, 1).cannon.x, 17)
	b.Step(game.Input{Players: [2]game.Buttons{0, game.Right}})
	want(t, "x by the second controller", b.cannon.x, 18)
}

func TestA38EachKeepsTheirOwn(t *testing.T) {
	b := start(t, noBombs, twoPlayers).wait(130).cannonAt(26).fireAndSettle()
	b.strike(b.rack.x+8, 132)
	b.until(func() bool { return b.rack.stride < 0 && !b.rack.dropping })
	b.die()
	formation, shields := b.rack.formation, b.copyShields()
	b.until(func() bool { return b.stage == stagePlay })
	want(t, "the second player's rack", b.rack.formation, revision1.rack.newFormation(1, false))
	want(t, "the second player's shields", b.copyShields(), b.newShields())

	b.swap()
	want(t, "rack", b.rack.formation, formation)
	want(t, "shields", b.copyShields() == shields && shields != b.newShields(), true)
	want(t, "the rack is hidden again", b.ink(0, 48, 224, 130), 0)
	want(t, "standings", b.Status().Players, [2]game.Standing{{Score: 10, Lives: 2, Level: 1}, {Lives: 2, Level: 1}})

	b.rack.alive = 0
	b.until(func() bool { return b.player().Level == 2 })
	want(t, "the next wave starts on the saved heading", b.rack.stride, -2)
}

func TestA38StepOfThreeReverts(t *testing.T) {
	b := start(t, noBombs, twoPlayers).keepOnly(44).cannonAt(16)
	b.rack.stride = 3
	want(t, "stride", b.swap().swap().rack.stride, 2)
}

func TestA39GameOver(t *testing.T) {
	b := start(t, noBombs).cannonAt(16)
	b.player().Lives = 1
	show := b.die().Ending()
	for range 3*6 - 1 {
		show.Step()
	}
	wantText(t, picture(show, testView()), 72, 56, "GAM")
	want(t, "fourth letter", reads(picture(show, testView()), 72, 56, "GAME"), false)
	want(t, "length", 17+play(show), 10*6+128)
}

func TestA39EachPlayersEndIsTyped(t *testing.T) {
	b := start(t, noBombs, twoPlayers).cannonAt(16)
	b.players[0].Lives, b.players[1].Lives = 1, 2
	b.die().wait(20 * 6)
	wantText(t, picture(b, testView()), 32, 224, "GAME OVER - PLAYER 1")
	want(t, "ticks to the swap", b.until(func() bool { return b.active == 1 }), 64+128)

	b.until(func() bool { return b.stage == stagePlay })
	want(t, "no swap to a player who is out", b.die().stage, stagePlay)
	show := b.die().Ending()
	want(t, "over", b.Status().Over, true)
	play(show)
	wantText(t, picture(show, testView()), 32, 224, "GAME OVER - PLAYER 2")
}

func TestA40TextPages(t *testing.T) {
	view := testView()
	view.CoinsPerCredit = 1
	title, coins := titlePage(false), coinPage(false)
	want(t, "the title page's length", play(title), 64+6*(4+14)+64+6*(12+10+11+11)+128)
	c := picture(title, view)
	wantText(t, c, 96, 64, "PLAY")
	wantText(t, c, 56, 88, "INVADERS  1978")
	wantText(t, c, 32, 120, "--- POINTS TABLE ---")
	wantText(t, c, 80, 184, "=10")
	want(t, "the coin page's length", play(coins), 6*3*16+128)
	wantText(t, picture(coins, view), 64, 112, "INSERT  COIN")
}

func TestA40EverySecondLoopCorrectsAMisprint(t *testing.T) {
	view := testView()
	view.CoinsPerCredit = 1
	for loop, expected := range []string{"PLAY COIN", "PRAY PLAY CORN COIN"} {
		var seen []string
		note := func(c *render.Canvas, x, y int, word string) {
			if reads(c, x, y, word) && !strings.Contains(strings.Join(seen, " "), word) {
				seen = append(seen, word)
			}
		}
		for show, tick := revision1.attract(loop), 0; show.Step(); tick++ {
			if tick%64 == 0 {
				c := picture(show, view)
				note(c, 96, 64, "PRAY")
				note(c, 96, 64, "PLAY")
				note(c, 128, 112, "CORN")
				note(c, 128, 112, "COIN")
			}
		}
		want(t, "words", strings.Join(seen, " "), expected)
	}
}

func TestA40Demo(t *testing.T) {
	d := newDemo(&revision1)
	d.noBombs = true
	var moves []int
	for len(moves) < 11 {
		shots := d.player().shots
		d.Step()
		if d.player().shots > shots {
			d.cannon.x = 100
			d.Step()
			moves = append(moves, d.cannon.x-100)
		}
	}
	wantList(t, "moves", moves, []int{1, 0, 0, 1, 0, -1, 1, 0, -1, 1, 1})

	d = newDemo(&revision1)
	play(d)
	want(t, "killed some", d.rack.count() < 55, true)
	want(t, "score", d.player().Score, 0)
	want(t, "R", d.reloadAge(), 8)
	want(t, "wait after its death", d.ticksSinceDeath, 64)
}

// notes returns the next notes of the march, each with its tick.
func (b *bench) notes(count int) (heard []string) {
	for limit := b.tick + 400; len(heard) < count && b.tick < limit; {
		for _, cue := range b.wait(1).Cues() {
			heard = append(heard, fmt.Sprint(cue.Name, "@", b.tick))
		}
	}
	return heard
}

func TestA41March(t *testing.T) {
	wantList(t, "a full rack", start(t, noBombs).notes(5),
		[]string{"march2@64", "march3@116", "march4@168", "march1@220", "march2@272"})
	for alive, gap := range map[int]int{
		50: 52, 49: 46, 43: 46, 42: 39, 36: 39, 35: 34, 28: 34, 27: 28, 22: 28, 21: 24, 17: 24, 16: 21, 13: 21,
		12: 19, 10: 19, 9: 16, 8: 16, 7: 14, 6: 13, 5: 12, 4: 11, 3: 9, 2: 7, 1: 5,
	} {
		wantList(t, "the gap follows one note late", start(t, noBombs).keepOnly(firstOf(alive)...).still().notes(3),
			[]string{"march2@64", "march3@116", fmt.Sprint("march4@", 116+gap)})
	}
	b := start(t, noBombs).keepOnly()
	b.march.timer = 5
	for range 48 {
		want(t, "notes with none alive", len(b.wait(1).Cues()), 0)
	}
}

func TestA42Sounds(t *testing.T) {
	b := start(t, noBombs).wait(130).cannonAt(56).fire()
	want(t, "shot", b.heard("shot"), true)
	b.until(func() bool { return b.rack.count() == 54 })
	want(t, "hit", b.heard("hit"), true)
	b.dropBomb(plunger, 62, 200)
	b.until(func() bool { return b.cannon.hit })
	want(t, "death", b.heard("death"), true)

	b = saucerDue(t)
	want(t, "before the saucer", b.Ambience(), game.Ambience{})
	want(t, "in flight", b.wait(30).Ambience().Loops[0], "saucer")
	b.strike(b.saucer.x+10, 44)
	want(t, "once hit", b.wait(90).Ambience().Loops[0], "saucer-hit")
	want(t, "once gone", b.wait(10).Ambience(), game.Ambience{})

	b = saucerDue(t).wait(30)
	b.hitCannon("rolling")
	want(t, "during a death", b.wait(1).Ambience(), game.Ambience{})
}
