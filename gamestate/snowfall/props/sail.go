package props

import (
	"fmt"

	"upright/gamestate/game"
	"upright/gamestate/internal/paint"
	"upright/render"
)

const (
	cableDrop  = 4 // from a deck's top
	mastHeight = 28
	fullPoses  = 3 // of a sail; the slack ones follow
	slackPoses = 2
)

var (
	stopSprite  = still(func() paint.Cutout { return fromSheet("stop", 0, -3, -3) })
	wheelFrames = strip(2, func(i int) paint.Cutout { return fromSheet("wheel", i, -3, -3) })
	deckFrames  = strip(3, func(size int) paint.Cutout { return paintDeck(tile + size*tile/2) })
	sailFrames  = bothWays(fullPoses+slackPoses, paintSail)
)

// Rail paints the cable that a sail at y runs on, with a stop at each end.
func Rail(c *render.Canvas, left, right, y int) {
	y += cableDrop
	c.Fill(render.Rect(left, y, right-left, 1), ironRamp.Color(3))
	c.Fill(render.Rect(left, y+1, right-left, 1), ink)
	stopSprite().put(c, left, y)
	stopSprite().put(c, right, y)
}

// Sail paints a ledge 32, 48 or 64 wide with its top middle at x, y, and a sail that bellies
// with the wind while it moves.
func Sail(c *render.Canvas, x, y, width, wind int, moving bool, tick int) {
	pose, turn := fullPoses+cycle(tick, 24, slackPoses), 0
	if moving {
		pose, turn = cycle(tick, 8, fullPoses), cycle(tick, 5, 2)
	}
	sailFrames(wind, pose).put(c, x, y)
	deckFrames(game.Clamp(width/tile-2, 0, 2)).put(c, x, y)
	wheelFrames(turn).put(c, x-width/2+8, y+cableDrop+3)
	wheelFrames(turn).put(c, x+width/2-9, y+cableDrop+3)
}

func paintDeck(half int) paint.Cutout {
	return cut(half, func(f *paint.Figure, p paint.Pen) {
		hull := p.Symmetric(fmt.Sprintf("M0 1 L%d 1 L%[1]d 4 L%d 8 L0 8", half-1, half-4))
		f.Outline(hull, timberRamp)
		f.Fill(hull, timberRamp, 150)
		f.Fill(hull.Within(p.Box(-half, 2, 2*half, 1)), timberRamp, 200)
		f.Fill(hull.Within(p.Box(-half, 4, 2*half, 2)), berryRamp, 150)
		f.Shade(hull.Within(p.Box(-half, 5, 2*half, 3)), -50)
		for x := 4 - half; x < half-2; x += 8 {
			f.Fill(p.Box(x-1, 4, 1, 1), goldRamp, 200)
			f.Fill(p.Box(x-2+x%3, 2, 3, 1).Within(hull), snowRamp, 110)
		}
		f.Fill(p.Box(-half, 0, 2*half, 2), snowRamp, 200)
	})
}

func paintSail(pose int) paint.Cutout {
	return cut(mastHeight+4, func(f *paint.Figure, p paint.Pen) {
		f.Fill(p.Line("M-1 -25 L-13 -1"), timberRamp, 200)
		if pose < fullPoses {
			paintFullSail(f, p, pose)
		} else {
			paintSlackSail(f, p, pose-fullPoses)
		}
		mast := p.Box(-1, -mastHeight, 2, mastHeight)
		f.Fill(mast.Grown(1), timberRamp, 0)
		f.Fill(mast, timberRamp, 190)
		f.Shade(mast.Edge(1, 0), -90)
		f.Plate(p.Box(-1, -mastHeight-1, 2, 2), goldRamp, 190)
	})
}

func paintFullSail(f *paint.Figure, p paint.Pen, pose int) {
	belly := 80 + 4*pose
	cloth := fine(p).Path(fmt.Sprintf("M4 -106 C50 -110 %d -70 %d -20 Q36 -34 8 -18 Q10 -60 4 -106", belly+6, belly-16))
	f.Fill(p.Line(fmt.Sprintf("M%d -5 L13 -1", (belly-18)/4)), timberRamp, 200)
	f.Solid(cloth, clothRamp)
	f.Shade(cloth, 30)
	f.Dye(cloth.Within(fine(p).Path("M0 -120 L90 -120 L90 -88 Q40 -98 0 -90")), rightRamp)
	f.Dye(cloth.Within(fine(p).Path("M0 -30 Q40 -44 90 -30 L90 0 L0 0")), rightRamp)
	mark := chevron(p, 8+pose/2, -19)
	f.Fill(mark.Swept(-1, 0), rightRamp, 110)
	f.Fill(mark.Edge(1, 0), rightRamp, 60)
}

func paintSlackSail(f *paint.Figure, p paint.Pen, sway int) {
	cloth := fine(p).Path(fmt.Sprintf("M4 -106 L18 -102 Q20 -60 %d -18 Q30 -8 22 -16 Q12 -10 4 -18", 42+4*sway))
	f.Plate(cloth, clothRamp, 170)
	f.Dye(cloth.Minus(p.Box(0, -22, 20, 15)), rightRamp)
	f.Shade(cloth.Within(p.Line(fmt.Sprintf("M3 -21 Q3 -12 %d -3", 5+sway))), -70)
	f.Fill(paint.Ink(sheet()["small-chevron"][0], p.X+3, p.Y-13).Within(cloth), rightRamp, 100)
}
