package invaders

import (
	"math"
	"math/bits"
	"testing"

	"upright/assets"
	"upright/gamestate/game"
	"upright/gamestate/invaders/art"
	"upright/render"
)

func TestA1TickRate(t *testing.T) {
	want(t, "thousandths of a tick a second", math.Round(Title.TickRate*1000), 59542)
}

func TestA2NothingIsRandom(t *testing.T) {
	one, other := start(t), start(t, func(o *game.Options) { o.Seed = 999 })
	for pilot := one.Autopilot(1); one.tick < 5000; one.tick++ {
		in := pilot.Next()
		one.Step(in)
		other.Step(in)
	}
	want(t, "hash under another seed", other.Hash(), one.Hash())
}

func TestA2PhaseGoesByX(t *testing.T) {
	for x, movesInA := range map[int]bool{95: false, 96: true} {
		b := start(t, noBombs).still()
		b.shot = shot{state: shotFlying, x: x, y: 180}
		b.runPhaseA(0)
		want(t, "moved in A", b.shot.y == 176, movesInA)
		b.runPhaseB()
		want(t, "y after both phases", b.shot.y, 176)
	}
}

func TestA3HitsArePixelOverlaps(t *testing.T) {
	var f field
	f.change(50, 103, 0, 1)
	want(t, "overlap beside the pixel", f.light(masks1.shot, 51, 100), false)
	want(t, "overlap below the pixel", f.light(masks1.shot, 50, 104), false)
	want(t, "overlap on the pixel", f.light(masks1.shot, 50, 100), true)
	f.clear(masks1.shot, 50, 100)
	want(t, "the covered pixel after clearing", f.read(50, 103)&1, 0)
}

func TestA3CannonOverwritesItsCell(t *testing.T) {
	b := start(t, noBombs).cannonAt(40)
	b.field.change(40, cannonY, 0, 0xff)
	want(t, "cell holds only the cannon", b.wait(1).shows(masks1.cannon, 40, cannonY), true)
}

func TestA4Layout(t *testing.T) {
	b := start(t)
	b.player().Score = 120
	view := testView()
	view.HighScore, view.CoinsPerCredit, view.Credits = 4560, 1, 7
	c := picture(b, view)
	wantText(t, c, 8, 8, "PLAYER 1")
	wantText(t, c, 24, 24, "0120")
	wantText(t, c, 88, 24, "4560")
	wantText(t, c, 168, 24, "    ")
	wantText(t, c, 8, 240, "3")
	wantText(t, c, 136, 240, "CREDIT 07")
	want(t, "ground", b.ink(0, 239, 224, 1), 224)
	want(t, "two spares", b.shows(masks1.cannon, 24, 240) && b.shows(masks1.cannon, 40, 240) && b.shows(masks1.blankCell, 56, 240), true)
	wantText(t, picture(start(t, twoPlayers), view), 168, 24, "0000")
}

func TestA5ColourGoesByPlace(t *testing.T) {
	for _, p := range []struct {
		x, y  int
		color render.Color
	}{
		{5, 31, render.White}, {5, 32, art.Red}, {5, 61, art.Red}, {5, 62, render.White},
		{5, 183, render.White}, {5, 184, art.Green}, {223, 239, art.Green},
		{15, 250, render.White}, {16, 250, art.Green}, {133, 250, art.Green}, {134, 250, render.White},
	} {
		b := start(t)
		b.field.change(p.x, p.y, 0, 1)
		want(t, "colour", picture(b, testView()).At(p.x, p.y), p.color)
	}
}

func TestA6SpriteSizes(t *testing.T) {
	sheet := render.MustParseSheet(assets.Rule(revision1.sprites.file))
	for _, sprite := range []struct {
		name                string
		frames, w, h        int
		firstInk, lastInk   int
		inkInLowestFourRows bool
	}{
		{"chomper", 2, 16, 8, 2, 13, true}, {"flapper", 2, 16, 8, 3, 13, true}, {"peeper", 2, 16, 8, 4, 11, true},
		{"explosion", 1, 16, 8, 1, 13, false}, {"cannon", 1, 16, 8, 2, 14, true},
		{"shot", 1, 1, 4, 0, 0, false}, {"shot-burst", 1, 8, 8, 0, 7, false}, {"bomb-burst", 1, 6, 8, 0, 5, false},
		{"rolling", 4, 3, 8, 0, 2, false}, {"plunger", 4, 3, 8, 0, 2, false}, {"squiggly", 4, 3, 8, 0, 2, false},
		{"saucer", 1, 24, 8, 4, 19, true}, {"saucer-wreck", 1, 24, 8, 1, 21, false}, {"shield", 1, 22, 16, 0, 21, false},
	} {
		frames := maskFrames(sheet[sprite.name])
		want(t, sprite.name+" frames", len(frames), sprite.frames)
		for _, m := range frames {
			want(t, sprite.name+" cell", [2]int{len(m.columns), m.height}, [2]int{sprite.w, sprite.h})
			for x, ink := range m.columns {
				inside := x >= sprite.firstInk && x <= sprite.lastInk
				if !inside || x == sprite.firstInk || x == sprite.lastInk {
					want(t, sprite.name+" ink at its margin", ink != 0, inside)
				}
				if inside && sprite.inkInLowestFourRows && ink&0xf0 == 0 {
					t.Errorf("a shot could slip through column %d of the %s", x, sprite.name)
				}
			}
		}
	}
}

func TestA6SpriteInk(t *testing.T) {
	rowsOf := func(m mask) (rows uint32, count int) {
		for _, ink := range m.columns {
			rows, count = rows|ink, count+bits.OnesCount32(ink)
		}
		return rows, count
	}
	for _, frames := range masks1.invaders {
		for _, m := range frames {
			rows, _ := rowsOf(m)
			want(t, "an invader's rows", rows, 0xff)
		}
	}
	for x, ink := range masks1.cannon.columns[2:15] {
		want(t, "cannon's base", ink&0xf0, 0xf0)
		want(t, "cannon's top row", ink&1 == 1, x+2 == muzzle)
	}
	for frame := range 4 {
		want(t, "rolling's middle", masks1.bombs[rolling][frame].columns[1], 0x7f)
		want(t, "plunger's middle", masks1.bombs[plunger][frame].columns[1], 0x3f)
		rows, count := rowsOf(masks1.bombs[squiggly][frame])
		want(t, "squiggly's rows and pixels", [2]int{int(rows), count}, [2]int{0x7f, 7})
	}
	rows, _ := rowsOf(masks1.saucer)
	want(t, "saucer's top row", rows&1, 0)
	if _, lit := rowsOf(masks1.shotBurst); lit*100/64 < 55 || lit*100/64 > 65 {
		t.Errorf("the shot's burst has %d of 64 pixels", lit)
	}
	if _, lit := rowsOf(masks1.bombBurst); lit*100/48 < 50 || lit*100/48 > 60 {
		t.Errorf("the bomb's burst has %d of 48 pixels", lit)
	}
	for x, ink := range masks1.shield.columns {
		want(t, "shield's corner", bits.TrailingZeros32(ink), max(4-x, x-17, 0))
		want(t, "shield's arch", ink>>15 == 0, x >= 5 && x <= 15)
	}
	want(t, "height of the arch", bits.Len32(masks1.shield.columns[10]), 12)
}

func TestA30ShieldsErode(t *testing.T) {
	b := start(t, noBombs).cannonAt(26).still()
	for _, x := range []int{32, 77, 122, 167} {
		want(t, "a whole shield", b.shows(masks1.shield, x, 192), true)
	}
	whole := b.ink(32, 192, 22, 16)
	b.fireAndSettle()
	shotAt := b.ink(32, 192, 22, 16)
	bomb := b.dropBomb(plunger, 45, 170)
	b.until(func() bool { return bomb.state == bombIdle })
	bombed := b.ink(32, 192, 22, 16)
	if bombed >= shotAt || shotAt >= whole || bombed < whole-70 {
		t.Errorf("pixels in the shield: %d whole, %d after a shot, %d after a bomb", whole, shotAt, bombed)
	}

	b.dropBomb(plunger, 110, 170)
	b.until(func() bool { return bomb.state == bombIdle })
	if b.ink(0, 239, 224, 1) == 224 {
		t.Error("the burst left the ground whole")
	}
}

func TestA30InvadersWipeShields(t *testing.T) {
	b := start(t, noBombs).keepOnly(0)
	b.rack.y = 200
	b.wait(30)
	want(t, "ink in the first shield", b.ink(32, 192, 22, 16), 0)
}

func TestDrawingChangesNothing(t *testing.T) {
	b := start(t).wait(400)
	before := b.Hash()
	picture(b, testView())
	b.Observe()
	b.Autopilot(1).Next()
	want(t, "hash", b.Hash(), before)
}

func TestHashSeesEveryPixel(t *testing.T) {
	b := start(t)
	before := b.Hash()
	b.field.change(223, 255, 0, 1)
	want(t, "hash unchanged", b.Hash() == before, false)
}
